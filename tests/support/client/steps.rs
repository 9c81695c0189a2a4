//! What a visitor does with a [`Client`], as named steps.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::timeout;

use super::super::keys::{DOWN, ENTER, RIGHT, TYPE_A_SQUARE, UNDO};
use super::Client;

/// The prefix of the selected row of a list.
const MARKER: &str = "> ";
const CODE_LENGTH: usize = "kx7m-4qwp-e9ta".len();

impl Client {
    /// Types a square's name, and Enter. The step does not wait for the mark.
    pub async fn place(&self, square: &str) {
        self.send(&format!("{TYPE_A_SQUARE}{square}{ENTER}")).await;
    }

    /// Sends the text as a bracketed paste.
    pub async fn paste(&self, text: &str) {
        self.send(&format!("\x1b[200~{text}\x1b[201~")).await;
    }

    /// Waits for a list with a row that starts with `label`, and moves down to that row.
    pub async fn select(&mut self, label: &str) {
        self.wait_for(label).await;
        self.step_until(DOWN, |row| row.starts_with(label)).await;
    }

    /// Selects a row of a list, and presses Enter.
    pub async fn choose(&mut self, label: &str) {
        self.select(label).await;
        self.send(ENTER).await;
    }

    /// Selects the row of a setting, and steps it to `value`.
    pub async fn set(&mut self, label: &str, value: &str) {
        self.select(label).await;
        let shown = format!("< {value} >");
        self.step_until(RIGHT, |row| row.contains(&shown)).await;
    }

    /// Goes from a club's menu to its lobby.
    pub async fn go_to_lobby(&mut self) {
        self.choose("Play someone").await;
        self.wait_for("Open a private table").await;
    }

    /// Types a code in the lobby.
    pub async fn enter_code(&mut self, code: &str) {
        self.choose("Enter a code").await;
        self.send(&format!("{code}{ENTER}")).await;
    }

    /// Waits for a label, such as `Seat code: `, and returns the code that follows it.
    pub async fn code_after(&mut self, label: &str) -> String {
        self.wait_for(label).await;
        let text = self.text();
        let (_, rest) = text.split_once(label).unwrap();
        rest[..CODE_LENGTH].into()
    }

    /// Sends keys, clicks and garbage as fast as the server reads them, until `is_over` is set.
    pub async fn flood(&mut self, is_over: &AtomicBool) {
        let cursor_moves = "wasd";
        let click = "\x1b[<0;1;1M";
        let garbage = "\x1b[9;9;9zxxxx";
        let burst = [cursor_moves, click, garbage, UNDO].concat().repeat(200);
        while !is_over.load(Ordering::Relaxed) {
            self.send(&burst).await;
            // The frames are read and discarded, so that the server goes on drawing them.
            while let Ok(Some(_)) = timeout(Duration::ZERO, self.channel.wait()).await {}
        }
    }

    /// Presses `key` until the selected row is the wanted one, waiting for each press to show.
    async fn step_until(&mut self, key: &str, is_wanted: impl Fn(&str) -> bool) {
        /// No list that is stepped through is this long, so the selection must be wrapping around.
        const MOST_PRESSES: usize = 100;

        let mut pressed_on = None;
        for _ in 0..MOST_PRESSES {
            let has_moved = |client: &Self| {
                let row = client.selected_row();
                row.is_some() && row != pressed_on
            };
            self.wait_until("newly selected row", has_moved).await;
            let row = self.selected_row().unwrap();
            if is_wanted(&row) {
                return;
            }
            self.send(key).await;
            pressed_on = Some(row);
        }
        panic!("the wanted row is never selected on:\n{}", self.text());
    }

    /// The text of the selected row. The cursor rests on that row's marker once a frame is whole.
    pub fn selected_row(&self) -> Option<String> {
        let (row, column) = self.screen().cursor_position();
        let (_, columns) = self.screen().size();
        let from_cursor = self.screen().contents_between(row, column, row, columns.get());
        from_cursor.strip_prefix(MARKER).map(String::from)
    }
}
