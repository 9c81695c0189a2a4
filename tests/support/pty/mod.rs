//! A program on a real pty, seen through a terminal emulator. It waits for what is shown, never
//! for a fixed time.

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::ffi::{OsStr, OsString};
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::AsFd;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Pty, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::tcgetattr;
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Screen};

/// Reached only when a test is going to fail.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    environment: Vec<(OsString, OsString)>,
    size: (u16, u16),
    is_controlling: bool,
    scratch_home: TempDir,
}

impl Launch {
    /// At 80x24, with a scratch home and no locale.
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        let scratch_home = TempDir::new().unwrap();
        let home = scratch_home.path().to_owned();
        let (program, arguments, environment) = (program.as_ref().into(), Vec::new(), Vec::new());
        Self { program, arguments, environment, size: (80, 24), is_controlling: true, scratch_home }
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("TERM", "xterm-256color")
            .home(&home)
    }

    pub fn args(self, words: &str) -> Self {
        words.split_whitespace().fold(self, Self::arg)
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
        Self { size: (columns, rows), ..self }
    }

    /// The pty does not become the program's controlling terminal, so it sends no signals.
    pub fn without_signals(self) -> Self {
        Self { is_controlling: false, ..self }
    }

    pub fn spawn(self) -> Terminal {
        let (pty, pts) = open().unwrap();
        let (columns, rows) = self.size;
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let modes = modes_of(&pty);
        let parser = match (NonZero::new(rows), NonZero::new(columns)) {
            (Some(rows), Some(columns)) => vt100::Parser::new(rows, columns, 0),
            _ => vt100::Parser::default(),
        };
        let started = Instant::now();
        let child = if self.is_controlling {
            let command = pty_process::blocking::Command::new(&self.program).args(&self.arguments);
            command.env_clear().envs(self.environment).spawn(pts).unwrap()
        } else {
            let end = || pts.as_fd().try_clone_to_owned().unwrap();
            let mut command = Command::new(&self.program);
            command.args(&self.arguments).env_clear().envs(self.environment);
            command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap()
        };
        Terminal {
            pty: Some(pty),
            child,
            parser,
            output: Vec::new(),
            started,
            modes,
            _home: self.scratch_home,
        }
    }
}

fn modes_of(pty: &Pty) -> String {
    let modes = tcgetattr(pty).unwrap();
    format!("{:?} {:?} {:?}", modes.input_modes, modes.output_modes, modes.local_modes)
}

pub struct Terminal {
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// Every byte received.
    pub output: Vec<u8>,
    pub started: Instant,
    /// As they were before the program ran.
    modes: String,
    _home: TempDir,
}

impl Terminal {
    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("the link is up")
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Sends the keys in one write.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits up to `time` for output, and says whether there is any to read.
    pub fn has_output_within(&self, time: Duration) -> bool {
        let mut watched = [PollFd::new(self.pty(), PollFlags::IN)];
        poll(&mut watched, Some(&Timespec::try_from(time).unwrap())).is_ok_and(|ready| ready > 0)
    }

    /// Reads once, waiting up to `time`, and says whether anything came.
    pub fn read(&mut self, time: Duration) -> bool {
        let mut bytes = [0; 16 * 1024];
        let is_ready = self.pty.is_some() && self.has_output_within(time);
        let count = if is_ready { self.pty().read(&mut bytes).unwrap_or(0) } else { 0 };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        loop {
            while self.read(Duration::ZERO) {}
            if holds(self) {
                return self;
            }
            assert!(started.elapsed() < PATIENCE, "no {what} on:\n{}", self.text());
            if !self.read(Duration::from_millis(20)) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |terminal| terminal.text().contains(text))
    }

    /// Repeats a key that the program may be deaf to for a moment, until `text` shows.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |terminal| {
            let is_shown = terminal.text().contains(text);
            if !is_shown {
                terminal.send(key).read(Duration::from_secs(1));
                while terminal.read(Duration::from_millis(20)) {}
            }
            is_shown
        })
    }

    /// The column and row at which `text` starts.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let mut rows = self.screen().rows(0, self.screen().size().1.get()).zip(0..);
        let found =
            rows.find_map(|(row, y)| Some((row[..row.find(text)?].chars().count() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} on:\n{}", self.text()))
    }

    pub fn click(&mut self, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.parser.process(b"\x1b[2J");
        self.pty().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Drops the link.
    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("exit", Self::has_exited);
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    pub fn has_original_modes(&self) -> bool {
        modes_of(self.pty()) == self.modes
    }

    pub fn captures_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.has_original_modes(), "left in raw mode");
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(!self.captures_mouse());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
