//! Tests of the built program, from outside.
//!
//! The tests in `piped` give the program pipes, as a script does, and run on every system. The
//! others play on the full screen through a pty, which only Unix has.

mod home;
mod piped;

#[cfg(all(unix, feature = "ssh"))]
#[path = "../support/client/mod.rs"]
mod client;
#[cfg(unix)]
mod examples;
#[cfg(unix)]
#[path = "../support/pty/mod.rs"]
mod pty;

#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod clocks;
#[cfg(unix)]
mod games;
#[cfg(all(target_os = "linux", feature = "ssh"))]
mod hang_ups;
#[cfg(unix)]
mod key_layouts;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod ladder;
#[cfg(unix)]
mod learning;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod looks;
#[cfg(unix)]
mod mouse;
#[cfg(unix)]
mod openssh;
#[cfg(all(unix, feature = "ssh"))]
mod picture;
#[cfg(unix)]
mod saving;
#[cfg(all(unix, feature = "ssh"))]
mod serving;
#[cfg(unix)]
mod storage_faults;
#[cfg(unix)]
mod two_copies;
#[cfg(target_os = "linux")]
mod wine;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

use serde_json::Value;

use home::Home;
#[cfg(all(unix, feature = "ssh"))]
use pty::keys;

/// A flag that allows a search ten minutes. A small board is then solved however busy the machine
/// is, and a search of a large board outlasts the test.
const AMPLE_TIME: &str = "--think 600000";

/// The path of the program under test. `TICTACTOE_PROGRAM` names a copy other than Cargo's own.
fn program() -> String {
    env::var("TICTACTOE_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").into())
}

/// Returns a builder for running the program on a pty.
#[cfg(unix)]
fn launch(arguments: &str) -> pty::Launch {
    pty::Launch::new(program()).args(arguments)
}

/// Returns a builder for running a shell script on a pty. `$GAME` is the program's path.
#[cfg(unix)]
fn launch_script(script: &str) -> pty::Launch {
    pty::Launch::new("sh").arg("-c").arg(script).env("GAME", program())
}

/// Starts the program, and waits for its menu.
#[cfg(unix)]
fn menu() -> pty::Terminal {
    launch("").spawn_game()
}

/// Starts a classic game for two, and waits for its board.
#[cfg(unix)]
fn two_players() -> pty::Terminal {
    launch("--two-player").spawn_game()
}

/// The exit status and the output of a run through pipes.
#[derive(Debug)]
struct Piped {
    /// The exit status, or `None` if a signal ended the program.
    status: Option<i32>,
    out: String,
    err: String,
}

impl Piped {
    /// Checks that the run succeeded and wrote nothing to stderr, and returns its stdout.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.err, "");
        assert_eq!(self.status, Some(0));
        self.out
    }

    /// Checks that the run succeeded, and parses its stdout.
    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// Checks that the run failed with `status`, and printed only one line, which holds `cause`.
    #[track_caller]
    fn assert_failed(&self, status: i32, cause: &str) {
        assert_contains(&self.err, cause);
        assert_eq!(self.err.lines().count(), 1, "{self:?}");
        assert_eq!(self.out, "", "{self:?}");
        assert_eq!(self.status, Some(status), "{self:?}");
    }
}

/// Builds a command that runs the program through pipes, with its files under `home`.
fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program());
    command.args(arguments.split_whitespace());
    command.env("HOME", home).env("APPDATA", home);
    command.env_remove("XDG_STATE_HOME").env_remove("XDG_CONFIG_HOME");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program to its end, with `input` on its standard input and its files under `home`.
fn piped_in(home: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Piped {
    run_to_end(command(home, arguments), input)
}

fn run_to_end(mut command: Command, input: impl AsRef<[u8]>) -> Piped {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // A failed write is ignored, because the program may rightly stop reading before the end.
    thread::spawn(move || stdin.write_all(&input));

    let output = child.wait_with_output().unwrap();
    Piped {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the program to its end in a new home folder, and checks that it stores nothing there.
fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Piped {
    let home = Home::new();
    let result = piped_in(home.path(), arguments, input);
    assert!(home.is_empty(), "a piped run stored something");
    result
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}
