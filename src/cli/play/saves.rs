//! The files in which `bastide play` keeps its games.

use crate::stored::Stored;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::terminal::{save, warn};
use crate::cli::files::{self, print};
use crate::game::Record;
use crate::table::{Resumable, Table};
use crate::text;

#[derive(Serialize)]
struct Written {
    #[serde(flatten)]
    record: Record,
    table: <Resumable as Stored>::Form,
}

#[derive(Deserialize)]
struct Read {
    table: Option<<Resumable as Stored>::Form>,
}

pub struct Saves {
    /// That of `--save`. Without it, each game has a file in the user's data folder.
    chosen: Option<PathBuf>,
    current: Option<Saved>,
}

struct Saved {
    game: String,
    /// None if the game has no file, which has been said.
    path: Option<PathBuf>,
    bytes: Vec<u8>,
}

impl Saves {
    pub fn new(chosen: Option<PathBuf>) -> Result<Self> {
        if let Some(path) = &chosen {
            ensure!(!path.is_dir(), "{} is a folder: give --save a file", path.display());
            let folder = path.parent().unwrap_or(path);
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot use the folder {}", folder.display()))?;
        }
        Ok(Self { chosen, current: None })
    }

    /// The game of the chosen file, or else the latest. It goes on in the same file.
    pub fn resume(&mut self) -> Result<Table> {
        let (path, (table, bytes)) = match self.chosen.clone() {
            Some(path) => load(&path).map(|loaded| (path, loaded))?,
            None => latest()?,
        };
        let game =
            table.table_game().map(|table_game| table_game.id().to_owned()).unwrap_or_default();
        self.current = Some(Saved { game, path: Some(path), bytes });
        Ok(table)
    }

    /// Returns the file, if it is new. The game goes on if it cannot be saved.
    pub fn keep(&mut self, table: &Table) -> Option<PathBuf> {
        let (game, (record, table)) = (table.table_game()?.id(), table.resumable()?);
        let is_new = self.current.as_ref().is_none_or(|saved| saved.game != game);
        if is_new {
            let path = warn(self.new_file(game));
            self.current = Some(Saved { game: game.to_owned(), path, bytes: Vec::new() });
        }
        let (saved, bytes) = (
            self.current.as_mut()?,
            serde_json::to_vec(&Written { record, table: table.store() }).ok()?,
        );
        if saved.bytes != bytes {
            let path = saved.path.as_ref()?;
            // Another `bastide play` may have gone on with the same game.
            if std::fs::read(path).is_ok_and(|found| found != saved.bytes) {
                warn(set_aside(path))?;
            }
            warn(save(path, &bytes))?;
            saved.bytes = bytes;
        }
        saved.path.clone().filter(|_| is_new)
    }

    fn new_file(&self, game: &str) -> Result<PathBuf> {
        let Some(path) = self.chosen.clone() else {
            let folder = folder()?;
            std::fs::create_dir_all(&folder)
                .with_context(|| format!("cannot save games in {}", folder.display()))?;
            return Ok(folder.join(format!("bastide-{game:.8}.json")));
        };
        Ok(path)
    }
}

/// What the file holds moves to a numbered one beside it.
fn set_aside(path: &Path) -> Result<()> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(number.to_string()));
    let free = names.find(|name| !name.exists()).context("no name is free")?;
    std::fs::rename(path, &free).with_context(|| format!("cannot write {}", free.display()))?;
    print(&format!("{} held something else, which is now in {}", path.display(), free.display()))
}

/// The game, and the file's bytes.
fn load(path: &Path) -> Result<(Table, Vec<u8>)> {
    let bytes = files::read(path, Record::MAX_BYTES)?;
    let table = || {
        let record = Record::from_bytes(&bytes)?;
        let Read { table } = serde_json::from_str(&text::decode(&bytes)?)?;
        let table = Table::resumed(
            record,
            table.map(Resumable::restore).unwrap_or_default(),
            &mut rand::rng(),
        )?;
        ensure!(table.is_playing(), "that game is over, and `bastide review` looks back at it");
        ensure!(table.people().next().is_some(), "only computers play in that game");
        Ok(table)
    };
    Ok((table().with_context(|| format!("cannot resume {}", path.display()))?, bytes))
}

fn folder() -> Result<PathBuf> {
    let data = dirs::data_dir().context("there is no home folder for games: give --save FILE")?;
    Ok(data.join("bastide").join("games"))
}

/// The unfinished game that was played last.
fn latest() -> Result<(PathBuf, (Table, Vec<u8>))> {
    let folder = folder()?;
    let is_game = |path: &PathBuf| path.extension().is_some_and(|it| it == "json");
    let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths.filter(is_game).collect();
    paths.sort_by_cached_key(|path| changed(path));
    paths.into_iter().rev().find_map(|path| load(&path).ok().map(|game| (path, game))).with_context(
        || format!("{} has no game to resume: name another file with --save", folder.display()),
    )
}
