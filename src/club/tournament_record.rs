//! A tournament as the club keeps it, with its table.

use super::arena::ranked;
use super::{Entrant, TournamentInfo};
use crate::play::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TournamentRecord {
    pub info: TournamentInfo,
    /// Whether games may still be added to the table.
    pub is_running: bool,
    /// The table, the best first.
    pub rows: Vec<TableRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableRow {
    pub rank: usize,
    /// A member who has been removed or banned has no name.
    pub name: Option<Name>,
    pub entrant: Entrant,
}

impl TournamentRecord {
    pub fn new(
        info: TournamentInfo,
        is_running: bool,
        entrants: Vec<(Option<Name>, Entrant)>,
    ) -> Self {
        let rows = ranked(entrants).into_iter();
        let rows = rows.map(|(rank, name, entrant)| TableRow { rank, name, entrant }).collect();
        Self { info, is_running, rows }
    }

    /// Counts the games. Each is in the scores of two entrants.
    pub fn game_count(&self) -> u64 {
        self.rows.iter().map(|row| row.entrant.score.games()).sum::<u64>().div_ceil(2)
    }
}

impl TableRow {
    pub fn shown_name(&self) -> String {
        name_in_table(self.name.as_ref())
    }
}

/// Returns what a tournament's table calls an entrant, who may have been removed or banned.
pub(super) fn name_in_table(name: Option<&Name>) -> String {
    name.map_or("(removed)".to_owned(), Name::to_string)
}
