//! The state folder, and the few ways in which a file there may change.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotADirectory, NotFound};
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

const LOCK_WAIT: Duration = Duration::from_millis(250);

#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
}

impl Folder {
    /// Where this platform keeps a program's state; `None` without a home.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        state.is_absolute().then(|| Self::at(state.join("tictactoe")))
    }

    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Opens a file for reading, if there is one.
    pub fn open(&self, name: &str) -> io::Result<Option<File>> {
        match File::open(self.path_of(name)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Makes the folder, and keeps other copies of the game from changing it.
    pub fn lock(&self) -> io::Result<Locked<'_>> {
        fs::create_dir_all(&self.path)?;
        let lock = private().append(true).read(true).open(self.path_of("lock"))?;
        // A copy that was stopped can hold the lock for ever, and some network file systems have
        // no locks. Renaming and appending are safe without one, and beat not saving.
        let started = Instant::now();
        while matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
            && started.elapsed() < LOCK_WAIT
        {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Locked { folder: self, _lock: lock })
    }
}

pub struct Locked<'a> {
    pub folder: &'a Folder,
    _lock: File,
}

impl Locked<'_> {
    /// Readers see the old text or the new, never a part.
    pub fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let draft = self.folder.path_of(&format!("{name}.{}.new", std::process::id()));
        let written = private().write(true).truncate(true).open(&draft);
        written
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .and_then(|()| fs::rename(&draft, self.folder.path_of(name)))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    pub fn open_to_append(&self, name: &str) -> io::Result<File> {
        private().read(true).append(true).open(self.folder.path_of(name))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.path_of(name))
    }

    /// Renames a file to a name that is not in use, and returns that name.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..=u32::MAX).map(|number| format!("{name}.kept-{number}"));
        let is_free = |name: &String| self.folder.path_of(name).symlink_metadata().is_err();
        let aside = names.find(is_free).ok_or(AlreadyExists)?;
        fs::rename(self.folder.path_of(name), self.folder.path_of(&aside))?;
        Ok(aside)
    }
}

/// Creates files that only their owner can read, as the host key has to be.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
