//! Cleans up the state folder after instances that were killed.

use super::{bot_log, host_key};
use crate::store::disk::unsynced::{self, SyncJob};
use crate::store::{Format, Store};

impl Store {
    /// Makes the folder private again, and finishes or removes what killed instances were writing.
    pub fn tidy(&mut self) {
        let Some(folder) = self.folder().cloned() else {
            return;
        };
        let mut names = Format::ALL.map(Format::file_name).to_vec();
        names.extend(Format::ALL.map(unsynced::file_name));
        names.push(host_key::FILE_NAME.to_owned());
        names.push(bot_log::FILE_NAME.to_owned());
        folder.tidy(&names);

        for format in Format::ALL {
            if folder.path_of(&unsynced::file_name(format)).exists() {
                self.sync_in_background(SyncJob::Document(format));
            }
        }
    }
}
