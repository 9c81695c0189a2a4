//! `host_key`: the key by which SSH clients know this machine.

use crate::store::disk::folder::make_private;
use crate::store::{Reader, Store, StoredFile, try_read};

pub const FILE_NAME: &str = "host_key";

impl Store {
    /// Returns the stored host key, as `read` parses it. If there is none that can be used,
    /// `new_key` is stored first. Returns `None` if nothing can be stored.
    pub fn host_key<T>(&mut self, read: Reader<T>, new_key: &str) -> Option<T> {
        let folder = self.folder()?.clone();
        let was_open = make_private(&folder.path_of(FILE_NAME));
        if was_open {
            self.notices.push(format!("{FILE_NAME} was open to other users, and is now private"));
        }
        if let Ok(Some(key)) = try_read(&folder, FILE_NAME, read) {
            return Some(key);
        }

        // Another instance may have stored a key while this one waited for the lock.
        let locked = folder.lock().ok()?;
        let file = StoredFile::new(FILE_NAME.to_owned(), read);
        if let Some(key) = self.read_or_set_aside(&locked, &file).ok()? {
            return Some(key);
        }
        folder.replace_durably(FILE_NAME, new_key).ok()?;
        try_read(&folder, FILE_NAME, read).ok()?
    }
}
