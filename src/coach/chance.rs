//! An expected score, which is either proven or a guess.

use std::fmt;

use tictactoe::{Mark, Outcome};

/// From 0 to 1, a draw being a half. As in the library, only a proof is exactly 0, 0.5 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u16);

const WHOLE: u16 = 10_000;

impl Chance {
    pub const LOSS: Self = Self(0);
    pub const DRAW: Self = Self(WHOLE / 2);
    pub const WIN: Self = Self(WHOLE);

    pub fn new(score: f64) -> Self {
        Self((score * f64::from(WHOLE) + 0.5) as u16)
    }

    pub fn of(outcome: Outcome, mark: Mark) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == mark => Self::WIN,
            Outcome::Win(_) => Self::LOSS,
            Outcome::Draw => Self::DRAW,
        }
    }

    pub fn score(self) -> f64 {
        f64::from(self.0) / f64::from(WHOLE)
    }

    pub fn is_proven(self) -> bool {
        self.0.is_multiple_of(WHOLE / 2)
    }

    /// The opponent's.
    pub fn flipped(self) -> Self {
        Self(WHOLE - self.0)
    }

    /// Turns X's chance into `mark`'s, and back.
    pub fn for_side(self, mark: Mark) -> Self {
        if mark == Mark::X { self } else { self.flipped() }
    }

    /// The nearest that claims no proof.
    pub fn as_estimate(self) -> Self {
        Self((self.0 + u16::from(self.is_proven())).min(WHOLE - 1))
    }

    /// An estimate is never 0 or 100.
    pub fn percent(self) -> u16 {
        let percent = (self.0 + 50) / 100;
        if self.is_proven() { percent } else { percent.clamp(1, 99) }
    }
}

/// A proof is a word, and an estimate a number: `a draw`, `about 55%`. The short form is `~55%`.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lead, word) = match *self {
            Self::WIN => ("a ", "win".into()),
            Self::DRAW => ("a ", "draw".into()),
            Self::LOSS => ("a ", "loss".into()),
            _ if f.alternate() => ("", format!("~{}%", self.percent())),
            _ => ("about ", format!("{}%", self.percent())),
        };
        f.pad(&format!("{}{word}", if f.alternate() { "" } else { lead }))
    }
}
