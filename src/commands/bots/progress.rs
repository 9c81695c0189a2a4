//! A match's progress bar. It is drawn on standard error, and only if that is a terminal.

use std::io::{self, IsTerminal, Write};

use crate::bots::MatchTally;
use crate::text::words::results;

const BAR_COLUMNS: u64 = 20;

pub struct ProgressBar {
    games: u64,
    is_terminal: bool,
    /// The length of the line that is on the screen.
    columns_drawn: usize,
}

impl ProgressBar {
    pub fn new(games: u64) -> Self {
        Self { games, is_terminal: io::stderr().is_terminal(), columns_drawn: 0 }
    }

    /// Draws over the last line, which is never longer than this one.
    pub fn show(&mut self, tally: &MatchTally) {
        let played = tally.results.games();
        let bar: String = (0..BAR_COLUMNS)
            .map(|column| if column < played * BAR_COLUMNS / self.games { '#' } else { '.' })
            .collect();
        let line = format!("[{bar}] {played} of {}: A {}", self.games, results(tally.results));
        self.columns_drawn = line.len();
        self.draw(&format!("\r{line}"));
    }

    pub fn clear(&self) {
        // A terminal echoes Ctrl-C after the line, and that is wiped too.
        let blank = " ".repeat(self.columns_drawn + "^C".len());
        self.draw(&format!("\r{blank}\r"));
    }

    fn draw(&self, text: &str) {
        if self.is_terminal {
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }
}
