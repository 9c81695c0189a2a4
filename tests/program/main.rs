//! The built program, from outside: through pipes, and through a real pty.

mod commands;
mod plain;
mod reviews;

#[cfg(unix)]
mod games;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod looks;
#[cfg(unix)]
mod openssh;
#[cfg(unix)]
#[path = "../support/pty/mod.rs"]
mod pty;
#[cfg(unix)]
mod saving;
#[cfg(all(unix, feature = "ssh"))]
mod serving;
#[cfg(target_os = "linux")]
mod wine;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// `TICTACTOE_PROGRAM` points these tests at an installed copy instead.
fn program() -> String {
    std::env::var("TICTACTOE_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").into())
}

#[cfg(unix)]
fn launch(arguments: &str) -> pty::Launch {
    pty::Launch::new(program()).args(arguments)
}

/// A new game for two, with its first frame on the screen.
#[cfg(unix)]
fn two_players() -> pty::Terminal {
    let mut terminal = launch("--two-player").spawn();
    terminal.wait_for("Esc menu");
    terminal
}

struct Piped {
    status: Option<i32>,
    out: String,
    err: String,
}

fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program());
    command
        .args(arguments.split_whitespace())
        .env("HOME", home)
        .env_remove("XDG_STATE_HOME")
        .env_remove("XDG_CONFIG_HOME");
    command
        .env("APPDATA", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn piped_in(home: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Piped {
    let mut child = command(home, arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading before the end.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Piped { status: output.status.code(), out, err }
}

fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Piped {
    let home = tempfile::tempdir().unwrap();
    let result = piped_in(home.path(), arguments, input);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "a piped run stored something");
    result
}
