//! The JSON of `stats` and `club standings`.

use serde::Serialize;

use crate::club::Ranking;
use crate::play::{Ladder, Seat, Stats};

/// The answer of `stats`.
#[derive(Serialize)]
pub struct StatsReport {
    pub games: u64,
    pub breakdown: Vec<StatsRow>,
    pub ladder: Vec<LadderRow>,
}

/// The player's place on one board's ladder.
#[derive(Serialize)]
pub struct LadderRow {
    pub board: String,
    pub rung: u8,
    pub best: u8,
}

/// The games on one board against one opponent. Wins and losses are those of the first seat.
#[derive(Serialize)]
pub struct StatsRow {
    pub board: String,
    pub opponent: String,
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub assisted: u64,
}

impl StatsReport {
    pub fn new(stats: &Stats, ladder: &Ladder) -> Self {
        let mut breakdown = Vec::new();
        for (rules, opponent, totals) in stats.by_opponent() {
            breakdown.push(StatsRow {
                board: rules.to_string(),
                opponent: opponent.to_string(),
                games: totals.score.games(),
                wins: totals.score.wins(Seat::First),
                losses: totals.score.wins(Seat::Second),
                draws: totals.score.draws(),
                assisted: totals.assisted,
            });
        }
        let ladder = ladder.boards.iter().map(|(rules, progress)| LadderRow {
            board: rules.to_string(),
            rung: progress.rung.number(),
            best: progress.best.number(),
        });
        let games = breakdown.iter().map(|row| row.games).sum();
        Self { games, breakdown, ladder: ladder.collect() }
    }
}

/// One line of `club standings`.
#[derive(Serialize)]
pub struct RankingReport {
    name: String,
    board: String,
    rating: i64,
    deviation: i64,
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
}

impl RankingReport {
    pub fn new(Ranking { name, rules, rating, .. }: &Ranking) -> Self {
        Self {
            name: name.to_string(),
            board: rules.to_string(),
            rating: rating.rounded(),
            deviation: rating.deviation.round() as i64,
            games: rating.score.games(),
            wins: rating.score.wins(Seat::First),
            losses: rating.score.wins(Seat::Second),
            draws: rating.score.draws(),
        }
    }
}
