//! The data folder's lock, and whether the folder can be written.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::OpenError;
use crate::disk::{create_private_folder, open_private, try_writing, try_writing_database};

pub const DATABASE: &str = "games.sqlite3";

/// The data folder, locked against other processes until this is dropped.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be.
    pub fn lock(path: &Path) -> Result<Self, OpenError> {
        let unusable = |error| OpenError::Folder(path.to_owned(), error);
        create_private_folder(path).map_err(unusable)?;
        try_writing(path, 0).map_err(unusable)?;
        // SQLite would open a read-only database without a word, and fail at the first move.
        try_writing_database(&path.join(DATABASE))
            .map_err(|(file, error)| OpenError::Folder(file, error))?;
        let file = path.join("lock");
        let lock = open_private(&file).map_err(|error| OpenError::Folder(file, error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.to_owned())),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
