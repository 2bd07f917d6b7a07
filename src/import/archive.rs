//! Reads many games at once, from a ZIP archive.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{ImportError, MAX_BYTES, read};
use crate::game::Record;

pub const MOST_FILES: usize = 200;
/// Unpacked, and all together.
const MOST_BYTES: usize = 256 << 20;

/// A file's name, and its game.
type Named = (String, Result<Record, ImportError>);

/// What is no archive is one file, with no name.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Named>, ImportError> {
    if !bytes.starts_with(b"PK") || bytes.len() > MAX_BYTES {
        return Ok(vec![(String::new(), read(bytes))]);
    }
    let damaged = |error: zip::result::ZipError| ImportError::Archive(error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut games, mut unpacked) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).unwrap_or_default().to_owned();
        // A browser saves a page with a folder of its parts, and macOS adds files of its own.
        let is_aside = |part: &str| {
            part.starts_with('.') && part != "." || part == "__MACOSX" || part.ends_with("_files")
        };
        if name.ends_with('/') || name.split(['/', '\\']).any(is_aside) {
            continue;
        }
        if games.len() == MOST_FILES || unpacked > MOST_BYTES {
            return Err(ImportError::TooManyFiles);
        }
        let mut contents = Vec::new();
        let file = archive
            .by_index(index)
            .and_then(|it| Ok(it.take(MAX_BYTES as u64 + 1).read_to_end(&mut contents)?));
        unpacked += contents.len();
        games.push((name, file.map_err(damaged).and_then(|_| read(&contents))));
    }
    if games.is_empty() { Err(ImportError::NoGame) } else { Ok(games) }
}
