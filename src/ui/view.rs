//! What every widget is given, and what it gives back.

use ratatui::layout::{Position, Rect};

use super::Theme;
use super::phrase::Phrase;
use crate::app::{Model, Target};
use crate::text::words::printable;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub model: &'a Model,
    pub theme: Theme,
}

impl View<'_> {
    pub fn notice(self) -> Option<Phrase> {
        let notice = self.model.notices.front()?;
        Some(Phrase::new(printable(notice)).styled(self.theme.accent()))
    }
}

/// Where things are in a frame. It is the state of every stateful widget here.
#[derive(Debug, Default)]
pub struct Targets {
    /// Where the terminal's own cursor rests, for screen readers and magnifiers to follow.
    pub cursor: Position,
    /// Where they overlap, the first counts.
    pub clickable: Vec<(Rect, Target)>,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Target> {
        self.clickable.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}
