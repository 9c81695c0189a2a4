//! What a player does at a [`Terminal`], as named steps.

use super::Terminal;
use super::keys::{CTRL_L, DOWN, ENTER, RIGHT, TYPE_A_SQUARE};
use super::terminal::TIMEOUT;

/// The prefix of the selected row of a list.
const MARKER: &str = "> ";
const CLEAR_SCREEN: &[u8] = b"\x1b[2J";

impl Terminal {
    /// Places a mark on each square in turn, on the full screen. The step does not wait, so against
    /// a CPU or a friend, give it one square at a time.
    pub fn place(&mut self, squares: &[&str]) -> &mut Self {
        for square in squares {
            self.send(&format!("{TYPE_A_SQUARE}{square}{ENTER}"));
        }
        self
    }

    /// Types the text and then Enter.
    pub fn type_line(&mut self, line: &str) -> &mut Self {
        self.send(&format!("{line}{ENTER}"))
    }

    pub fn type_lines(&mut self, lines: &[&str]) -> &mut Self {
        for line in lines {
            self.type_line(line);
        }
        self
    }

    /// Sends the text as a bracketed paste.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Presses and releases the left button over a cell. Columns and rows count from 0.
    pub fn click(&mut self, (column, row): (u16, u16)) -> &mut Self {
        let report = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.send(&format!("{report}M{report}m"))
    }

    /// Waits for a list with a row that starts with `label`, and moves down to that row.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        self.wait_for(label).catch_up();
        self.step_until(DOWN, label, |row| row.starts_with(label))
    }

    /// Selects a row of a list, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).send(ENTER)
    }

    /// Chooses a row of the Result screen, and waits for the text that follows. That screen ignores
    /// Enter for its first moments, so that a double tap on the last move cannot skip it.
    #[track_caller]
    pub fn choose_after_game(&mut self, label: &str, text: &str) -> &mut Self {
        self.select(label).press_until(ENTER, text)
    }

    /// Selects the row of a setting, and steps it to `value`.
    #[track_caller]
    pub fn set(&mut self, label: &str, value: &str) -> &mut Self {
        let shown = format!("< {value} >");
        self.select(label).step_until(RIGHT, &shown, |row| row.contains(&shown))
    }

    /// Waits until a player's card shows this many wins, at the end of the row with their name.
    #[track_caller]
    pub fn wait_for_wins(&mut self, name: &str, wins: u64) -> &mut Self {
        let is_their_row = |row: &str| row.contains(name) && row.ends_with(&format!("  {wins} │"));
        self.wait_until(&format!("{wins} wins for {name}"), |terminal| {
            terminal.text().lines().map(str::trim_end).any(is_their_row)
        })
    }

    /// Repeats a key that the game may ignore at first, until `text` shows.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |terminal| {
            terminal.shows(text) || terminal.send(key).catch_up().shows(text)
        })
    }

    /// Waits until the game has read every key sent so far, and has drawn what came of them. The
    /// step asks for a repaint, which the game can only give after the keys before it.
    #[track_caller]
    pub fn catch_up(&mut self) -> &mut Self {
        self.begin_repaint().wait_until("whole frame", |terminal| terminal.has_whole_frame())
    }

    /// Asks for a repaint, and reads only its first few bytes.
    #[track_caller]
    pub fn begin_repaint(&mut self) -> &mut Self {
        const FEW_BYTES: usize = 256;

        let already_read = self.output.len();
        self.send(CTRL_L);
        while !clears_screen(&self.output[already_read..]) {
            assert!(self.read_at_most(FEW_BYTES, TIMEOUT), "no repaint of:\n{}", self.text());
        }
        self
    }

    /// Whether a frame that began on a blank screen is complete. A frame is drawn from the top
    /// down to the key bar on the bottom row, and then puts the cursor somewhere above that.
    pub(super) fn has_whole_frame(&self) -> bool {
        let (rows, columns) = self.screen().size();
        let bottom_row = rows.get() - 1;
        let key_bar = self.screen().contents_between(bottom_row, 0, bottom_row, columns.get());
        let (cursor_row, _) = self.screen().cursor_position();
        !key_bar.trim().is_empty() && cursor_row < bottom_row
    }

    /// Presses `key` until the selected row is the wanted one, waiting for each press to show.
    #[track_caller]
    fn step_until(&mut self, key: &str, what: &str, is_wanted: impl Fn(&str) -> bool) -> &mut Self {
        let mut pressed_on = None;
        self.wait_until(&format!("selected row with {what:?}"), |terminal| {
            let Some(row) = terminal.selected_row() else {
                return false;
            };
            if is_wanted(&row) {
                return true;
            }
            if pressed_on.as_ref() != Some(&row) {
                terminal.send(key);
                pressed_on = Some(row);
            }
            false
        })
    }

    /// The text of the selected row. The cursor rests on that row's marker once a frame is whole.
    fn selected_row(&self) -> Option<String> {
        let (row, column) = self.screen().cursor_position();
        let (_, columns) = self.screen().size();
        let from_cursor = self.screen().contents_between(row, column, row, columns.get());
        from_cursor.strip_prefix(MARKER).map(String::from)
    }
}

fn clears_screen(output: &[u8]) -> bool {
    output.windows(CLEAR_SCREEN.len()).any(|bytes| bytes == CLEAR_SCREEN)
}
