//! Files that only their owner can read.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

/// Creates a folder, or closes an existing one to other users.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    #[cfg(unix)]
    match fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700)) {
        // A mounted volume may belong to someone else. The files in it are private all the same.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
        result => result?,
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
    fs::rename(draft, path)
}

/// Copies a SQLite database as it stands at one instant, while another process may write to it.
pub fn copy_database(from: &Path, to: &Path) -> io::Result<()> {
    let copy = open_private(to)?;
    let name = to.to_str().ok_or_else(|| io::Error::other("the path is not valid Unicode"))?;
    Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|source| source.execute("VACUUM INTO ?", [name]))
        .map_err(io::Error::other)?;
    copy.sync_all()
}
