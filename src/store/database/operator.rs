//! What an operator can do with the database, whether or not a server is running on it.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;

use derive_more::From;

use super::{Database, members, orders};
use crate::club::{Member, Order, Ranking};
use crate::play::Name;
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

    /// Removes a member, with their ratings, documents, tables and the games that they played
    /// alone. Their other games stay, without the name. Returns `None` if no member has this name.
    ///
    /// The name stays in the write-ahead log until
    /// [`erase_deleted_text`](Self::erase_deleted_text).
    pub fn remove_member(&mut self, name: &Name) -> Result<Option<Member>, StoreError> {
        let transaction = self.begin()?;
        let is_named =
            |member: &Member| member.name.eq_ignore_case(name) && member.name.number == name.number;
        let Some(member) = members::read_member_rows(&transaction)?.into_iter().find(is_named)
        else {
            return Ok(None);
        };
        for statement in [
            "DELETE FROM games INDEXED BY games_by_first_member
             WHERE first_member = ? AND place = 'alone'",
            "DELETE FROM members WHERE id = ?",
        ] {
            transaction.execute(statement, [member.id])?;
        }
        orders::add(&transaction, &Order::Remove(member.id))?;
        transaction.commit()?;

        self.has_deleted_text = true;
        Ok(Some(member))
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
