//! A player's expected score, which is either a proven result or an estimate.

use std::cmp::Ordering;
use std::fmt;

use tictactoe::{Analysis, Mark, Outcome, Square};

/// Chances are counted in ten-thousandths of a win, so that they can be compared exactly.
const WIN: u16 = 10_000;
const DRAW: u16 = WIN / 2;
const LOSS: u16 = 0;

/// The least distance between an estimate and a proven result. JSON gives both as plain numbers,
/// and at this distance they still differ when they are rounded to three places.
const GAP: u16 = 10;

/// A player whose chance is this or less is taken to have no hope left.
const HOPELESS: u16 = WIN / 10;

/// What one player can expect of a game. Chances are ordered from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chance {
    /// The player is proven to win.
    Win,
    /// The game is proven to be drawn.
    Draw,
    /// The player is proven to lose.
    Loss,
    /// Nothing is proven.
    Estimated(Estimate),
}

/// A search's estimate of an expected score. No estimate has the number of a proven result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Estimate(u16);

impl Estimate {
    /// Returns the estimate that is nearest to this number of ten-thousandths.
    fn nearest_to(ten_thousandths: u16) -> Self {
        if ten_thousandths >= DRAW {
            Self(ten_thousandths.clamp(DRAW + GAP, WIN - GAP))
        } else {
            Self(ten_thousandths.clamp(LOSS + GAP, DRAW - GAP))
        }
    }
}

impl Chance {
    /// Returns the chance of `mark` in a game that is proven to end in `outcome`.
    pub fn proven(outcome: Outcome, mark: Mark) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == mark => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }

    /// Returns the chance of `mover` in the position that was analyzed.
    pub fn of_position(analysis: &Analysis, mover: Mark) -> Option<Self> {
        let fraction = analysis.chance()?;
        let chance = match (analysis.value(), analysis.forced()) {
            (Some(value), _) => Self::proven(value.outcome(), mover),
            (None, Some(forced)) => Self::proven(Outcome::Win(forced.winner()), mover),
            (None, None) => Self::estimated(fraction),
        };
        Some(chance)
    }

    /// Returns the chance of `mover` after playing on `square` in the position that was analyzed.
    pub fn of_move(analysis: &Analysis, square: Square, mover: Mark) -> Option<Self> {
        if let Some(value) = analysis.value_of(square) {
            return Some(Self::proven(value.outcome(), mover));
        }
        // A move has no value if its win or loss is proven but its length is not. The library
        // reports such a proof only as a chance of exactly 1 or 0, which no estimate ever is.
        let chance = match analysis.chance_of(square)? {
            1.0 => Self::Win,
            0.0 => Self::Loss,
            fraction => Self::estimated(fraction),
        };
        Some(chance)
    }

    /// Converts a `fraction` from 0 to 1 to an estimate. Even 0, 0.5 and 1 do not become proofs.
    pub(super) fn estimated(fraction: f64) -> Self {
        let ten_thousandths = (fraction * f64::from(WIN)).round() as u16;
        Self::Estimated(Estimate::nearest_to(ten_thousandths))
    }

    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Estimated(_))
    }

    /// Whether the game is lost, or so nearly that it is unlikely to be saved.
    pub fn is_hopeless(self) -> bool {
        self.ten_thousandths() <= HOPELESS
    }

    /// Returns the nearest chance that is an estimate.
    pub fn as_estimate(self) -> Self {
        Self::Estimated(Estimate::nearest_to(self.ten_thousandths()))
    }

    /// Returns the opponent's chance.
    pub fn flipped(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
            Self::Estimated(Estimate(ten_thousandths)) => {
                Self::Estimated(Estimate(WIN - ten_thousandths))
            }
        }
    }

    /// Turns X's chance into that of `mark`, or the other way round.
    pub fn for_side(self, mark: Mark) -> Self {
        match mark {
            Mark::X => self,
            Mark::O => self.flipped(),
        }
    }

    /// Returns the chance as a number from 0 to 1, a draw being a half.
    pub fn fraction(self) -> f64 {
        f64::from(self.ten_thousandths()) / f64::from(WIN)
    }

    /// Returns the nearest percentage, except that an estimate is never 0 or 100.
    pub fn percent(self) -> u16 {
        let percent = (self.ten_thousandths() + 50) / 100;
        if self.is_proven() { percent } else { percent.clamp(1, 99) }
    }

    /// Returns the chance in ten-thousandths.
    pub(super) fn ten_thousandths(self) -> u16 {
        match self {
            Self::Win => WIN,
            Self::Draw => DRAW,
            Self::Loss => LOSS,
            Self::Estimated(Estimate(ten_thousandths)) => ten_thousandths,
        }
    }
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        self.ten_thousandths().cmp(&other.ten_thousandths())
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A proof is shown as a word and an estimate as a number: `a draw`, `about 55%`. The alternate
/// form, `{:#}`, is shorter: `draw`, `~55%`.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Estimated(_) => {
                let hedge = if f.alternate() { "~" } else { "about " };
                return f.pad(&format!("{hedge}{}%", self.percent()));
            }
        };
        let article = if f.alternate() { "" } else { "a " };
        f.pad(&format!("{article}{result}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_never_has_the_number_or_the_words_of_a_proof() {
        for ten_thousandths in LOSS..=WIN {
            let estimate = Chance::estimated(f64::from(ten_thousandths) / f64::from(WIN));
            for chance in [estimate, estimate.flipped()] {
                assert!(chance.to_string().starts_with("about "));
                for proof in [LOSS, DRAW, WIN] {
                    assert!(chance.ten_thousandths().abs_diff(proof) >= GAP, "{chance:?}");
                }
            }
        }
    }
}
