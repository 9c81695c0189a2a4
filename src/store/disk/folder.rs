//! The state folder, and the few ways in which a file there may change.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{process, thread};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

/// Linux follows this many symbolic links before it gives up.
const MOST_LINKS: usize = 40;
const LOCK_FILE: &str = "lock";
const LOCK_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
}

impl Folder {
    /// Returns the folder in which this platform keeps the user's state, or `None` if the user has
    /// no home.
    pub fn of_user() -> Option<Self> {
        let home = etcetera::base_strategy::choose_native_strategy().ok()?;
        let state = home.state_dir().unwrap_or_else(|| home.data_dir());
        if state.is_absolute() { Some(Self::at(state.join("tictactoe"))) } else { None }
    }

    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Opens a file for reading. Returns `None` if there is no such file.
    pub fn open(&self, name: &str) -> io::Result<Option<File>> {
        match self.open_regular_file(name, open_options().read(true)) {
            Ok(file) => Ok(Some(file)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    /// Makes the folder private, and removes the temporary files that killed instances left for
    /// these names.
    pub fn tidy(&self, names: &[String]) {
        make_private(&self.path);
        let temp_files: Vec<_> =
            names.iter().flat_map(|name| temp_files_of(&self.real_path_of(name))).collect();
        if temp_files.is_empty() {
            return;
        }

        // An instance that holds the lock may still be writing its temporary file.
        if let Ok(locked) = self.lock()
            && locked.lock_file.try_lock().is_ok()
        {
            for temp_file in temp_files {
                let _ = fs::remove_file(temp_file);
            }
        }
    }

    /// Locks a file for as long as it stays open. The error is `WouldBlock` if another process has
    /// locked it. On a file system without locks, the claim is granted.
    pub fn claim(&self, name: &str) -> io::Result<File> {
        let file = self.lock()?.open_to_append(name)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            _ => Ok(file),
        }
    }

    /// Makes the folder if need be, and locks it against other running instances of the game.
    ///
    /// An instance that was suspended can hold the lock for ever, and some network file systems
    /// have no locks. After a short wait this method goes ahead without one: renaming and appending
    /// are safe enough alone, and are better than not saving.
    pub fn lock(&self) -> io::Result<LockedFolder<'_>> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.path)?;

        let lock_file = self.wait_for_lock(LOCK_FILE, LOCK_TIMEOUT)?;
        Ok(LockedFolder { folder: self, lock_file })
    }

    /// Opens a lock file, and returns it once it is locked or the time is up.
    pub fn wait_for_lock(&self, name: &str, timeout: Duration) -> io::Result<File> {
        let lock_file = self.open_to_append(name)?;
        let deadline = Instant::now() + timeout;
        while let Err(TryLockError::WouldBlock) = lock_file.try_lock()
            && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(lock_file)
    }

    /// Replaces a file atomically, so that readers see the old text or the new, even after a power
    /// cut. The call waits for the disk.
    pub fn replace_durably(&self, name: &str, text: &str) -> io::Result<()> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has a mode to set"))]
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        {
            use atomic_write_file::unix::OpenOptionsExt as _;
            use std::os::unix::fs::OpenOptionsExt as _;
            options.mode(0o600).preserve_mode(false);
        }
        let mut file = options.open(self.real_path_of(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// Syncs a file that has been appended to, and its folder, to the disk.
    pub fn sync(&self, name: &str) -> io::Result<()> {
        self.open_to_append(name)?.sync_data()?;
        // The file may be new, and its name is stored with the folder.
        #[cfg(unix)]
        File::open(&self.path)?.sync_all()?;
        Ok(())
    }

    fn open_to_append(&self, name: &str) -> io::Result<File> {
        self.open_regular_file(name, open_options().create(true).read(true).append(true))
    }

    fn open_regular_file(&self, name: &str, options: &OpenOptions) -> io::Result<File> {
        let file = options.open(self.path_of(name))?;
        if !file.metadata()?.is_file() {
            return Err(io::Error::other(format!("{name} is not a regular file")));
        }
        Ok(file)
    }

    /// Resolves a file's symbolic links. Unlike `canonicalize`, this method follows a dangling
    /// link.
    fn real_path_of(&self, name: &str) -> PathBuf {
        let mut path = self.path_of(name);
        for _ in 0..MOST_LINKS {
            let Ok(target) = path.read_link() else {
                break;
            };
            // A relative target starts from the link's own folder.
            path.pop();
            path.push(target);
        }
        path
    }
}

/// A guard for the folder's lock. Only a locked folder can be changed.
pub struct LockedFolder<'a> {
    pub folder: &'a Folder,
    lock_file: File,
}

impl LockedFolder<'_> {
    /// Replaces a file by renaming a temporary file over it, so that readers see the old text or
    /// the new, and never a part. The call does not wait for the disk, so a power cut can empty the
    /// file.
    pub fn replace_unsynced(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder.real_path_of(name);
        let mut temp_file = path.clone().into_os_string();
        temp_file.push(format!(".{}.new", process::id()));

        // A killed instance with the same process id may have left a file of this name.
        let _ = fs::remove_file(&temp_file);
        let replaced =
            write_new_file(temp_file.as_ref(), text).and_then(|()| fs::rename(&temp_file, path));
        if replaced.is_err() {
            let _ = fs::remove_file(&temp_file);
        }
        replaced
    }

    pub fn open_to_append(&self, name: &str) -> io::Result<File> {
        self.folder.open_to_append(name)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.path_of(name))
    }

