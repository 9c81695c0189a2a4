//! What each square is worth, and which of that is worth showing.

use std::cmp::Reverse;

use tictactoe::{Analysis, Game, Mark, Outcome, Square, Value};

use super::Chance;
use crate::text::words::prospect;

pub const BEST_SHOWN: usize = 3;
/// More values than this on one board cannot be read.
const READABLE: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// Proven, with how soon.
    Exact(Value),
    Chance(Chance),
    Unknown,
}

impl Worth {
    pub fn of(analysis: &Analysis, square: Square) -> Self {
        let chance = || analysis.chance_of(square).map(Chance::new).map(Self::Chance);
        analysis.value_of(square).map(Self::Exact).or_else(chance).unwrap_or(Self::Unknown)
    }

    pub fn chance(self, mover: Mark) -> Option<Chance> {
        match self {
            Self::Exact(value) => Some(Chance::of(value.outcome(), mover)),
            Self::Chance(chance) => Some(chance),
            Self::Unknown => None,
        }
    }

    /// The higher the better. What is not known stands just above what is known to lose.
    pub fn merit(self, mover: Mark) -> (Chance, i32) {
        let speed = match self {
            Self::Exact(value) if value.outcome() == Outcome::Win(mover) => {
                1000 - i32::from(value.plies())
            }
            Self::Exact(value) if value.outcome() != Outcome::Draw => {
                i32::from(value.plies()) - 1000
            }
            Self::Unknown => 1,
            _ => 0,
        };
        (self.chance(mover).unwrap_or(Chance::LOSS), speed)
    }

    /// `win in 2`, `forced loss`, `about 55%`.
    pub fn words(self, mover: Mark) -> String {
        match self {
            Self::Exact(value) => prospect(value, mover),
            Self::Chance(chance @ (Chance::WIN | Chance::LOSS)) => format!("forced {chance:#}"),
            Self::Chance(Chance::DRAW) => "draw".into(),
            Self::Chance(chance) => chance.to_string(),
            Self::Unknown => "not proven".into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Values {
    pub mover: Mark,
    /// Every legal move, the best first.
    pub moves: Vec<(Square, Worth)>,
}

impl Values {
    pub fn new(game: &Game, analysis: &Analysis) -> Self {
        let mover = game.to_move().unwrap_or(Mark::X);
        let mut moves = Vec::from_iter(game.legal_moves().map(|at| (at, Worth::of(analysis, at))));
        moves.sort_by_key(|(_, worth)| Reverse(worth.merit(mover)));
        Self { mover, moves }
    }

    pub fn of(&self, square: Square) -> Worth {
        self.moves
            .iter()
            .find(|(each, _)| *each == square)
            .map_or(Worth::Unknown, |&(_, worth)| worth)
    }

    pub fn are_all_proven(&self) -> bool {
        self.moves.iter().all(|(_, worth)| worth.chance(self.mover).is_some_and(Chance::is_proven))
    }

    /// Where nearly everything loses, the number of moves that are not known to. They come first.
    pub fn survivors(&self) -> Option<usize> {
        let may_survive = |(_, worth): &&(_, Worth)| worth.chance(self.mover) != Some(Chance::LOSS);
        let count = self.moves.iter().filter(may_survive).count();
        (count <= READABLE && 3 * count <= self.moves.len()).then_some(count)
    }

    /// All that is known, if that can be read. Otherwise the survivors, or else the best few.
    pub fn shown(&self) -> Vec<(Square, Worth)> {
        let known = self.moves.iter().copied().filter(|&(_, worth)| worth != Worth::Unknown);
        match self.survivors() {
            _ if self.moves.len() <= READABLE => known.collect(),
            Some(count @ 1..) => self.moves[..count].into(),
            _ => known.take(BEST_SHOWN).collect(),
        }
    }
}
