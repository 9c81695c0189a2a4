//! The ways in which a run can end badly, and their exit statuses.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::text::words::printable;

#[derive(Debug)]
pub enum Failure {
    Failed(String),
    WrongCall(String),
    Interrupted,
    /// A panic, which has been reported.
    Crashed,
    /// Whoever read the output has seen enough.
    OutputClosed,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot read the input or write the output: {error}")),
        }
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Failed(message) => (1, Some(message)),
            Self::WrongCall(message) => (2, Some(message)),
            Self::Interrupted => (130, None),
            Self::Crashed => (101, None),
            Self::OutputClosed => (0, None),
        };
        message.as_deref().map(warn);
        ExitCode::from(status)
    }
}

/// Says one line on standard error. Unlike `eprintln!`, it survives a dead terminal.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tictactoe: {}", printable(message));
}
