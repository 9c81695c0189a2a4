//! The JSON of `stats` and `club standings`.

use chrono::NaiveDate;
use serde::Serialize;

use crate::club::Ranking;
use crate::coach::Course;
use crate::play::{Ladder, Seat, Stats};
use crate::store::PuzzleBoards;

/// The answer of `stats`.
#[derive(Serialize)]
pub struct StatsReport {
    pub games: u64,
    pub breakdown: Vec<StatsRow>,
    pub ladder: Vec<LadderRow>,
    pub puzzles: Vec<PuzzlesRow>,
    pub lessons: Vec<LessonsRow>,
}

/// The puzzles of a board on which the player has solved one.
#[derive(Serialize)]
pub struct PuzzlesRow {
    pub board: String,
    pub solved: u64,
    pub days_in_a_row: u32,
}

/// The lessons of a board on which the player has done one.
#[derive(Serialize)]
pub struct LessonsRow {
    pub board: String,
    pub done: usize,
    pub of: usize,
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
    pub fn new(stats: &Stats, ladder: &Ladder, puzzles: &PuzzleBoards, today: NaiveDate) -> Self {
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
        Self {
            games,
            breakdown,
            ladder: ladder.collect(),
            puzzles: puzzles_rows(puzzles, today),
            lessons: lessons_rows(puzzles),
        }
    }
}

fn puzzles_rows(puzzles: &PuzzleBoards, today: NaiveDate) -> Vec<PuzzlesRow> {
    let tried = puzzles.0.iter().filter(|(_, progress)| progress.has_solved_any());
    let rows = tried.map(|(rules, progress)| PuzzlesRow {
        board: rules.to_string(),
        solved: progress.total_solved(),
        days_in_a_row: progress.days_in_a_row(today),
    });
    rows.collect()
}

fn lessons_rows(puzzles: &PuzzleBoards) -> Vec<LessonsRow> {
    let rows = puzzles.0.iter().map(|(rules, progress)| {
        let course = Course::for_board(*rules);
        LessonsRow {
            board: rules.to_string(),
            done: course.count_done(progress),
            of: course.lessons.len(),
        }
    });
    rows.filter(|row| row.done > 0).collect()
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
