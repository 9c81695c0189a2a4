//! The player's end of a pty: it sends bytes to a running program, and shows what comes back.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{InputModes, LocalModes, OutputModes, tcgetattr};
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Screen};

use super::Launch;

/// The timeout of every wait. Only a test that is going to fail waits this long.
pub(super) const TIMEOUT: Duration = Duration::from_secs(60);
/// How often a wait checks its condition while the program is silent.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A running program and its screen. Dropping the terminal kills the program.
pub struct Terminal {
    /// `None` after [`hang_up`](Self::hang_up).
    pty: Option<Pty>,
    child: Child,
    emulator: vt100::Parser,
    /// Every byte received.
    pub output: Vec<u8>,
    /// The moment just before the program was started.
    pub started: Instant,
    original_modes: Modes,
    /// The folder is deleted when this is dropped.
    _scratch_home: TempDir,
}

/// The settings of a pty that raw mode changes.
#[derive(PartialEq)]
struct Modes {
    input: InputModes,
    output: OutputModes,
    local: LocalModes,
}

impl Modes {
    fn of(pty: &Pty) -> Self {
        let termios = tcgetattr(pty).unwrap();
        Self {
            input: termios.input_modes,
            output: termios.output_modes,
            local: termios.local_modes,
        }
    }
}

impl Terminal {
    pub(super) fn open(launch: Launch) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(launch.rows, launch.columns)).unwrap();
        let original_modes = Modes::of(&pty);

        let emulator = match (NonZero::new(launch.rows), NonZero::new(launch.columns)) {
            (Some(rows), Some(columns)) => vt100::Parser::new(rows, columns, 0),
            _ => vt100::Parser::default(),
        };

        let started = Instant::now();
        let child = launch.start_on(pts);
        Self {
            pty: Some(pty),
            child,
            emulator,
            output: Vec::new(),
            started,
            original_modes,
            _scratch_home: launch.scratch_home,
        }
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("the terminal has not hung up")
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// The text on the screen.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Everything in [`output`](Self::output), escape sequences included, as text.
    pub fn received(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// The column and row at which `text` starts.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let (_, columns) = self.screen().size();
        for (row, line) in (0..).zip(self.screen().rows(0, columns.get())) {
            if let Some((before, _)) = line.split_once(text) {
                return (before.chars().count() as u16, row);
            }
        }
        panic!("no {text:?} on:\n{}", self.text());
    }

    /// Sends the keys in one write.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits up to `time` for output, and says whether there is any to read.
    pub fn has_output_within(&self, time: Duration) -> bool {
        let mut watched = [PollFd::new(self.pty(), PollFlags::IN)];
        let timeout = Timespec::try_from(time).unwrap();
        poll(&mut watched, Some(&timeout)).is_ok_and(|ready| ready > 0)
    }

    /// Reads once, waiting up to `time`, and says whether anything came.
    pub fn read(&mut self, time: Duration) -> bool {
        self.read_at_most(16 * 1024, time)
    }

    pub(super) fn read_at_most(&mut self, bytes: usize, time: Duration) -> bool {
        if self.pty.is_none() || !self.has_output_within(time) {
            return false;
        }

        let mut buffer = vec![0; bytes];
        // Reading fails once the program has closed its end.
        let count = self.pty().read(&mut buffer).unwrap_or(0);
        self.emulator.process(&buffer[..count]);
        self.output.extend(&buffer[..count]);
        count > 0
    }

    /// Reads all the buffered output, without blocking.
    pub fn read_what_has_come(&mut self) {
        while self.read(Duration::ZERO) {}
    }

    /// Reads until the condition holds. `what` names the condition, should the test fail.
    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        loop {
            self.read_what_has_come();
            if holds(self) {
                return self;
            }
            assert!(started.elapsed() < TIMEOUT, "no {what} on:\n{}", self.text());
            if !self.read(POLL_INTERVAL) {
                // A read from a closed pty returns at once, and this loop must not spin.
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Reads until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |terminal| terminal.shows(text))
    }

    /// Reads until `text` is no longer on the screen.
    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("end of {text:?}"), |terminal| !terminal.shows(text))
    }

    /// Resizes the window and clears it, so that whatever shows next was drawn for the new size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.emulator.process(b"\x1b[2J");
        self.pty().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Closes the pty, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for the program to end, and reads the last of its output.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("exit", Self::has_exited);
        self.read_what_has_come();
        self.child.wait().unwrap()
    }

    /// Waits for the program to end, and leaves its output unread, as a stalled connection does.
    #[track_caller]
    pub fn exit_without_reading(&mut self) -> ExitStatus {
        let started = Instant::now();
        while !self.has_exited() {
            assert!(started.elapsed() < TIMEOUT, "the program has not ended");
            std::thread::sleep(POLL_INTERVAL);
        }
        self.child.wait().unwrap()
    }

    /// Whether the pty is set as it was before the program ran, and so is not in raw mode.
    pub fn has_original_modes(&self) -> bool {
        Modes::of(self.pty()) == self.original_modes
    }

    pub fn captures_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    /// Checks that the program has undone every change that it made to the terminal.
    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(self.has_original_modes(), "raw mode is still on");
        assert!(!self.screen().alternate_screen(), "the alternate screen is still on");
        assert!(!self.screen().hide_cursor(), "the cursor is still hidden");
        assert!(!self.screen().bracketed_paste(), "bracketed paste is still on");
        assert!(!self.captures_mouse(), "the mouse is still captured");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
