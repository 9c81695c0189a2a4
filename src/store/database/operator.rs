//! What an operator can do with the database, whether or not a server is running on it.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;

use derive_more::From;

use super::{Database, members};
use crate::club::Ranking;
use crate::store::StoreError;
use crate::store::disk::folder::write_new_file;

/// Why no backup was made.
#[derive(Debug, From)]
pub enum BackupError {
    /// The club's own database cannot be read.
    Source(StoreError),
    /// The backup file cannot be written.
    Destination(io::Error),
}

impl Database {
    pub fn standings(&mut self) -> Result<Arc<[Ranking]>, StoreError> {
        let snapshot = self.connection.transaction()?;
        Ok(members::read_members_without_documents(&snapshot)?.standings())
    }

    /// Copies the database as it is at one moment to a new file, which only its owner can read.
    pub fn back_up(&self, path: &Path) -> Result<(), BackupError> {
        if path.symlink_metadata().is_ok() {
            return Err(io::Error::other("it exists already; give a new name").into());
        }
        // SQLite can copy some corrupt databases, and the copy would then pass for a good backup.
        self.check_for_damage()?;
        // The copy has a temporary name until it is complete. SQLite reads a path that begins with
        // "file:" as a URI, which an absolute one never does.
        let mut temp_file = std::path::absolute(path)?.into_os_string();
        temp_file.push(format!(".{}.new", std::process::id()));
        let temp_file = Path::new(&temp_file);

        write_new_file(temp_file, "")?;
        let copied = self.copy_into(temp_file).and_then(|()| fs::rename(temp_file, path));
        if copied.is_err() {
            let _ = fs::remove_file(temp_file);
        }
        Ok(copied?)
    }

    fn copy_into(&self, empty_file: &Path) -> io::Result<()> {
        let name = empty_file.to_str().ok_or(io::Error::other("its name is not UTF-8"))?;
        self.connection.execute("VACUUM INTO ?", [name]).map_err(io::Error::other)?;
        fs::File::options().append(true).open(empty_file)?.sync_all()
    }
}
