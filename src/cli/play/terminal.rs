//! The terminal as a chat: posts are printed, and their attachments saved.

use std::io::{IsTerminal, stdout};
use std::path::Path;

use anyhow::{Context, Result};
use tokio::sync::mpsc;

use crate::cli::files::print;
use crate::network::{Envelope, Failure, File, Network};
use crate::post::Post;

const PICTURE: &str = "bastide.png";

/// Hands each post to whoever holds the other end.
pub struct Terminal(pub mpsc::UnboundedSender<Message>);

pub struct Message {
    /// Its id too.
    pub key: String,
    text: String,
    file: Option<File>,
}

impl Network for Terminal {
    type Upload = File;

    async fn upload(&self, _room: &str, file: File) -> Result<File, Failure> {
        Ok(file)
    }

    async fn send(
        &self,
        envelope: Envelope<'_>,
        post: &Post,
        file: Option<&File>,
    ) -> Result<String, Failure> {
        let key = envelope.key.to_owned();
        let message = Message { key: key.clone(), text: post.plain(), file: file.cloned() };
        self.0.send(message).map(|()| key).map_err(|error| Failure::Refused(error.to_string()))
    }
}

impl Message {
    pub fn show(&self, folder: &Path, draws: bool) -> Result<()> {
        print("")?;
        if let Some(file) = &self.file {
            if draws && file.pixels.is_some() && stdout().is_terminal() {
                warn(draw(&file.bytes).context("cannot show the picture"));
            }
            let path = folder.join(if file.pixels.is_some() { PICTURE } else { &file.name });
            warn(save(&path, &file.bytes).and_then(|()| print(&format!("[{}]", path.display()))));
        }
        print(&self.text)
    }
}

/// A game goes on without its picture or its file.
pub fn warn<T>(outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| eprintln!("warning: {error:#}")).ok()
}

/// It asks the terminal nothing, since one that does not answer would hang the game.
fn draw(png: &[u8]) -> Result<()> {
    const CAPTION_ROWS: u16 = 6;
    let picture = image::load_from_memory(png)?;
    // A terminal that does not know its size gives zeros.
    let (columns, rows) = Some(viuer::terminal_size()).filter(|it| it.0 > 0).unwrap_or((80, 24));
    // A character is about twice as tall as wide.
    let widest = u32::from(rows.saturating_sub(CAPTION_ROWS).max(8)) * 2 * picture.width();
    let width = (widest / picture.height()).min(columns.into());
    let config = viuer::Config {
        absolute_offset: false,
        width: Some(width),
        use_kitty: false,
        ..viuer::Config::default()
    };
    viuer::print(&picture, &config)?;
    Ok(())
}

/// In one step, so that a viewer which follows the file never reads half of it.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("draft");
    let saved = std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
