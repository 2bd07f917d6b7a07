//! Opening the database, and bringing it up to this release's version.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::Migrations;

use super::OpenError;
use super::migrations::migrations;
use crate::disk::{self, SESSION};

const APPLICATION_ID: i64 = 0x4261_7374;

pub(super) fn open(path: &Path) -> Result<Connection, OpenError> {
    if !examine(path)? {
        create(path)?;
    }
    connect(path)
}

/// The database takes its name once it is whole, so that an empty one is never a crash's doing.
fn create(path: &Path) -> Result<(), OpenError> {
    let draft = path.with_added_extension("new");
    let write = || {
        let mut connection = Connection::open(&draft).map_err(disk::from_sqlite)?;
        Migrations::new(migrations()).to_latest(&mut connection).map_err(io::Error::other)
    };
    disk::open_private(&draft)
        .and_then(|file| file.set_len(0))
        .and_then(|()| write())
        .and_then(|()| set_log_aside(path))
        .and_then(|()| disk::rename_for_good(&draft, path))
        .map_err(|error| OpenError::Folder(path.to_owned(), error))
}

/// A new database would take the log of a lost one for its own.
fn set_log_aside(path: &Path) -> io::Result<()> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    if fs::exists(&log)? {
        fs::rename(&log, Path::new(&log).with_added_extension("lost"))
    } else {
        Ok(())
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection, OpenError> {
    let mut connection = Connection::open(path).map_err(|error| failed(path, error))?;
    connection.set_prepared_statement_cache_capacity(160);
    connection
        .execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA journal_size_limit = 8000000",
        )
        .map_err(|error| failed(path, error))?;
    Migrations::new(migrations())
        .to_latest(&mut connection)
        .map_err(|error| failed(path, error))?;
    Ok(connection)
}

/// Refuses a database that is lost, damaged or not this release's, and changes nothing. False if
/// there has never been one.
pub fn examine(path: &Path) -> Result<bool, OpenError> {
    let lost = |how: &str| OpenError::Lost(path.to_owned(), how.to_owned());
    let unusable = |error: io::Error| match error.kind() {
        ErrorKind::InvalidData => lost(&format!("damaged ({error})")),
        _ => OpenError::Folder(path.to_owned(), error),
    };
    let has_session = path.with_file_name(SESSION).exists();
    // Opening an empty file would delete the write-ahead log beside it.
    if !disk::has_content(path).map_err(unusable)? {
        return match path.exists() {
            true if has_session => Err(lost("empty")),
            false if has_session => Err(lost("missing")),
            _ => Ok(false),
        };
    }
    let database = disk::read_database(path).map_err(unusable)?;
    let (owner, found, objects): (i64, i64, i64) = database
        .query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )
        .map_err(|error| unusable(disk::from_sqlite(error)))?;
    let known = migrations().len();
    if owner != APPLICATION_ID && objects > 0 {
        Err(OpenError::Foreign(path.to_owned()))
    } else if found > known as i64 {
        Err(OpenError::Newer { path: path.to_owned(), found, known })
    } else if objects == 0 && has_session {
        Err(lost("empty"))
    } else {
        disk::verify_database(&database).map(|()| true).map_err(unusable)
    }
}

pub(super) fn failed(path: &Path, cause: impl Display) -> OpenError {
    OpenError::Database(path.to_owned(), cause.to_string())
}
