//! Which rung a player holds level with, given its results against some of them.
//!
//! This is Bayes' rule over 21 hypotheses: the player is as strong as rung 0, 1, and so on up to
//! 20. Rung 0 is the level Random, which stands for everything below the ladder.

use std::ops::RangeInclusive;

use tictactoe::{Rules, Rung};

const RUNGS: usize = Rung::HIGHEST.number() as usize;

/// Each rung's percentage score against the one below, as `cargo bench --bench ladder` measures it.
type Steps = [u8; RUNGS];

const ULTIMATE_STEPS: Steps =
    [57, 59, 58, 62, 63, 60, 62, 65, 60, 62, 63, 64, 68, 69, 70, 73, 75, 73, 72, 64];
const GOMOKU_STEPS: Steps =
    [64, 74, 76, 77, 72, 72, 74, 75, 73, 74, 75, 73, 75, 77, 79, 79, 77, 73, 78, 68];
/// Other boards have not been measured. Assuming small steps widens the range.
const OTHER_STEPS: Steps = [56; RUNGS];

/// The estimate assumes steps this much smaller than the measured ones, because a player that is
/// unlike the rungs may feel the difference between them less. That keeps the range honest.
const CAUTION: f64 = 0.7;

/// The probability that is left out at each end of the [range](Estimate::range).
const TAIL: f64 = 0.025;

#[derive(Debug, Clone)]
pub struct Estimate {
    /// The difference between two rungs' strengths is the log-odds of one beating the other.
    strengths: [f64; RUNGS + 1],
    /// The player's half points against each rung, and the rung's. They are whole numbers so that
    /// the order in which games end cannot change the estimate.
    half_points: [(u32, u32); RUNGS + 1],
}

impl Estimate {
    pub fn new(rules: Rules) -> Self {
        let steps = if rules.small_board_side().is_some() {
            ULTIMATE_STEPS
        } else if rules.five_rule().is_some() && rules.squares().count() >= gomoku_squares() {
            GOMOKU_STEPS
        } else {
            OTHER_STEPS
        };
        let mut strengths = [0.0; RUNGS + 1];
        for (below, percent) in steps.into_iter().enumerate() {
            let odds = f64::from(percent) / f64::from(100 - percent);
            strengths[below + 1] = strengths[below] + CAUTION * odds.ln();
        }
        Self { strengths, half_points: Default::default() }
    }

    /// Counts a game against `rung`, in which the player scored 0, 1 or 2 half points.
    pub fn count(&mut self, rung: u8, half_points: u32) {
        let (players, rungs) = &mut self.half_points[usize::from(rung)];
        *players += half_points;
        *rungs += 2 - half_points;
    }

    pub fn games(&self) -> u64 {
        self.half_points.iter().map(|&(players, rungs)| u64::from(players + rungs) / 2).sum()
    }

    /// Returns the best guess at the player's rung.
    pub fn rung(&self) -> u8 {
        self.quantile(0.5)
    }

    /// Returns the rungs among which the player is, with a probability of at least 95%.
    pub fn range(&self) -> RangeInclusive<u8> {
        self.quantile(TAIL)..=self.quantile(1.0 - TAIL)
    }

    /// Returns the lowest rung that the player is no stronger than, with this probability.
    fn quantile(&self, probability: f64) -> u8 {
        let likelihoods = self.strengths.map(|strength| self.likelihood(strength));
        let mut remaining = probability * likelihoods.iter().sum::<f64>();
        for (rung, likelihood) in (0..).zip(likelihoods) {
            remaining -= likelihood;
            if remaining <= 0.0 {
                return rung;
            }
        }
        Rung::HIGHEST.number()
    }

    /// Returns how likely the results are for a player of this strength. A draw counts as half a
    /// win and half a loss.
    fn likelihood(&self, strength: f64) -> f64 {
        let mut likelihood = 1.0;
        for (rungs_strength, (players, rungs)) in self.strengths.into_iter().zip(self.half_points) {
            let expected_score = 1.0 / (1.0 + (rungs_strength - strength).exp());
            likelihood *= expected_score.powf(f64::from(players) / 2.0);
            likelihood *= (1.0 - expected_score).powf(f64::from(rungs) / 2.0);
        }
        likelihood
    }
}

fn gomoku_squares() -> usize {
    Rules::GOMOKU.squares().count()
}
