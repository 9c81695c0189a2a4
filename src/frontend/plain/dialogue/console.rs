//! Standard input and output, used a line at a time.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::time::Instant;

use super::stdin_lines::{ReadOutcome, StdinLines};
use crate::text::line_reader::{Line, MAX_LINE};

const BELL: &str = "\x07";

pub struct Console {
    input: StdinLines,
    out: StdoutLock<'static>,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self { input: StdinLines::new()?, out: io::stdout().lock() })
    }

    /// Whether the input comes from a person, and not from a script.
    pub fn is_input_a_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether the output goes to a person, and not to a pipe.
    pub fn is_output_a_terminal(&self) -> bool {
        self.out.is_terminal()
    }

    /// Prints one line.
    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// Prints text that has its own line endings.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    /// Rings the terminal's bell. A pipe has none, and is sent nothing.
    pub fn ring_bell(&mut self) -> io::Result<()> {
        if self.is_output_a_terminal() { self.print(BELL) } else { Ok(()) }
    }

    /// Asks for a line, and waits for it until the deadline, if there is one. A line that is too
    /// long is refused here, and counts as an empty one.
    pub fn prompt(
        &mut self,
        prompt: &str,
        deadline: Option<Instant>,
    ) -> io::Result<ReadOutcome<String>> {
        self.print(prompt)?;
        self.out.flush()?;
        let outcome = self.input.next_line(deadline)?;

        // Only a terminal echoes the Enter that ends the line.
        let has_line = matches!(outcome, ReadOutcome::Line(_));
        let was_echoed = has_line && self.is_input_a_terminal() && self.is_output_a_terminal();
        if !was_echoed {
            self.say("")?;
        }
        match outcome {
            ReadOutcome::Line(Line::Text(text)) => Ok(ReadOutcome::Line(text)),
            ReadOutcome::Line(Line::TooLong) => {
                self.say(format!("That line is too long: the limit is {MAX_LINE} bytes."))?;
                Ok(ReadOutcome::Line(String::new()))
            }
            ReadOutcome::EndOfInput => Ok(ReadOutcome::EndOfInput),
            ReadOutcome::TimeUp => Ok(ReadOutcome::TimeUp),
        }
    }
}
