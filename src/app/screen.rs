//! The four states, each with the data that only it needs.

use std::fmt;
use std::time::Instant;

use super::Item;
use crate::coach::{Advice, Review};
use crate::play::Refusal;
use crate::text::notation::Mistyped;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    Menu { selected: Item },
    Help { page: usize, back: Box<Screen> },
    Playing(Playing),
    Result(Ending),
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Playing {
    pub mode: Mode,
    /// Why the last key was refused.
    pub refusal: Option<Complaint>,
    /// About the position on the board, once it has been asked for and worked out.
    pub advice: Option<Advice>,
    pub wants_tip: bool,
    pub wants_values: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Complaint {
    Refused(Refusal),
    Mistyped(Mistyped),
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Mistyped(mistyped) => mistyped.fmt(f),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub enum Mode {
    #[default]
    Board,
    Typing(String),
    Paused {
        selected: Item,
    },
    Leaving {
        selected: Item,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub since: Instant,
    pub stage: Stage,
    /// Once it has been asked for and worked out.
    pub review: Option<Review>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Choices { selected: Item },
    Review { step: usize },
    Leaving { selected: Item },
}

impl Screen {
    /// The selected row, where the screen shows a list.
    pub fn selected(&self) -> Option<Item> {
        match self {
            Self::Menu { selected }
            | Self::Playing(Playing {
                mode: Mode::Paused { selected } | Mode::Leaving { selected },
                ..
            })
            | Self::Result(Ending {
                stage: Stage::Choices { selected } | Stage::Leaving { selected },
                ..
            }) => Some(*selected),
            _ => None,
        }
    }

    pub(super) fn select(&mut self, item: Item) {
        if let Self::Menu { selected }
        | Self::Playing(Playing {
            mode: Mode::Paused { selected } | Mode::Leaving { selected },
            ..
        })
        | Self::Result(Ending {
            stage: Stage::Choices { selected } | Stage::Leaving { selected },
            ..
        }) = self
        {
            *selected = item;
        }
    }

    /// This screen or, under Help, the one that it returns to.
    pub fn beneath_help(&self) -> &Self {
        if let Self::Help { back, .. } = self { back } else { self }
    }

    pub(super) fn beneath_help_mut(&mut self) -> &mut Self {
        if let Self::Help { back, .. } = self { back } else { self }
    }
}
