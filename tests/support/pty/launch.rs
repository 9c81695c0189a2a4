//! Starts a program on a new pty.

use std::ffi::{OsStr, OsString};
use std::os::fd::AsFd;
use std::path::Path;
use std::process::{Child, Command};

use pty_process::blocking::Pts;
use tempfile::TempDir;

use super::Terminal;

/// A program to run, with its arguments, its environment and the size of its window.
pub struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    environment: Vec<(OsString, OsString)>,
    pub(super) columns: u16,
    pub(super) rows: u16,
    /// Whether the pty becomes the program's controlling terminal.
    is_controlling: bool,
    pub(super) scratch_home: TempDir,
}

impl Launch {
    /// The program gets a window of 80x24, an empty home folder, and no locale.
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        let scratch_home = TempDir::new().unwrap();
        let environment = vec![
            ("PATH".into(), std::env::var_os("PATH").unwrap_or_default()),
            ("TERM".into(), "xterm-256color".into()),
            ("HOME".into(), scratch_home.path().into()),
        ];
        Self {
            program: program.as_ref().into(),
            arguments: Vec::new(),
            environment,
            columns: 80,
            rows: 24,
            is_controlling: true,
            scratch_home,
        }
    }

    /// Adds each word as an argument.
    pub fn args(mut self, words: &str) -> Self {
        self.arguments.extend(words.split_whitespace().map(OsString::from));
        self
    }

    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments.push(argument.as_ref().into());
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.environment.push((name.into(), value.as_ref().into()));
        self
    }

    pub fn home(self, path: &Path) -> Self {
        self.env("HOME", path)
    }

    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { columns, rows, ..self }
    }

    /// Keeps the pty from becoming the program's controlling terminal, so that it sends no signals.
    pub fn without_signals(self) -> Self {
        Self { is_controlling: false, ..self }
    }

    /// Starts the program, without waiting for its output.
    pub fn spawn(self) -> Terminal {
        Terminal::open(self)
    }

    /// Starts the full-screen game, and waits for the whole of its first frame.
    #[track_caller]
    pub fn spawn_game(self) -> Terminal {
        let mut terminal = self.spawn();
        terminal.wait_until("first frame", |terminal| terminal.has_whole_frame());
        terminal
    }

    /// Starts the program on `pts`, which is the program's end of the pty.
    pub(super) fn start_on(&self, pts: Pts) -> Child {
        let environment = self.environment.clone();
        if self.is_controlling {
            return pty_process::blocking::Command::new(&self.program)
                .args(&self.arguments)
                .env_clear()
                .envs(environment)
                .spawn(pts)
                .unwrap();
        }

        let copy_of_pts = || pts.as_fd().try_clone_to_owned().unwrap();
        Command::new(&self.program)
            .args(&self.arguments)
            .env_clear()
            .envs(environment)
            .stdin(copy_of_pts())
            .stdout(copy_of_pts())
            .stderr(copy_of_pts())
            .spawn()
            .unwrap()
    }
}
