//! `tictactoe engine`: our CPU as a bot, for other people's referees.

mod clock;
pub mod codingame;
pub mod gomocup;
mod rule;
mod stones;
mod swap2;
mod thinker;

use std::io::{self, Stdin, Write};

pub use thinker::Thinker;

use super::failure::Failure;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};

/// The program at the other end of standard input and output.
struct Referee(LineReader<Stdin>);

impl Referee {
    fn new() -> Self {
        Self(LineReader::new(io::stdin()))
    }

    /// Returns the next line that is not blank, or `None` once the referee has gone.
    fn read(&mut self) -> Result<Option<String>, Failure> {
        loop {
            match self.0.read()? {
                Some(Line::Text(line)) if line.is_empty() => {}
                Some(Line::Text(line)) => return Ok(Some(line)),
                Some(Line::TooLong) => {
                    return Err(
                        self.error_in_last_line(&format!("it is over {MAX_LINE} bytes long"))
                    );
                }
                None => return Ok(None),
            }
        }
    }

    fn answer(&self, line: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{line}")?;
        out.flush()
    }

    /// Returns a failure that gives the number of the line that was read last.
    fn error_in_last_line(&self, cause: &str) -> Failure {
        Failure::Failed(format!("line {} of the input: {cause}", self.0.number))
    }
}
