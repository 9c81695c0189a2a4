//! An [`Agenda`] is what concerns one visitor at a club, wherever they are in the game.

use super::{SlowGameId, TableId};
use crate::play::Name;

/// The club sends a visitor their agenda whenever it changes.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Agenda {
    pub table: Option<KeptTable>,
    /// The slow game that their table has become while they were elsewhere, and their opponent.
    pub joined_game: Option<(SlowGameId, Name)>,
}

/// A table that is kept for a visitor while they do something else.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptTable {
    pub id: TableId,
    /// Who has sat down there, and waits for them.
    pub opponent: Option<Name>,
}
