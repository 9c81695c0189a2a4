//! A scratch home folder, in which one run of the program leaves its files for the next.

#![cfg_attr(not(unix), allow(dead_code, reason = "most users of a home need a pty"))]

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::{Piped, piped_in};

/// On Windows the home is itself given as `APPDATA`.
const STATE: &str = if cfg!(windows) {
    ""
} else if cfg!(target_os = "macos") {
    "Library/Application Support"
} else {
    ".local/state"
};
const CONFIG: &str = if cfg!(target_os = "macos") { "Library/Preferences" } else { ".config" };

/// The folder starts empty, and is deleted when this is dropped.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn is_empty(&self) -> bool {
        self.path().read_dir().unwrap().next().is_none()
    }

    /// The folder in which the game keeps its settings, its unfinished games and its record.
    pub fn state_folder(&self) -> PathBuf {
        self.path().join(STATE).join("tictactoe")
    }

    /// Puts a file in the state folder, and returns its path.
    pub fn write_state(&self, name: &str, text: &str) -> PathBuf {
        write_file(&self.state_folder(), name, text)
    }

    pub fn write_keys_toml(&self, text: &str) {
        write_file(&self.path().join(CONFIG).join("tictactoe"), "keys.toml", text);
    }

    /// Runs a command of the program, such as `stats`, with no input.
    pub fn run(&self, arguments: &str) -> Piped {
        piped_in(self.path(), arguments, "")
    }

    /// Starts the game on a pty, and waits for its first frame.
    #[cfg(unix)]
    #[track_caller]
    pub fn play(&self, arguments: &str) -> crate::pty::Terminal {
        crate::launch(arguments).home(self.path()).spawn_game()
    }
}

fn write_file(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let path = folder.join(name);
    fs::write(&path, text).unwrap();
    path
}
