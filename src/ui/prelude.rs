//! What nearly every widget needs.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::prelude::*;

pub use super::layout::{GameLayout, centred};
pub use super::phrase::Phrase;
pub use super::theme::Theme;
pub use super::view::{Targets, View};
pub use crate::app::{Model, Target};
