//! Opening the database, and bringing it up to this release's version.

use std::fmt::Display;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::Migrations;

use super::OpenError;
use super::migrations::migrations;
use crate::disk::open_private;

const APPLICATION_ID: i64 = 0x4261_7374;

pub(super) fn open(path: &Path) -> Result<Connection, OpenError> {
    if path.exists() {
        open_to_read(path)?;
    } else {
        open_private(path).map_err(|error| OpenError::Folder(path.to_owned(), error))?;
    }
    connect(path)
}

pub(super) fn connect(path: &Path) -> Result<Connection, OpenError> {
    let mut connection = Connection::open(path).map_err(|error| failed(path, error))?;
    connection.set_prepared_statement_cache_capacity(64);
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

/// Checks a database without changing it.
pub fn examine(path: &Path) -> Result<(), OpenError> {
    let verdict: String = open_to_read(path)?
        .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))
        .map_err(|error| failed(path, error))?;
    if verdict == "ok" { Ok(()) } else { Err(failed(path, verdict)) }
}

/// Refuses a database that this release must not write to.
fn open_to_read(path: &Path) -> Result<Connection, OpenError> {
    let read = || -> rusqlite::Result<(Connection, (i64, i64, i64))> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let header = connection.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        Ok((connection, header))
    };
    let (connection, (owner, found, objects)) = read().map_err(|error| failed(path, error))?;
    let known = migrations().len();
    if owner != APPLICATION_ID && objects > 0 {
        Err(OpenError::Foreign(path.to_owned()))
    } else if found > known as i64 {
        Err(OpenError::Newer { path: path.to_owned(), found, known })
    } else {
        Ok(connection)
    }
}

pub(super) fn failed(path: &Path, cause: impl Display) -> OpenError {
    OpenError::Database(path.to_owned(), cause.to_string())
}
