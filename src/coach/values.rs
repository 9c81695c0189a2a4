//! What each square is worth, and which of those values are worth showing.

use std::cmp::Reverse;

use tictactoe::{Analysis, Game, Mark, Outcome, Square, Value};

use super::Chance;
use crate::text::words::describe_value;

/// How many moves are shown where there are too many to show them all.
pub const BEST_SHOWN: usize = 3;
/// More values than this would clutter the board.
const MOST_SHOWN: usize = 16;

/// What is known about one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveValue {
    /// The result is proven, and so is how soon it comes.
    Exact(Value),
    /// The mover's chance is an estimate, or a win or loss of unknown length.
    Chance(Chance),
    /// The search did not evaluate the move.
    Unknown,
}

/// A key that sorts moves from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    chance: Chance,
    tie_break: TieBreak,
}

/// What orders moves of equal chance, from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TieBreak {
    LosesIn { plies: u16 },
    NoLength,
    NotRated,
    WinsIn { plies: Reverse<u16> },
}

impl MoveValue {
    /// Returns what `analysis` knows of the move that `mover` could make on `square`.
    pub fn of(analysis: &Analysis, square: Square, mover: Mark) -> Self {
        if let Some(value) = analysis.value_of(square) {
            return Self::Exact(value);
        }
        match Chance::of_move(analysis, square, mover) {
            Some(chance) => Self::Chance(chance),
            None => Self::Unknown,
        }
    }

    pub fn chance(self, mover: Mark) -> Option<Chance> {
        match self {
            Self::Exact(value) => Some(Chance::proven(value.outcome(), mover)),
            Self::Chance(chance) => Some(chance),
            Self::Unknown => None,
        }
    }

    pub fn is_proven(self) -> bool {
        match self {
            Self::Exact(_) => true,
            Self::Chance(chance) => chance.is_proven(),
            Self::Unknown => false,
        }
    }

    /// Returns the move's sort key. A move that was not evaluated ranks just above those that are
    /// proven to lose.
    pub(super) fn sort_key(self, mover: Mark) -> SortKey {
        let tie_break = match self {
            Self::Exact(value) => match value.outcome() {
                Outcome::Win(winner) if winner == mover => {
                    TieBreak::WinsIn { plies: Reverse(value.plies()) }
                }
                Outcome::Win(_) => TieBreak::LosesIn { plies: value.plies() },
                Outcome::Draw => TieBreak::NoLength,
            },
            Self::Chance(_) => TieBreak::NoLength,
            Self::Unknown => TieBreak::NotRated,
        };
        SortKey { chance: self.chance(mover).unwrap_or(Chance::Loss), tie_break }
    }

    /// Returns the worth in words: `win in 2`, `forced loss`, `about 55%`.
    pub fn words(self, mover: Mark) -> String {
        match self {
            Self::Exact(value) => describe_value(value, mover),
            Self::Chance(Chance::Win) => "forced win".into(),
            Self::Chance(Chance::Draw) => "draw".into(),
            Self::Chance(Chance::Loss) => "forced loss".into(),
            Self::Chance(estimate @ Chance::Estimated(_)) => estimate.to_string(),
            Self::Unknown => "not proven".into(),
        }
    }
}

/// The worth of every legal move in one position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Values {
    pub mover: Mark,
    /// Every legal move, the best first. Equal moves are in reading order.
    pub moves: Vec<(Square, MoveValue)>,
}

impl Values {
    pub fn new(game: &Game, analysis: &Analysis) -> Self {
        let mover = game.mover_after(game.moves().len());
        let mut moves = Vec::new();
        for square in game.legal_moves() {
            moves.push((square, MoveValue::of(analysis, square, mover)));
        }
        moves.sort_by_key(|(_, worth)| Reverse(worth.sort_key(mover)));
        Self { mover, moves }
    }

    /// Returns the worth of one square, which is unknown if the square is not among the moves.
    pub fn of(&self, square: Square) -> MoveValue {
        let found = self.moves.iter().find(|&&(listed, _)| listed == square);
        found.map_or(MoveValue::Unknown, |&(_, worth)| worth)
    }

    pub fn are_all_proven(&self) -> bool {
        self.moves.iter().all(|(_, worth)| worth.is_proven())
    }

    /// Counts the moves that are not proven to lose, provided that they are few enough to show and
    /// at most a third of all. They come first in `moves`.
    pub fn survivors(&self) -> Option<usize> {
        let may_survive = |worth: MoveValue| worth.chance(self.mover) != Some(Chance::Loss);
        let count = self.moves.iter().filter(|&&(_, worth)| may_survive(worth)).count();
        let are_few = count <= MOST_SHOWN && 3 * count <= self.moves.len();
        are_few.then_some(count)
    }

    /// Returns the moves to write on the board: all that are evaluated, if the moves are few;
    /// otherwise the [survivors](Self::survivors), or else the best few.
    pub fn shown(&self) -> Vec<(Square, MoveValue)> {
        let rated = self.moves.iter().copied().filter(|&(_, worth)| worth != MoveValue::Unknown);
        if self.moves.len() <= MOST_SHOWN {
            return rated.collect();
        }
        match self.survivors() {
            Some(count) if count > 0 => self.moves[..count].to_vec(),
            _ => rated.take(BEST_SHOWN).collect(),
        }
    }
}
