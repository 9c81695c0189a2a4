//! A sequential probability ratio test (SPRT), which looks at the score after each round, and stops
//! a match as soon as it can tell which of two players is stronger.
//!
//! There are three verdicts, so two tests run at once: equal against ahead by [`BOUND`], and equal
//! against behind by as much.

use derive_more::Display;

use super::pair::RoundCounts;
use super::ratings::score_for;

/// The smallest difference that the test is sure to find, in Elo points.
pub const BOUND: f64 = 40.0;
/// How often each of the two tests may find a difference between equal players.
const FALSE_ALARM_RATE: f64 = 0.025;
/// How often a test may miss a difference of [`BOUND`].
const MISS_RATE: f64 = 0.05;
/// The test begins as if each player had won one round. Otherwise a few rounds that ended alike
/// would have no variance, and would seem to prove anything.
const ADDED_ROUNDS: RoundCounts = [1, 0, 0, 0, 1];

/// What the first player is, against the second. It is displayed as JSON has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Verdict {
    #[display("stronger")]
    Stronger,
    #[display("weaker")]
    Weaker,
    #[display("no-difference")]
    NoDifference,
}

/// Returns the verdict, if these rounds are enough for one.
pub fn verdict(rounds: RoundCounts) -> Option<Verdict> {
    let enough_for = ((1.0 - MISS_RATE) / FALSE_ALARM_RATE).ln();
    let enough_against = (MISS_RATE / (1.0 - FALSE_ALARM_RATE)).ln();
    let ahead = log_likelihood_ratio(rounds, score_for(BOUND));
    let behind = log_likelihood_ratio(rounds, score_for(-BOUND));

    if ahead >= enough_for {
        Some(Verdict::Stronger)
    } else if behind >= enough_for {
        Some(Verdict::Weaker)
    } else if ahead.max(behind) <= enough_against {
        Some(Verdict::NoDifference)
    } else {
        None
    }
}

/// Weighs the evidence that the true score is `score`, against its being a half. The mean of the
/// rounds' scores is taken to be normally distributed.
fn log_likelihood_ratio(rounds: RoundCounts, score: f64) -> f64 {
    let mut count = 0.0;
    let mut sum = 0.0;
    let mut sum_of_squares = 0.0;
    for half_points in 0..rounds.len() {
        let weight = (rounds[half_points] + ADDED_ROUNDS[half_points]) as f64;
        let round_score = half_points as f64 / 4.0;
        count += weight;
        sum += weight * round_score;
        sum_of_squares += weight * round_score.powi(2);
    }
    let mean = sum / count;
    let variance = sum_of_squares / count - mean.powi(2);
    count * ((mean - 0.5).powi(2) - (mean - score).powi(2)) / (2.0 * variance)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::{BOUND, Verdict, score_for, verdict};

    const MATCHES: u64 = 2_000;

    /// The rounds of a simulated match.
    #[derive(Debug, Clone, Copy)]
    struct Conditions {
        /// The share of the games that are drawn.
        draws: f64,
        /// The share of the rounds in which the opening decides both games.
        one_sided: f64,
    }

    const CONDITIONS: [Conditions; 4] = [
        Conditions { draws: 0.0, one_sided: 0.0 },
        Conditions { draws: 0.4, one_sided: 0.0 },
        Conditions { draws: 0.85, one_sided: 0.0 },
        Conditions { draws: 0.0, one_sided: 0.7 },
    ];

    /// Plays until there is a verdict, and returns it with the number of games.
    fn simulate(lead: f64, conditions: Conditions, seed: u64) -> (Verdict, u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let score_in_open_rounds = 0.5 + (score_for(lead) - 0.5) / (1.0 - conditions.one_sided);
        let wins = score_in_open_rounds - conditions.draws / 2.0;
        let half_points_for =
            |roll: f64| usize::from(roll < wins) + usize::from(roll < wins + conditions.draws);
        let mut rounds = [0; 5];
        loop {
            let half_points = if rng.random_bool(conditions.one_sided) {
                2
            } else {
                half_points_for(rng.random()) + half_points_for(rng.random())
            };
            rounds[half_points] += 1;
            if let Some(verdict) = verdict(rounds) {
                return (verdict, 2 * rounds.iter().sum::<u64>());
            }
        }
    }

    /// Run with `--nocapture`, this prints the figures that the manual gives.
    #[test]
    fn in_simulated_matches_at_most_one_verdict_in_twenty_is_wrong() {
        let truths =
            [(0.0, Verdict::NoDifference), (BOUND, Verdict::Stronger), (-BOUND, Verdict::Weaker)];
        for conditions in CONDITIONS {
            for (lead, truth) in truths {
                let mut wrong = 0;
                let mut games = 0;
                for seed in 0..MATCHES {
                    let (verdict, length) = simulate(lead, conditions, seed);
                    wrong += u64::from(verdict != truth);
                    games += length;
                }
                let percent = 100.0 * wrong as f64 / MATCHES as f64;
                println!("{conditions:?}, {lead:+}: {percent}% wrong, {} games", games / MATCHES);
                // The sampling error of 5% in this many matches is half a point.
                assert!(percent <= 6.0, "{conditions:?}, {lead:+}: {percent}% wrong");
            }
        }
    }

    #[test]
    fn a_few_rounds_that_end_alike_prove_nothing() {
        assert_eq!(verdict([0, 0, 0, 0, 5]), None);
        assert_eq!(verdict([0, 0, 10, 0, 0]), None);
        assert_eq!(verdict([0, 0, 0, 0, 12]), Some(Verdict::Stronger));
        assert_eq!(verdict([0, 0, 30, 0, 0]), Some(Verdict::NoDifference));
    }
}
