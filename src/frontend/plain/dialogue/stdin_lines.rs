//! Standard input, as lines that can be waited for until a deadline.
//!
//! A read cannot be given a timeout on every system, so the reading is done on a thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::text::line_reader::{Line, LineReader};

/// The result of waiting for a line.
pub enum ReadOutcome<T> {
    Line(T),
    EndOfInput,
    /// The deadline came first.
    TimeUp,
}

pub struct StdinLines {
    /// The thread reads only when it is asked to, so that it takes no line meant for the shell.
    asks: Sender<()>,
    answers: Receiver<io::Result<Option<Line>>>,
    is_reading: bool,
}

impl StdinLines {
    pub fn new() -> io::Result<Self> {
        let (asks, asked) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        thread::Builder::new().name("input".into()).spawn(move || {
            let mut lines = LineReader::new(io::stdin());
            for () in asked {
                // Sending fails only once the `StdinLines` has been dropped, and that ends the loop
                // too.
                let _ = answer.send(lines.read());
            }
        })?;
        Ok(Self { asks, answers, is_reading: false })
    }

    /// Waits for the next line. A line that misses the deadline is kept for the next call.
    pub fn next_line(&mut self, deadline: Option<Instant>) -> io::Result<ReadOutcome<Line>> {
        if !self.is_reading {
            self.asks.send(()).map_err(io::Error::other)?;
            self.is_reading = true;
        }

        let timeout = match deadline {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        };
        let line = match self.answers.recv_timeout(timeout) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(ReadOutcome::TimeUp),
            Err(error) => return Err(io::Error::other(error)),
        };
        self.is_reading = false;
        Ok(line?.map_or(ReadOutcome::EndOfInput, ReadOutcome::Line))
    }
}
