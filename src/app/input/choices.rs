//! Lists in which one row is selected, and settings that cycle through their values.

use crate::app::screens::state::Message;
use crate::app::{Action, Model, Situation, Target};

/// How many rows PageUp and PageDown move by.
const PAGE: usize = 20;

/// A long list's page is no taller than this, or its frame would dwarf a list of a few rows.
pub const MAX_LIST_PAGE_ROWS: u16 = 36;
/// The most rows of that page that the frame, the subheading and the caption take.
const ROWS_AROUND_A_LIST: usize = 6;

/// A direction in a list that wraps around.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
}

impl Step {
    /// Returns the index next to `index`, wrapping around in a list of `count` items.
    pub fn wrapping_index(self, index: usize, count: usize) -> usize {
        match self {
            Self::Previous => (index + count - 1) % count,
            Self::Next => (index + 1) % count,
        }
    }

    /// Returns the value next to `current`, or the first value if `current` is not among them.
    pub fn cycle<T: Copy + PartialEq>(self, values: &[T], current: T) -> T {
        match values.iter().position(|&value| value == current) {
            Some(index) => values[self.wrapping_index(index, values.len())],
            None => values[0],
        }
    }
}

/// A short list of labelled items, of which each screen has its own kind. It is never empty.
#[derive(Debug)]
pub struct Choices<T> {
    pub rows: Vec<Choice<T>>,
    /// The index of the selected row.
    pub index: usize,
}

#[derive(Debug)]
pub struct Choice<T> {
    pub item: T,
    pub label: &'static str,
}

impl<T: Copy + PartialEq> Choices<T> {
    /// Returns a list with its first row selected.
    pub fn new(rows: &[(T, &'static str)]) -> Self {
        Self { rows: rows.iter().map(|&(item, label)| Choice { item, label }).collect(), index: 0 }
    }

    pub fn push(&mut self, item: T, label: &'static str) {
        self.rows.push(Choice { item, label });
    }

    pub fn has(&self, item: T) -> bool {
        self.rows.iter().any(|row| row.item == item)
    }

    pub fn remove(&mut self, item: T) {
        self.rows.retain(|row| row.item != item);
    }

    /// Selects the row of an item or, if the list does not have it, the first row.
    pub fn select(&mut self, item: T) {
        self.index = self.rows.iter().position(|row| row.item == item).unwrap_or(0);
    }

    pub fn relabel(&mut self, item: T, label: &'static str) {
        if let Some(row) = self.rows.iter_mut().find(|row| row.item == item) {
            row.label = label;
        }
    }

    pub fn selected(&self) -> T {
        self.rows[self.index].item
    }

    /// Moves the selection as a key or a click asks, and returns its item if that was chosen.
    pub fn update(&mut self, message: &Message) -> Option<T> {
        self.index = selection_after(message, self.index, self.rows.len());
        chooses(message, self.index).then(|| self.selected())
    }
}

/// Returns the row that is selected after a message, in a list of `count` rows.
pub fn selection_after(message: &Message, index: usize, count: usize) -> usize {
    let Some(last) = count.checked_sub(1) else {
        return index;
    };
    if let Message::Click(Target::Row(row) | Target::Arrow(row, _)) = *message
        && row <= last
    {
        return row;
    }
    match message.action() {
        Some(Action::Up | Action::Previous) => Step::Previous.wrapping_index(index, count),
        Some(Action::Down | Action::Next) => Step::Next.wrapping_index(index, count),
        Some(Action::PageUp) => index.saturating_sub(PAGE),
        Some(Action::PageDown) => (index + PAGE).min(last),
        Some(Action::First) => 0,
        Some(Action::Last) => last,
        _ => index,
    }
}

/// Returns the situation on a screen whose list has `count` rows.
pub fn situation_with_list(count: usize, model: &Model) -> Situation {
    let rows_above_key_bar = model.window.rows.saturating_sub(1);
    let page_rows = rows_above_key_bar.min(MAX_LIST_PAGE_ROWS);
    let has_long_list = count + ROWS_AROUND_A_LIST > usize::from(page_rows);
    Situation { has_long_list, ..model.situation() }
}

/// Whether a message chooses the selected row, by a key or by a click on it.
pub fn chooses(message: &Message, selected: usize) -> bool {
    match *message {
        Message::Click(target) => target == Target::Row(selected),
        _ => message.action() == Some(Action::Choose),
    }
}
