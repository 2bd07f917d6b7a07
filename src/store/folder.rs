//! The data folder's lock.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::OpenError;
use crate::disk::{create_private_folder, open_private};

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
        let lock = open_private(&path.join("lock")).map_err(unusable)?;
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
