//! A list with one row selected. Each screen brings its own kind of row.

use super::state::Message;
use super::{Action, Step, Target};

/// Never empty.
#[derive(Debug)]
pub struct Choices<T> {
    /// Each with its label.
    pub rows: Vec<(T, &'static str)>,
    pub index: usize,
}

impl<T: Copy + PartialEq> Choices<T> {
    pub fn new(rows: &[(T, &'static str)]) -> Self {
        Self { rows: rows.into(), index: 0 }
    }

    pub fn only_if(mut self, row: T, is_offered: bool) -> Self {
        self.rows.retain(|(each, _)| *each != row || is_offered);
        self
    }

    pub fn selected(&self) -> T {
        self.rows[self.index].0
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
