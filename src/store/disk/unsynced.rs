//! Makes saves survive both a kill and a power cut, with no frame waiting for the disk.
//!
//! A document's new text first goes to `NAME.unsynced`, which is quick and survives a kill. A
//! background thread then replaces `NAME` durably, and removes the other file. Until it has,
//! readers take the unsynced text. If a power cut has damaged that, `NAME` still has the text
//! before it.

use std::fs::{self, TryLockError};
use std::io::{self, Read};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::LockedFolder;
use crate::store::Folder;
use crate::store::syntax::format::{Format, LARGEST_SMALL_FILE};

/// An unsynced file ends with this line, which shows that it is complete.
const LAST_LINE: &str = "tictactoe end\n";

/// The sync threads of all instances lock this file, so that an older text never overwrites a newer
/// one. The folder's own lock would not do, because a move would then wait for a sync.
const SYNC_LOCK: &str = "sync.lock";
const SYNC_LOCK_TIMEOUT: Duration = Duration::from_secs(2);

pub fn file_name(format: Format) -> String {
    format!("{}.unsynced", format.file_name())
}

/// Returns a document's newest text, if that is still waiting to be synced.
pub fn read(folder: &Folder, format: Format) -> Option<String> {
    let file = folder.open(&file_name(format)).ok()??;
    let text = io::read_to_string(file.take(LARGEST_SMALL_FILE)).ok()?;
    // A power cut can leave zeros in place of any block of a file.
    let whole = text.strip_suffix(LAST_LINE).filter(|text| !text.contains('\0'))?;
    Some(whole.to_owned())
}

/// Writes a document's newest text, for a [`Syncer`] to take over. An empty text removes the file.
pub fn write(locked: &LockedFolder, format: Format, text: &str) -> io::Result<()> {
    locked.replace_unsynced(&file_name(format), &format!("{text}{LAST_LINE}"))
}

/// What the background thread is asked to do.
pub enum SyncJob {
    /// Put this document's unsynced text in its place.
    Document(Format),
    /// Sync the lines that have been appended to the record.
    Record,
}

/// The background thread. Dropping it waits for its last jobs.
pub struct Syncer {
    jobs: Option<Sender<SyncJob>>,
    thread: Option<JoinHandle<()>>,
}

impl Syncer {
    pub fn start(folder: Folder) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let mut lock_timeout = SYNC_LOCK_TIMEOUT;
            for job in queue {
                // A failure loses nothing: the unsynced file stays, and is tried again later.
                let _ = match job {
                    SyncJob::Document(format) => sync_document(&folder, format, &mut lock_timeout),
                    SyncJob::Record => folder.sync(&Format::RECORD.file_name()),
                };
            }
        })?;
        Ok(Self { jobs: Some(jobs), thread: Some(thread) })
    }

    pub fn add(&self, job: SyncJob) {
        if let Some(jobs) = &self.jobs {
            // Sending fails only if the thread has panicked, which has been reported.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        // Closing the channel ends the thread's loop.
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// While a suspended instance has the lock, the text stays unsynced: that instance may be about to
/// put an older text in the document's place. The lock is waited for only once, so that a queue of
/// jobs does not hold up the program's exit.
fn sync_document(folder: &Folder, format: Format, lock_timeout: &mut Duration) -> io::Result<()> {
    let sync_lock = folder.wait_for_lock(SYNC_LOCK, *lock_timeout)?;
    if let Err(TryLockError::WouldBlock) = sync_lock.try_lock() {
        *lock_timeout = Duration::ZERO;
        return Ok(());
    }
    *lock_timeout = SYNC_LOCK_TIMEOUT;

    let name = format.file_name();
    let text = read(folder, format);
    match text.as_deref() {
        None => {}
        Some("") if !folder.path_of(&name).exists() => {}
        Some("") => fs::remove_file(folder.path_of(&name))?,
        Some(text) => folder.replace_durably(&name, text)?,
    }

    // A newer text may have come meanwhile, and has a job of its own.
    let locked = folder.lock()?;
    if read(folder, format) == text {
        locked.remove(&file_name(format))?;
    }
    Ok(())
}
