//! A list with one row selected. Each screen brings its own kind of row.

use super::state::Message;
use super::{Action, Step, Target};

const PAGE: usize = 20;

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
        select(&mut self.index, self.rows.len(), message).then(|| self.selected())
    }
}

/// Moves a selection among `count` rows, and says whether the row was chosen.
pub(super) fn select(index: &mut usize, count: usize, message: &Message) -> bool {
    *index = match (message, message.action()) {
        _ if count == 0 => return false,
        (&Message::Click(Target::Row(row) | Target::Arrow(row, _)), _) if row < count => row,
        (_, Some(Action::Up | Action::Previous)) => Step::Previous.beside(*index, count),
        (_, Some(Action::Down | Action::Next)) => Step::Next.beside(*index, count),
        (_, Some(Action::PageUp)) => index.saturating_sub(PAGE),
        (_, Some(Action::PageDown)) => (*index + PAGE).min(count - 1),
        (_, Some(Action::First)) => 0,
        (_, Some(Action::Last)) => count - 1,
        _ => *index,
    };
    let is_clicked = matches!(*message, Message::Click(Target::Row(row)) if row == *index);
    is_clicked || message.action() == Some(Action::Choose)
}

/// The first value, if `current` is not among them.
pub(super) fn neighbour<T: Copy + PartialEq>(values: &[T], current: T, step: Step) -> T {
    let index = values.iter().position(|&value| value == current);
    values[index.map_or(0, |index| step.beside(index, values.len()))]
}
