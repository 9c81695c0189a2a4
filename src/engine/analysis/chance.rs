//! A player's expected score, in a form that keeps proofs and estimates apart.

use crate::engine::search::{DRAW, EVAL_PER_LOGIT, Eval};
use crate::{Mark, Outcome};

/// An expected score in fixed point, from 0 to 10,000, so that analyses can be compared exactly.
/// Only a proof is exactly a loss, a draw or a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScaledChance(u16);

/// The minimum distance between an estimate and a proven chance. It is 0.001, so the two still
/// differ when they are rounded to three decimal places.
const GAP: u16 = 10;

impl ScaledChance {
    pub const LOSS: Self = Self(0);
    pub const DRAW: Self = Self(5_000);
    pub const WIN: Self = Self(10_000);

    /// The estimate for a player who is sure of a draw, and may yet have a win.
    pub const DRAW_OR_BETTER: Self = Self(Self::DRAW.0 + GAP);
    /// The lowest estimate.
    pub const ALMOST_LOST: Self = Self(Self::LOSS.0 + GAP);

    /// Returns `mark`'s chance in a game that is proven to end in `outcome`.
    pub fn proven(outcome: Outcome, mark: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::DRAW,
            Outcome::Win(winner) if winner == mark => Self::WIN,
            Outcome::Win(_) => Self::LOSS,
        }
    }

    /// Converts an eval to a chance with the logistic function, clamped away from the three values
    /// that mean a proof.
    pub fn estimated(eval: Eval) -> Self {
        let logit = f64::from(eval) / f64::from(EVAL_PER_LOGIT);
        let probability = 1.0 / (1.0 + (-logit).exp());
        let chance = (probability * f64::from(Self::WIN.0)) as u16;
        if eval >= DRAW {
            Self(chance.clamp(Self::DRAW_OR_BETTER.0, Self::WIN.0 - GAP))
        } else {
            Self(chance.clamp(Self::ALMOST_LOST.0, Self::DRAW.0 - GAP))
        }
    }

    /// Returns the chance as a number from 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::WIN.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Eval, ScaledChance};

    #[test]
    fn no_eval_comes_within_a_thousandth_of_a_proof() {
        for eval in Eval::MIN..=Eval::MAX {
            let estimate = ScaledChance::estimated(eval).fraction();
            for proof in [0.0, 0.5, 1.0] {
                assert!((estimate - proof).abs() >= 0.001, "{eval} gives {estimate}");
            }
        }
    }
}