    /// Renames a file to a name that is not in use, and returns that name.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        for number in 1..=u32::MAX {
            let aside = format!("{name}.kept-{number}");
            let is_free = self.folder.path_of(&aside).symlink_metadata().is_err();
            if is_free {
                fs::rename(self.folder.path_of(name), self.folder.path_of(&aside))?;
                return Ok(aside);
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// Makes a file that only its owner can read.
pub fn write_new_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = open_options().write(true).create_new(true).open(path)?;
    file.write_all(text.as_bytes())
}

/// Returns the temporary files beside a file. One for `game.txt` is `game.txt.1234.new`, where the
/// number is a process id.
fn temp_files_of(file: &Path) -> Vec<PathBuf> {
    let Some(Ok(neighbours)) = file.parent().map(Path::read_dir) else {
        return Vec::new();
    };
    let paths = neighbours.flatten().map(|entry| entry.path());
    paths.filter(|path| process_id_in_temp_file(path, file).is_some()).collect()
}

fn process_id_in_temp_file(temp_file: &Path, file: &Path) -> Option<u32> {
    let ending = temp_file.to_str()?.strip_prefix(file.to_str()?)?;
    ending.strip_prefix('.')?.strip_suffix(".new")?.parse().ok()
}

/// Removes the group's and others' permissions from a file or a folder. Returns whether it had any.
#[cfg(unix)]
pub fn make_private(path: &Path) -> bool {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;

    let Ok(metadata) = path.metadata() else {
        return false;
    };
    let mode = metadata.permissions().mode();
    if mode & 0o077 == 0 {
        return false;
    }
    fs::set_permissions(path, Permissions::from_mode(mode & 0o700)).is_ok()
}

/// Does nothing, because a Windows user's profile folder is private already.
#[cfg(not(unix))]
pub fn make_private(_path: &Path) -> bool {
    false
}

/// Returns options with which a new file has mode 0600, and with which opening never blocks, as it
/// otherwise would on a FIFO.
#[cfg(unix)]
fn open_options() -> OpenOptions {
    use std::os::unix::fs::OpenOptionsExt;

    let mut options = OpenOptions::new();
    options.mode(0o600).custom_flags(rustix::fs::OFlags::NONBLOCK.bits() as i32);
    options
}

#[cfg(not(unix))]
fn open_options() -> OpenOptions {
    OpenOptions::new()
}
