//! A progress bar. It is drawn on standard error, and only if that is a terminal.

use std::io::{self, IsTerminal, Write};

use unicode_width::UnicodeWidthStr;

use crate::text::words::padded;

const BAR_COLUMNS: u64 = 20;

pub struct ProgressBar {
    games: u64,
    is_terminal: bool,
    /// The width of the line that is on the screen.
    columns_drawn: usize,
}

impl ProgressBar {
    pub fn new(games: u64) -> Self {
        Self { games, is_terminal: io::stderr().is_terminal(), columns_drawn: 0 }
    }

    /// Shows how many games have been played, and then a few words on how things stand.
    pub fn show(&mut self, played: u64, remark: &str) {
        let bar: String = (0..BAR_COLUMNS)
            .map(|column| if column < played * BAR_COLUMNS / self.games { '#' } else { '.' })
            .collect();
        let line = format!("[{bar}] {played} of {}: {remark}", self.games);
        let line = padded(line, self.columns_drawn);
        self.columns_drawn = line.width();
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
