//! Loads and changes a [`Document`] of any kind, in the state folder or at a club.

use crate::store::disk::unsynced::{self, SyncJob};
use crate::store::syntax::document::{Content, Document};
use crate::store::{Backend, Store, StoredFile};

impl Store {
    /// Returns a document's content, or `None` if there is no such file that can be used.
    pub fn load_document<T: Content>(&mut self) -> Option<T> {
        if let Backend::Club(member_store) = &self.backend {
            return match member_store.load() {
                Ok(content) => Some(content),
                Err(notice) => {
                    self.report_member_store_error(notice);
                    None
                }
            };
        }
        let unsynced = Document::unsynced(self.folder()?);
        let document = unsynced.or_else(|| self.load(&document_file::<T>()))?;
        Some(document.content)
    }

    /// Changes a document on disk, and removes it once nothing is left in it.
    ///
    /// The file is read afresh, because another instance may have changed it since this one
    /// started.
    pub fn change_document<T: Content>(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        if let Backend::Club(member_store) = &mut self.backend {
            if let Err(notice) = member_store.change(change) {
                self.report_member_store_error(notice);
            }
            return;
        }
        self.write(T::FORMAT.file_name(), move |store, locked| {
            let file = document_file::<T>();
            let mut document = match Document::unsynced(locked.folder) {
                Some(document) => document,
                None => store.read_or_set_aside(locked, &file)?.unwrap_or_default(),
            };
            let before = document.text();
            change(&mut document.content);
            let after = document.text();
            if after == before {
                return Ok(());
            }

            let is_empty = after == T::FORMAT.header();
            let is_link = locked.folder.path_of(&file.name).is_symlink();
            let text = if is_empty && !is_link { "" } else { &after };
            unsynced::write(locked, T::FORMAT, text)?;
            store.sync_in_background(SyncJob::Document(T::FORMAT));
            Ok(())
        });
    }
}

fn document_file<T: Content>() -> StoredFile<Document<T>> {
    let name = T::FORMAT.file_name();
    StoredFile { name, read: Document::read, salvage: Document::<T>::salvage }
}
