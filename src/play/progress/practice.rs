//! What is known of a player when a puzzle is chosen for them: their recent games, in which they
//! may have missed a win, and the puzzles that they have solved.

use chrono::NaiveDate;
use derive_more::{Display, FromStr};
use tictactoe::{Game, Rules};

use crate::play::GameRecord;

/// How many missed wins are remembered as found. The latest games are unlikely to hold as many.
const MOST_REVISITED: usize = 200;

/// A player's history on one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    pub rules: Rules,
    pub progress: PuzzleProgress,
    /// The player's latest games on this board, the newest first.
    pub games: Vec<GameRecord>,
}

/// How much of a player's history goes into their [`Practice`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PracticeScope {
    Everything,
    /// The player starts as a [typical](Practice::typical) one, and only this run's puzzles count.
    ThisRun,
}

impl Practice {
    /// How many of the latest games are searched for missed wins.
    pub const GAMES: usize = 20;

    /// Returns the practice of someone unknown. Two solved puzzles make the next a win in three.
    pub fn typical(rules: Rules) -> Self {
        let progress = PuzzleProgress { solved: 2, ..PuzzleProgress::default() };
        Self { rules, progress, games: Vec::new() }
    }
}

/// The puzzles and the lessons that a player has done on one board.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct PuzzleProgress {
    /// How many of the puzzles that the engine made have been solved.
    pub solved: u32,
    /// The positions in which the player once missed a win, and has since found it.
    pub revisited: Vec<Fingerprint>,
    /// The ids of the lessons that have been done.
    pub lessons: Vec<String>,
    pub was_offered_lessons: bool,
    /// The latest run of days on which the day's puzzle was solved.
    pub daily_run: Option<DailyRun>,
}

/// Something that adds to a player's [`PuzzleProgress`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Achievement {
    NewPuzzle,
    /// The player has found the win that they once missed in this position.
    MissedWin(Fingerprint),
    /// The player has solved the puzzle of this day.
    DailyPuzzle(NaiveDate),
    /// The player has done the lesson with this id.
    Lesson(&'static str),
    /// The player has begun their first game, and has been told of the lessons.
    FirstGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailyRun {
    pub last_day: NaiveDate,
    pub days: u32,
}

impl PuzzleProgress {
    pub fn count(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::NewPuzzle => self.solved = self.solved.saturating_add(1),
            Achievement::MissedWin(position) => self.revisit(position),
            Achievement::DailyPuzzle(day) => self.extend_run(day),
            Achievement::Lesson(id) if self.has_done(id) => {}
            Achievement::Lesson(id) => self.lessons.push(id.to_owned()),
            Achievement::FirstGame => self.was_offered_lessons = true,
        }
    }

    pub fn has_done(&self, lesson_id: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson_id)
    }

    /// Counts the puzzles solved, whether new or from the player's games. Daily ones are not
    /// counted.
    pub fn total_solved(&self) -> u64 {
        u64::from(self.solved) + self.revisited.len() as u64
    }

    pub fn has_solved_any(&self) -> bool {
        self.total_solved() > 0 || self.daily_run.is_some()
    }

    pub fn has_solved_daily(&self, day: NaiveDate) -> bool {
        self.daily_run.is_some_and(|run| run.last_day >= day)
    }

    /// Returns the length of the run of days. It stands until a whole day has been missed.
    pub fn days_in_a_row(&self, today: NaiveDate) -> u32 {
        let is_unbroken = |run: &DailyRun| (today - run.last_day).num_days() <= 1;
        self.daily_run.filter(is_unbroken).map_or(0, |run| run.days)
    }

    fn extend_run(&mut self, day: NaiveDate) {
        if !self.has_solved_daily(day) {
            let days = self.days_in_a_row(day).saturating_add(1);
            self.daily_run = Some(DailyRun { last_day: day, days });
        }
    }

    fn revisit(&mut self, position: Fingerprint) {
        self.revisited.push(position);
        let excess = self.revisited.len().saturating_sub(MOST_REVISITED);
        self.revisited.drain(..excess);
    }
}

/// A hash of a game's moves. Fingerprints are stored, so the hash is FNV-1a and not the standard
/// library's, which may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, FromStr)]
pub struct Fingerprint(u32);

impl Fingerprint {
    const FNV_OFFSET_BASIS: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;

    pub fn of(game: &Game) -> Self {
        let mut hash = Self::FNV_OFFSET_BASIS;
        for square in game.moves() {
            for byte in [square.column(), square.row()] {
                hash = (hash ^ u32::from(byte)).wrapping_mul(Self::FNV_PRIME);
            }
        }
        Self(hash)
    }
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;

    use super::{Achievement, PuzzleProgress};

    #[test]
    fn a_run_counts_each_day_once_and_ends_with_a_missed_day() {
        let day = |text: &str| text.parse::<NaiveDate>().unwrap();
        let mut progress = PuzzleProgress::default();
        for solved in ["2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01", "2026-12-29"] {
            progress.count(Achievement::DailyPuzzle(day(solved)));
        }
        let runs = ["2027-01-01", "2027-01-02", "2027-01-03"];
        assert_eq!(runs.map(|today| progress.days_in_a_row(day(today))), [3, 3, 0]);

        progress.count(Achievement::DailyPuzzle(day("2027-01-03")));
        assert_eq!(progress.days_in_a_row(day("2027-01-03")), 1);
    }
}
