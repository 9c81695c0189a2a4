//! The input of every widget, [`View`], and the click targets that it outputs, [`Targets`].

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::phrase::Phrase;
use super::theme::Theme;
use crate::app::{Model, Target};
use crate::text::words::printable;

/// What there is to draw, and the theme to draw it in.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub model: &'a Model,
    pub theme: Theme,
}

impl View<'_> {
    /// Returns the oldest notice that the player has yet to dismiss.
    pub fn notice(self) -> Option<Phrase> {
        let notice = self.model.notices.front()?;
        Some(Phrase::new(printable(notice)).styled(Style::new().bold()))
    }
}

/// Where things are in a frame. Every stateful widget here has this as its state, and fills it in
/// as it draws.
#[derive(Debug, Default)]
pub struct Targets {
    /// Where the terminal's own cursor rests, for screen readers and magnifiers to follow.
    pub cursor: Position,
    /// The areas that can be clicked. Where two overlap, the earlier one counts.
    pub clickable: Vec<(Rect, Target)>,
}

impl Targets {
    /// Makes an area clickable.
    pub fn add(&mut self, area: Rect, target: Target) {
        self.clickable.push((area, target));
    }

    /// Returns what a click at this position hits.
    pub fn at(&self, position: Position) -> Option<Target> {
        let (_, target) = self.clickable.iter().find(|(area, _)| area.contains(position))?;
        Some(*target)
    }
}
