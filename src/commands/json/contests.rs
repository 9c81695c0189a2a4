//! The JSON of `match` and `examine`.

use serde::Serialize;

use super::names_of;
use crate::bots::MatchTally;
use crate::bots::contests::examination::Findings;
use crate::play::Seat;

/// The score of a match, from A's side.
#[derive(Serialize)]
pub struct MatchReport {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: Option<f64>,
    error: Option<f64>,
    forfeits: [u64; 2],
}

impl MatchReport {
    pub fn new(tally: &MatchTally) -> Self {
        let to_three_places = |number: f64| (number * 1000.0).round() / 1000.0;
        Self {
            games: tally.results.games(),
            wins: tally.results.wins(Seat::First),
            draws: tally.results.draws(),
            losses: tally.results.wins(Seat::Second),
            score: tally.score().map(to_three_places),
            error: tally.error().map(to_three_places),
            forfeits: tally.forfeits,
        }
    }
}

/// The verdict of `examine`.
#[derive(Serialize)]
pub struct ExaminationReport {
    can_lose: bool,
    missed_wins: usize,
    example: Option<Vec<String>>,
}

impl ExaminationReport {
    pub fn new(findings: &Findings) -> Self {
        Self {
            can_lose: findings.shortest_loss.is_some(),
            missed_wins: findings.missed_wins.len(),
            example: findings.shortest_loss.as_ref().map(|lost| names_of(lost.game.moves())),
        }
    }
}
