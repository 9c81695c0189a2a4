//! Standard input and output, used a line at a time.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};

use crate::text::line_reader::{Line, LineReader, MAX_LINE};

pub struct Console {
    input: LineReader<StdinLock<'static>>,
    out: StdoutLock<'static>,
}

impl Console {
    pub fn new() -> Self {
        Self { input: LineReader::new(io::stdin().lock()), out: io::stdout().lock() }
    }

    /// Whether the input comes from a person, and not from a script.
    pub fn is_typed_at(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether the output goes to a person, and not to a pipe.
    pub fn is_watched(&self) -> bool {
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

    /// Asks for a line, and returns `None` if the input has ended. A line that is too long is
    /// refused here, and counts as an empty one.
    pub fn prompt(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.print(prompt)?;
        self.out.flush()?;
        let line = self.input.read()?;

        // Only a terminal echoes the Enter that ends the line.
        let was_echoed = line.is_some() && self.is_typed_at() && self.is_watched();
        if !was_echoed {
            self.say("")?;
        }
        match line {
            None => Ok(None),
            Some(Line::Text(text)) => Ok(Some(text)),
            Some(Line::TooLong) => {
                self.say(format!("That line is too long: the limit is {MAX_LINE} bytes."))?;
                Ok(Some(String::new()))
            }
        }
    }
}
