//! The data folder's files: private to their owner, whole after a crash, and checked before use.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

/// The bot's login. Where it is, games have been kept too.
pub const SESSION: &str = "session.json";
/// The folder that holds a folder of keys for each device.
pub const KEYS: &str = "keys";

/// Creates a folder, or closes an existing one to other users.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(path)?.permissions().mode();
        match fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700)) {
            // A mounted volume may belong to someone else. Its files are private all the same.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {}
            result => result?,
        }
    }
    Ok(())
}

/// Creates the file if need be. SQLite takes an empty one for a new database, and gives its
/// journal the same mode.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Replaces a file in one step: a crash leaves the old one or the new one.
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    let mut file = open_private(&draft)?;
    file.set_len(0)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    rename_for_good(&draft, path)
}

/// A new name outlasts a power cut only once its folder is synced.
pub fn rename_for_good(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_name(to)
}

/// Syncs the folder that holds `path`.
pub fn sync_name(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

/// Writes a file of so many bytes in a folder, and removes it.
pub fn try_writing(folder: &Path, bytes: usize) -> io::Result<()> {
    let path = folder.join(format!("trial-{}", std::process::id()));
    let mut file = open_private(&path)?;
    // A file system may compress zeros to nothing.
    let noise: Vec<u8> = rand::random_iter().take(bytes).collect();
    let written = file.write_all(&noise).and_then(|()| file.sync_data());
    drop(file);
    written.and(fs::remove_file(path))
}

/// Fails with the first of a database's files that is there, but cannot be written.
///
/// Never call it while this process has the database open: closing a file drops its locks.
pub fn try_writing_database(path: &Path) -> Result<(), (PathBuf, io::Error)> {
    ["", "-wal", "-shm"].into_iter().try_for_each(|suffix| {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        match OpenOptions::new().read(true).write(true).open(&file) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err((file.into(), error)),
            _ => Ok(()),
        }
    })
}

/// Whether a file is there, and holds anything.
pub fn has_content(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        found => Ok(found?.len() > 0),
    }
}

/// Opens a SQLite database to read it, with no checkpoint. It is not opened read-only, because only a
/// writer can roll back the journal that a crash leaves.
pub fn read_database(path: &Path) -> io::Result<Connection> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .map_err(from_sqlite)?;
    database
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .map_err(from_sqlite)?;
    Ok(database)
}

/// Reads every page. Damage is [`ErrorKind::InvalidData`].
pub fn verify_database(database: &Connection) -> io::Result<()> {
    let verdict: String = database
        .query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))
        .map_err(from_sqlite)?;
    match verdict.lines().last().unwrap_or_default() {
        "ok" => Ok(()),
        fault => Err(io::Error::new(ErrorKind::InvalidData, fault)),
    }
}

/// Copies a SQLite database as it stands at one instant, write-ahead log included, while another
/// process may write to it.
pub fn copy_database(from: &Path, to: &Path) -> io::Result<()> {
    let copy = open_private(to)?;
    let name = to.to_str().ok_or_else(|| io::Error::other("the path is not valid Unicode"))?;
    read_database(from)?.execute("VACUUM INTO ?", [name]).map_err(from_sqlite)?;
    copy.sync_all()?;
    sync_name(to)
}

/// Sorts SQLite's errors by what the host must mend.
pub fn from_sqlite(error: rusqlite::Error) -> io::Error {
    let kind = match error.sqlite_error_code() {
        // The last is what a header of nonsense gives.
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
            ErrorKind::InvalidData
        }
        Some(ErrorCode::DiskFull) => ErrorKind::StorageFull,
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            ErrorKind::PermissionDenied
        }
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, error.to_string())
}

/// What the host can do about a file of the data folder that cannot be used.
pub fn remedy(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "The disk is full: make room"
        }
        ErrorKind::PermissionDenied => {
            "Mend the permissions: the bot's user must be able to read and write data_dir and all \
             that is in it"
        }
        ErrorKind::ReadOnlyFilesystem => "Mount it for writing, or set data_dir to another folder",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory | ErrorKind::NotFound => {
            "Set data_dir to a folder that this user can write to"
        }
        _ => "See whether the disk is full or failing",
    }
}
