//! A list with one row selected. Each screen brings its own kind of row.

use super::state::Message;
use super::{Action, Step, Target};

pub trait Row: Copy {
    fn label(self) -> &'static str;
}

/// Never empty.
#[derive(Debug)]
pub struct Choices<T> {
    pub rows: Vec<T>,
    pub index: usize,
}

impl<T: Row> Choices<T> {
    pub fn new(rows: impl IntoIterator<Item = T>) -> Self {
        Self { rows: Vec::from_iter(rows), index: 0 }
    }

    pub fn selected(&self) -> T {
        self.rows[self.index]
    }

    /// Moves the selection, and returns the row if it was chosen.
    pub(super) fn update(&mut self, message: &Message) -> Option<T> {
        let count = self.rows.len();
        self.index = match (message, message.action()) {
            (&Message::Click(Target::Row(row) | Target::Arrow(row, _)), _) if row < count => row,
            (_, Some(Action::Up | Action::Previous)) => Step::Previous.beside(self.index, count),
            (_, Some(Action::Down | Action::Next)) => Step::Next.beside(self.index, count),
            _ => self.index,
        };
        let is_clicked = matches!(*message, Message::Click(Target::Row(row)) if row == self.index);
        (is_clicked || message.action() == Some(Action::Choose)).then(|| self.selected())
    }
}
