//! What the commands read and print.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::game::{Game, Record};
use crate::import;
use crate::picture::{self, Scene};

/// Reads a record from a file, or from standard input for `-`.
pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    Ok(Record::from_bytes(&read(path, Record::MAX_BYTES)?)?)
}

/// The same, where it may also be a game saved from Board Game Arena.
pub fn read_game(path: &Path) -> anyhow::Result<Record> {
    Ok(import::read(&read(path, import::MAX_BYTES)?)?)
}

/// One byte more than the `most` tells that there are too many.
pub fn read(path: &Path, most: usize) -> anyhow::Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Obeys `--moves`.
pub fn stop_after(record: &mut Record, moves: Option<usize>) -> anyhow::Result<()> {
    if let Some(moves) = moves {
        let most = record.moves.len();
        ensure!(moves <= most, "--moves is {moves}, but the record has only {most}");
        record.truncate(moves);
    }
    Ok(())
}

/// The game of a record that waits for a decision, after any `--moves`.
pub fn undecided(mut record: Record, moves: Option<usize>) -> anyhow::Result<(Game, Record)> {
    stop_after(&mut record, moves)?;
    let game = record.replay()?;
    ensure!(!game.is_finished(), "the game is over, so there is no move to make: give --moves N");
    ensure!(game.decision().is_some(), "no tile is in hand: add the next one to the record's deck");
    Ok((game, record))
}

pub fn draw(path: &Path, scene: &Scene) -> anyhow::Result<()> {
    let written = std::fs::write(path, picture::draw(scene)?.png);
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Prints a result. A reader that stops early, as `head` does, is no failure.
pub fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}
