//! The state folder, and the few ways in which a file there may change.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotADirectory, NotFound};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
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
        match self.open_regular(name, options().read(true)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            opened => opened.map(Some),
        }
    }

    fn open_regular(&self, name: &str, options: &OpenOptions) -> io::Result<File> {
        let file = options.open(self.path_of(name))?;
        let not_regular = || io::Error::other(format!("{name} is not a regular file"));
        file.metadata()?.is_file().then_some(file).ok_or_else(not_regular)
    }

    /// Where a file really is: a symbolic link is written through, even one that leads nowhere yet.
    fn target_of(&self, name: &str) -> PathBuf {
        let follow = |path: &PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
        let chain = std::iter::successors(Some(self.path_of(name)), follow);
        chain.take(MOST_LINKS).last().unwrap_or_default()
    }

    /// Makes the folder private, and removes the drafts that killed copies left of these files.
    pub fn tidy(&self, names: &[String]) {
        make_private(&self.path);
        let drafts = Vec::from_iter(names.iter().flat_map(|name| drafts_of(&self.target_of(name))));
        // A copy that is still writing its draft holds the lock.
        if !drafts.is_empty()
            && let Ok(locked) = self.lock()
            && locked.lock.try_lock().is_ok()
        {
            drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
        }
    }

    /// Takes a lock for as long as the file is held. It fails with `WouldBlock` if another has it.
    pub fn claim(&self, name: &str) -> io::Result<File> {
        let file = self.lock()?.open_to_append(name)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            _ => Ok(file),
        }
    }

    /// Makes the folder, and keeps other copies of the game from changing it.
    pub fn lock(&self) -> io::Result<Locked<'_>> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.path)?;
        let lock = self.open_regular("lock", options().create(true).append(true).read(true))?;
        // A copy that was stopped can hold the lock for ever, and some network file systems have
        // no locks. Renaming and appending are safe without one, and beat not saving.
        let started = Instant::now();
        while matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
            && started.elapsed() < LOCK_WAIT
        {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Locked { folder: self, lock })
    }
}

pub struct Locked<'a> {
    pub folder: &'a Folder,
    lock: File,
}

impl Locked<'_> {
    /// Readers see the old text or the new, never a part.
    pub fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let target = self.folder.target_of(name);
        let mut draft = target.clone().into_os_string();
        draft.push(format!(".{}.new", std::process::id()));
        let _ = fs::remove_file(&draft);
        let written = options().write(true).create_new(true).open(&draft);
        written
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .and_then(|()| fs::rename(&draft, target))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    pub fn open_to_append(&self, name: &str) -> io::Result<File> {
        self.folder.open_regular(name, options().create(true).read(true).append(true))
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

fn drafts_of(file: &Path) -> Vec<PathBuf> {
    let is_draft = |path: &PathBuf| {
        let process = path.to_str()?.strip_prefix(file.to_str()?)?.strip_prefix('.')?;
        process.strip_suffix(".new")?.parse::<u32>().ok()
    };
    let neighbours = file.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    neighbours.flatten().map(|entry| entry.path()).filter(|path| is_draft(path).is_some()).collect()
}

/// Takes away what others may do with a file or a folder, and says whether there was anything.
pub fn make_private(path: &Path) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = path.metadata().map_or(0, |found| found.permissions().mode());
        mode & 0o077 != 0
            && fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700)).is_ok()
    }
    // The profile folder is private already.
    #[cfg(not(unix))]
    {
        let _ = path;
        false
    }
}

/// A new file is its owner's alone, and opening never waits, as it would on a FIFO.
fn options() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        options.mode(0o600).custom_flags(rustix::fs::OFlags::NONBLOCK.bits() as i32);
    }
    options
}
