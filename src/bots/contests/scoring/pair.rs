//! The score between two players, from the first one's side, and how far it can be trusted.
//!
//! The two games of a round are not independent: an opening that favours X gives each player a
//! win. The sample is therefore the round, and not the game.

use std::collections::{HashMap, HashSet};

use tictactoe::{Mark, Square};

use super::points;
use crate::play::{GameRecord, Scoreline, Seat};

/// With fewer different games than this, the standard error is too rough to judge by.
const MIN_DIFFERENT_GAMES: usize = 20;

/// How many rounds gave the first player 0, 1, 2, 3 and 4 half points.
pub type RoundCounts = [u64; 5];

#[derive(Debug, Default)]
pub struct PairTally {
    pub results: Scoreline,
    pub rounds: RoundCounts,
    /// The first player's half points in each round of which one game has ended.
    half_played: HashMap<u64, usize>,
    /// The first few different games: the first player's mark in each, and its moves.
    different_games: HashSet<(Mark, Vec<Square>)>,
    /// How many games repeated an earlier one, while there were too few different ones.
    pub repeats: u64,
}

impl PairTally {
    pub fn count(&mut self, round: u64, record: &GameRecord) {
        self.count_result(round, record.winner());
        if self.too_few_different_games().is_some() {
            let game = (record.first_mark, record.game.moves().to_vec());
            self.repeats += u64::from(!self.different_games.insert(game));
        }
    }

    pub(super) fn count_result(&mut self, round: u64, winner: Option<Seat>) {
        self.results.count(winner);
        let half_points = match winner {
            Some(Seat::First) => 2,
            None => 1,
            Some(Seat::Second) => 0,
        };
        if let Some(earlier) = self.half_played.remove(&round) {
            self.rounds[earlier + half_points] += 1;
        } else {
            self.half_played.insert(round, half_points);
        }
    }

    /// Returns the number of different games, if that is too small to tell who is stronger. Two
    /// deterministic players add no information by playing an opening again.
    pub fn too_few_different_games(&self) -> Option<usize> {
        Some(self.different_games.len()).filter(|&count| count < MIN_DIFFERENT_GAMES)
    }

    pub fn games(&self) -> f64 {
        self.results.games() as f64
    }

    /// Returns the share of the points, or `None` before any game.
    pub fn score(&self) -> Option<f64> {
        (self.games() > 0.0).then(|| points(self.results, Seat::First) / self.games())
    }

    /// Returns the standard error of the score.
    pub fn error(&self) -> Option<f64> {
        Some(self.sum_of_squares(self.score()?).sqrt() / self.games())
    }

    /// Adds up the square of each round's difference in points from what `score` would give.
    pub fn sum_of_squares(&self, score: f64) -> f64 {
        let square =
            |half_points: usize, games: f64| (half_points as f64 / 2.0 - games * score).powi(2);
        let mut sum = 0.0;
        for (half_points, &count) in self.rounds.iter().enumerate() {
            sum += count as f64 * square(half_points, 2.0);
        }
        for &half_points in self.half_played.values() {
            sum += square(half_points, 1.0);
        }
        sum
    }
}

#[cfg(test)]
pub mod tests {
    use super::PairTally;
    use crate::play::Seat;

    /// Returns the tally of these games, in which `1` is a win, `0` a loss and `=` a draw.
    pub fn tally(games: &str) -> PairTally {
        let mut tally = PairTally::default();
        for (index, game) in games.chars().enumerate() {
            let winner = match game {
                '1' => Some(Seat::First),
                '0' => Some(Seat::Second),
                _ => None,
            };
            tally.count_result(index as u64 / 2, winner);
        }
        tally
    }

    #[test]
    fn the_error_is_that_of_the_rounds_and_not_of_the_games() {
        // Each has 50 wins and 50 losses, which as independent games give an error of 0.05.
        let decided_by_openings = tally(&"10".repeat(50));
        let swept = tally(&"1100".repeat(25));
        assert_eq!(decided_by_openings.error(), Some(0.0));
        assert_eq!(format!("{:.4}", swept.error().unwrap()), "0.0707");
    }

    #[test]
    fn a_round_that_lacks_its_second_game_counts_as_one_game() {
        let tally = tally("==1");
        let figures = [tally.score().unwrap(), tally.error().unwrap()];
        assert_eq!(format!("{figures:.3?}"), "[0.667, 0.157]");
    }

    #[test]
    fn no_figure_is_made_up_before_any_game() {
        assert_eq!(tally("").score(), None);
        assert_eq!(tally("").error(), None);
    }
}
