//! The ways in which a run can end early, and their exit statuses.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::text::words::printable;

#[derive(Debug)]
pub enum Failure {
    /// Something went wrong, and the message names the cause.
    Failed(String),
    /// The command line is wrong, and the message says how.
    Usage(String),
    /// `examine` has found that its player can lose or has forfeited, and has said so.
    FailedExamination,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The program panicked, and the panic has been reported.
    Crashed,
    /// The reader of the output has closed it, as `head` does. That is not an error.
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
    /// Prints the failure's message, if it has one, and returns its exit status.
    pub fn report(self) -> ExitCode {
        if let Self::Failed(message) | Self::Usage(message) = &self {
            warn(message);
        }
        ExitCode::from(match self {
            Self::OutputClosed => 0,
            Self::Failed(_) | Self::FailedExamination => 1,
            Self::Usage(_) => 2,
            Self::Crashed => 101,
            Self::Interrupted => 130,
        })
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, this does not panic on a dead terminal.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tictactoe: {}", printable(message));
}

/// Works as [`warn`] does, for a message whose line breaks are this program's own.
pub fn warn_in_lines(message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "tictactoe: {}", lines.join("\n"));
}
