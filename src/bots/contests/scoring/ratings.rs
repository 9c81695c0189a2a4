//! Fits Elo ratings to all the results of a match at once, by the Bradley-Terry model: a player of
//! strength `a` scores `a / (a + b)` against one of strength `b`.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use super::{PairTally, points};
use crate::bots::contests::matches::Pair;
use crate::play::{BySeat, Seat};

/// A lead of 400 Elo points means odds of ten to one.
const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;
/// Each player is given this many drawn games, shared among its opponents. Without them, a player
/// with every point would have no finite rating.
const ADDED_DRAWS: f64 = 1.0;
/// Each player's error allows for one round that is a point off its rating. Without that, a few
/// rounds that ended alike would claim an error of zero.
const ADDED_SQUARE: f64 = 1.0;
/// The fit ends once no strength changes by more than this fraction, or after this many passes.
const TOLERANCE: f64 = 1e-9;
const MAX_PASSES: usize = 10_000;

/// The mean of a match's ratings is 0.
#[derive(Debug, Clone, Copy)]
pub struct Rating {
    pub elo: f64,
    /// The standard error of `elo`.
    pub error: f64,
}

/// Returns the score that a lead of this many Elo points gives.
pub fn score_for(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / ELO_PER_LOG_ODDS).exp())
}

/// Returns a rating for each of two or more players. `pairs` has every pair of them.
pub fn fit(player_count: usize, pairs: &BTreeMap<Pair, PairTally>) -> Vec<Rating> {
    let opponents = (player_count - 1) as f64;
    let mut points_against = vec![vec![0.0; player_count]; player_count];
    for (pair, tally) in pairs {
        for seat in Seat::BOTH {
            let added = ADDED_DRAWS / 2.0 / opponents;
            points_against[pair[seat]][pair[seat.other()]] = points(tally.results, seat) + added;
        }
    }
    let elos = centred_elos(&strengths(&points_against));

    // A rating's error is the spread of the player's points, divided by the slope at which its
    // expected points grow with its rating.
    let mut sums_of_squares = vec![ADDED_SQUARE; player_count];
    let mut slopes = vec![0.0; player_count];
    for (pair, tally) in pairs {
        let [first, second]: BySeat<f64> = pair.map(|player| elos[player]);
        let score = score_for(first - second);
        let games = tally.games() + ADDED_DRAWS / opponents;
        for &player in pair {
            sums_of_squares[player] += tally.sum_of_squares(score);
            slopes[player] += games * score * (1.0 - score) / ELO_PER_LOG_ODDS;
        }
    }
    // That gives the error against the opponents. The mean includes the player, and so is nearer.
    let share = opponents / player_count as f64;
    let error_of = |player: usize| share * sums_of_squares[player].sqrt() / slopes[player];
    (0..player_count).map(|player| Rating { elo: elos[player], error: error_of(player) }).collect()
}

/// Finds the likeliest strengths, by the iteration in M. E. J. Newman's "Efficient computation of
/// rankings from pairwise comparisons" (2023).
fn strengths(points_against: &[Vec<f64>]) -> Vec<f64> {
    let count = points_against.len();
    let mut strengths = vec![1.0; count];
    for _ in 0..MAX_PASSES {
        let mut has_settled = true;
        for player in 0..count {
            let mut won = 0.0;
            let mut lost = 0.0;
            for opponent in 0..count {
                let both = strengths[player] + strengths[opponent];
                won += points_against[player][opponent] * strengths[opponent] / both;
                lost += points_against[opponent][player] / both;
            }
            let strength: f64 = won / lost;
            has_settled &= (strength / strengths[player] - 1.0).abs() < TOLERANCE;
            strengths[player] = strength;
        }
        if has_settled {
            break;
        }
    }
    strengths
}

fn centred_elos(strengths: &[f64]) -> Vec<f64> {
    let elos: Vec<f64> =
        strengths.iter().map(|strength| ELO_PER_LOG_ODDS * strength.ln()).collect();
    let mean = elos.iter().sum::<f64>() / elos.len() as f64;
    elos.iter().map(|elo| elo - mean).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::{Rating, fit, score_for};
    use crate::bots::contests::matches::pairs;
    use crate::bots::contests::scoring::pair::tests::tally;

    /// Returns the first of two players' rating, as `+35 +/- 17`.
    fn first_rating(games: &str) -> String {
        let Rating { elo, error } = fit(2, &BTreeMap::from([([0, 1], tally(games))]))[0];
        format!("{elo:+.0} +/- {error:.0}")
    }

    #[test]
    fn two_players_share_the_lead_that_their_score_gives() {
        // A score of 75% is a lead of 191.
        assert_eq!(first_rating(&"1110".repeat(1000)), "+95 +/- 3");
    }

    #[test]
    fn a_clean_sweep_and_nothing_but_draws_both_get_a_rating_and_an_error() {
        assert_eq!(first_rating(&"1".repeat(40)), "+382 +/- 177");
        assert_eq!(first_rating(&"=".repeat(10)), "+0 +/- 32");
    }

    #[test]
    fn in_simulated_leagues_two_errors_cover_the_true_rating_about_19_times_in_20() {
        const TRUE_ELOS: [f64; 6] = [-300.0, -100.0, -50.0, 0.0, 150.0, 300.0];
        const LEAGUES: usize = 500;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut covered = 0;
        for _ in 0..LEAGUES {
            let mut tallies = BTreeMap::new();
            for [first, second] in pairs(TRUE_ELOS.len()) {
                let score = score_for(TRUE_ELOS[first] - TRUE_ELOS[second]);
                let games: String =
                    (0..20).map(|_| if rng.random_bool(score) { '1' } else { '0' }).collect();
                tallies.insert([first, second], tally(&games));
            }
            for (rating, truth) in fit(TRUE_ELOS.len(), &tallies).iter().zip(TRUE_ELOS) {
                covered += usize::from((rating.elo - truth).abs() <= 2.0 * rating.error);
            }
        }
        let percent = 100 * covered / (LEAGUES * TRUE_ELOS.len());
        assert!((92..=97).contains(&percent), "{percent}%");
    }
}
