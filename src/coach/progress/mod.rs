//! How far a player has come on one board, and the one thing to do next. The `Progress` screen and
//! `stats --board` both show this.

#[cfg(test)]
mod tests;
mod wording;

use chrono::NaiveDate;
use tictactoe::{Rules, Rung};

use super::{Course, MistakeKind, Mistakes};
use crate::play::{
    Climb, Cpu, GameRecord, LadderProgress, Player, PuzzleProgress, Scoreline, Seat,
};
use crate::text::rules::{NAMED, variants};
pub use wording::Topic;

/// How many of the latest games count as recent.
const RECENT_GAMES: usize = 20;
/// The lessons are enough to beat this rung, so a player who is past it is not sent to them in
/// turn.
const RUNG_OF_THE_LESSONS: u8 = 2;

/// What is stored of a player on one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    pub rules: Rules,
    /// The latest games on the board, the newest first.
    pub games: Vec<GameRecord>,
    pub puzzles: PuzzleProgress,
    /// The progress on the board whose [`Course`] this one takes, which has the lessons.
    pub lessons: PuzzleProgress,
    pub today: NaiveDate,
}

impl History {
    /// How many games are read. The path up the ladder is drawn from these.
    pub const GAMES: usize = 200;
}

#[derive(Debug)]
pub struct Progress {
    pub history: History,
    pub ladder: LadderProgress,
    /// The mistakes in the recent games, once they have been counted.
    pub mistakes: Option<Mistakes>,
}

/// The one thing to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suggestion {
    /// Take the lesson with this index.
    Lesson(usize),
    DailyPuzzle,
    /// Play a game on the ladder, against this rung.
    Ladder(Rung),
}

impl Progress {
    pub fn course(&self) -> &'static Course {
        Course::for_board(self.history.rules)
    }

    /// Returns the recent games, the newest first. A game between two people at one keyboard is
    /// left out, as either of them may be the player.
    pub fn recent_games(&self) -> impl Iterator<Item = &GameRecord> {
        let games = self.history.games.iter();
        games.filter(|record| record.player(Seat::Second) != Player::OWNER).take(RECENT_GAMES)
    }

    fn recent_score(&self) -> Scoreline {
        let mut score = Scoreline::default();
        for record in self.recent_games() {
            score.count(record.winner());
        }
        score
    }

    /// Returns the rung of each ladder game, the oldest first, and then the rung that the player is
    /// on now.
    ///
    /// A stored game does not say whether its rung was the player's own, or was asked for by
    /// number. So the path is traced back from today, through the games that could have led here.
    pub fn path(&self) -> Vec<Rung> {
        let mut to = self.ladder.rung;
        let mut rungs = vec![to];
        for record in &self.history.games {
            if let Player::Cpu(Cpu::Ladder(from) | Cpu::Rung(from)) = record.player(Seat::Second)
                && (Climb { from, to }).could_follow_from(record)
            {
                rungs.push(from);
                to = from;
            }
        }
        rungs.reverse();
        rungs
    }

    /// Returns the index of the lesson for the commonest mistake.
    fn lesson_for_mistake(&self) -> Option<usize> {
        let (kind, _) = self.mistakes.as_ref()?.commonest()?;
        self.course().lesson_for(kind)
    }

    /// Returns `None` until the mistakes have been counted, because they may decide it.
    pub fn suggestion(&self) -> Option<Suggestion> {
        self.mistakes.as_ref()?;
        let suggestion = match self.lesson_to_take() {
            Some(index) => Suggestion::Lesson(index),
            None if self.is_daily_puzzle_due() => Suggestion::DailyPuzzle,
            None => Suggestion::Ladder(self.ladder.rung),
        };
        Some(suggestion)
    }

    /// A lesson that has been done is not suggested again, or nothing else ever would be.
    fn lesson_to_take(&self) -> Option<usize> {
        let History { rules, lessons, .. } = &self.history;
        let course = self.course();
        let is_new = |&index: &usize| !lessons.has_done(course.lessons[index].id);
        let is_a_beginner = self.ladder.best.number() <= RUNG_OF_THE_LESSONS;
        // Where forks and lines do not win, the nearest course would teach the wrong things.
        let takes_course = is_a_beginner && MistakeKind::exists_on(*rules);
        let next_in_course = course.first_to_do(lessons).filter(|_| takes_course);
        self.lesson_for_mistake().filter(is_new).or(next_in_course)
    }

    /// A first game comes before any puzzle, and a board of an unusual size may have no puzzles.
    fn is_daily_puzzle_due(&self) -> bool {
        let History { rules, games, puzzles, today, .. } = &self.history;
        let is_named = NAMED.into_iter().flat_map(variants).any(|named| named == *rules);
        let has_puzzles = is_named || puzzles.has_solved_any();
        has_puzzles && !games.is_empty() && !puzzles.has_solved_daily(*today)
    }
}
