//! The score of a match, from the first player's side, and how far it can be trusted.

use std::collections::HashSet;

use tictactoe::{Mark, Square};

use super::matches::MatchGame;
use crate::play::{Scoreline, Seat};

/// A lead of this many Elo points means odds of ten to one.
const ELO_FOR_TENFOLD_ODDS: f64 = 400.0;

/// With fewer different games than this, the standard error is too rough to judge by.
const MIN_DIFFERENT_GAMES: usize = 20;

#[derive(Debug, Default)]
pub struct MatchTally {
    pub results: Scoreline,
    /// How many games each player has forfeited, indexed by [`Seat`]. They count as losses too.
    pub forfeits: [u64; 2],
    /// In how many games a bot did not keep to the opening.
    pub openings_left: u64,
    /// The first few different games: the first player's mark in each, and its moves.
    different_games: HashSet<(Mark, Vec<Square>)>,
}

impl MatchTally {
    pub fn count(&mut self, played: &MatchGame) {
        let record = &played.record;
        self.results.count(record.winner());
        self.openings_left += u64::from(played.has_left_opening);
        if let Some((seat, _)) = played.forfeit {
            self.forfeits[seat] += 1;
        }
        if self.too_few_different_games().is_some() {
            self.different_games.insert((record.first_mark, record.game.moves().to_vec()));
        }
    }

    /// Returns the number of different games, if that is too small to tell who is stronger. Two
    /// deterministic players add no information by playing an opening again.
    pub fn too_few_different_games(&self) -> Option<usize> {
        Some(self.different_games.len()).filter(|&count| count < MIN_DIFFERENT_GAMES)
    }

    /// Returns the share of the points, in which a draw counts a half, or `None` before any game.
    pub fn score(&self) -> Option<f64> {
        let points = self.wins() + self.draws() / 2.0;
        (self.games() > 0.0).then(|| points / self.games())
    }

    /// Returns the standard error of the score, taking the games as independent.
    pub fn error(&self) -> Option<f64> {
        let mean_square = (self.wins() + self.draws() / 4.0) / self.games();
        let variance = (mean_square - self.score()?.powi(2)).max(0.0);
        Some((variance / self.games()).sqrt())
    }

    /// Returns the first player's lead in Elo points, and its standard error. There is no such
    /// number if either player has every point.
    pub fn elo(&self) -> Option<(f64, f64)> {
        let score = self.score().filter(|&score| score > 0.0 && score < 1.0)?;
        let lead = ELO_FOR_TENFOLD_ODDS * (score / (1.0 - score)).log10();
        let slope = ELO_FOR_TENFOLD_ODDS / (10_f64.ln() * score * (1.0 - score));
        Some((lead, slope * self.error()?))
    }

    fn games(&self) -> f64 {
        self.results.games() as f64
    }

    fn wins(&self) -> f64 {
        self.results.wins(Seat::First) as f64
    }

    fn draws(&self) -> f64 {
        self.results.draws() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::MatchTally;
    use crate::play::Scoreline;

    fn tally(wins: u64, losses: u64, draws: u64) -> MatchTally {
        MatchTally { results: Scoreline::new(wins, losses, draws), ..MatchTally::default() }
    }

    #[test]
    fn a_score_has_its_standard_error_and_its_elo() {
        let tally = tally(55, 35, 10);
        let (lead, error) = tally.elo().unwrap();
        let figures = [tally.score().unwrap(), tally.error().unwrap(), lead, error];
        assert_eq!(format!("{figures:.3?}"), "[0.600, 0.046, 70.437, 33.562]");
    }

    #[test]
    fn no_figure_is_made_up_where_there_is_none() {
        assert_eq!(tally(0, 0, 0).score(), None);
        assert_eq!(tally(0, 0, 0).error(), None);
        assert_eq!(tally(4, 0, 0).elo(), None);
    }
}
