//! The kinds of mistake that a lesson can mend, and how they are found in a player's games.
//!
//! A move is blamed only for what the board proves, and only in a game that the player did not win.
//! So many mistakes go uncounted, but none is imagined.

mod in_a_row;
#[cfg(test)]
mod tests;
mod threats;
mod ultimate;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tictactoe::Rules;

use crate::play::{GameRecord, Seat};
use crate::text::words::Wording;
use threats::ThreatSearch;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// The player could have completed a line, of marks or of small boards, and did not.
    MissedWin,
    /// The player left a line that needed one more mark.
    MissedBlock,
    /// The player could have made two threats at once, such as an open four or a four-three.
    MissedFork,
    /// The player let the opponent do so, as by leaving an open three.
    AllowedFork,
    /// In Ultimate, the player sent the opponent to a small board that the opponent could win.
    GaveBoardAway,
    /// In Ultimate, the player sent the opponent to a closed board, which is a free choice.
    GaveFreeChoice,
    /// In renju, X let O make a four whose block was forbidden.
    CaughtByFoul,
}

impl MistakeKind {
    /// Whether mistakes have kinds on this board. In misere, lines and forks do not win.
    pub fn exists_on(rules: Rules) -> bool {
        rules != Rules::MISERE
    }

    /// Says what the player did.
    pub fn wording(self) -> Wording {
        match self {
            Self::MissedWin => Wording::new("You missed a winning move", "Missed wins"),
            Self::MissedBlock => Wording::new("You left a line unblocked", "Missed blocks"),
            Self::MissedFork => Wording::new("You missed a fork", "Missed forks"),
            Self::AllowedFork => Wording::new("You allowed a fork", "Allowed forks"),
            Self::GaveBoardAway => Wording::new("You gave a small board away", "Boards given away"),
            Self::GaveFreeChoice => {
                Wording::new("You gave a costly free choice", "Free choices given")
            }
            Self::CaughtByFoul => {
                Wording::new("You let O trap you with a foul", "Trapped by fouls")
            }
        }
    }
}

/// How often the player made each kind of mistake in some games.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Mistakes {
    counts: BTreeMap<MistakeKind, u64>,
}

impl Mistakes {
    /// Counts the mistakes of the player in the first seat. The answer is the same on any machine.
    pub fn in_games(games: &[GameRecord]) -> Self {
        let mut counts = BTreeMap::new();
        for (_, kind) in games.iter().flat_map(mistakes_in) {
            *counts.entry(kind).or_default() += 1;
        }
        Self { counts }
    }

    /// Returns the commonest kind and its count. A tie goes to the more basic kind.
    pub fn commonest(&self) -> Option<(MistakeKind, u64)> {
        let (&kind, &count) = self.counts.iter().min_by_key(|&(_, count)| Reverse(count))?;
        Some((kind, count))
    }
}

/// Returns the index and the kind of each mistake of the player in the first seat, the last first.
fn mistakes_in(record: &GameRecord) -> Vec<(usize, MistakeKind)> {
    let game = &record.game;
    let rules = game.rules();
    if record.winner() == Some(Seat::First) || !MistakeKind::exists_on(rules) {
        return Vec::new();
    }

    // The last moves matter most, so they come first in case the search reaches its limit.
    let indexes = (record.opening_stones()..game.moves().len()).rev();
    let own_moves = indexes.filter(|&index| game.mover_after(index) == record.first_mark);
    if rules.small_board_side().is_some() {
        return own_moves
            .filter_map(|index| Some((index, ultimate::mistake_at(game, index)?)))
            .collect();
    }
    let search = ThreatSearch::new(rules);
    own_moves
        .filter_map(|index| Some((index, in_a_row::mistake_at(game, index, &search)?)))
        .collect()
}
