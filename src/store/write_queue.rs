//! Every change to a player's files is a [`Write`]. One that fails, as on a full disk, is kept and
//! tried again, so that nothing is lost if there is room before the program ends.

use std::collections::VecDeque;
use std::{io, mem};

use super::disk::folder::LockedFolder;
use super::{Backend, Store};

/// A folder that can never be written must not fill the memory, so later writes are dropped.
const MOST_WRITES_FOR_A_FILE: usize = 10_000;

/// A change to one file. It has no effect if it fails, and so can be retried.
pub type Write = Box<dyn Fn(&mut Store, &LockedFolder) -> io::Result<()> + Send>;

impl Store {
    /// Runs `write` with the folder locked, after any earlier writes to the same file.
    pub fn write(
        &mut self,
        name: String,
        write: impl Fn(&mut Self, &LockedFolder) -> io::Result<()> + Send + 'static,
    ) {
        match self.backend {
            Backend::Folder(_) => {}
            Backend::NoHomeFolder => {
                let error = io::Error::other("there is no home folder");
                return self.report_failed_write(&name, &error);
            }
            Backend::Off | Backend::Club(_) => return,
        }
        let queue = self.queued_writes.entry(name).or_default();
        if queue.len() < MOST_WRITES_FOR_A_FILE {
            queue.push_back(Box::new(write));
        }
        self.flush();
    }

    /// Tries all the queued writes. A front end calls this whenever it wakes.
    pub fn flush(&mut self) {
        for (name, mut queue) in mem::take(&mut self.queued_writes) {
            if let Err(error) = self.write_in_order(&mut queue) {
                self.report_failed_write(&name, &error);
                self.queued_writes.insert(name, queue);
            }
        }
    }

    fn write_in_order(&mut self, queue: &mut VecDeque<Write>) -> io::Result<()> {
        let Some(folder) = self.folder().cloned() else {
            return Ok(());
        };
        let locked = folder.lock()?;
        while let Some(write) = queue.front() {
            write(self, &locked)?;
            queue.pop_front();
        }
        Ok(())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
