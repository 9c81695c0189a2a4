//! `bot.log`: what the bots of the latest run wrote to standard error. Only people read it.

use std::io;
use std::path::PathBuf;

use crate::store::Store;

pub const FILE_NAME: &str = "bot.log";

impl Store {
    /// Replaces the log, and returns its path. Returns `None` if this run stores nothing.
    pub fn save_bot_log(&self, text: &str) -> io::Result<Option<PathBuf>> {
        let Some(folder) = self.folder() else {
            return Ok(None);
        };
        folder.lock()?.replace_unsynced(FILE_NAME, text)?;
        Ok(Some(folder.path_of(FILE_NAME)))
    }
}
