//! Lessons: short exercises that teach a board, from its rules to the ideas that win.
//!
//! They are the text files in `assets/lessons/`, whose format is in `docs/writing-lessons.md`. A
//! file says what comes of every move, so judging one needs no search. The tests prove the files.

mod fields;
mod parse;
mod step;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use tictactoe::{FiveRule, Game, Rules, Square};

use super::{Feedback, Hint, MistakeKind, Standing};
use crate::play::PuzzleProgress;
use crate::text::words::Wording;
use step::Step;

/// A board whose lines are at least this long is played with gomoku's fours and threes.
const LONG_LINE: u8 = 5;

static CLASSIC: LazyLock<Course> = LazyLock::new(|| {
    Course::built_in(Rules::CLASSIC, include_str!("../../../assets/lessons/classic.txt"))
});
static ULTIMATE: LazyLock<Course> = LazyLock::new(|| {
    Course::built_in(Rules::ULTIMATE, include_str!("../../../assets/lessons/ultimate.txt"))
});
static GOMOKU: LazyLock<Course> = LazyLock::new(|| {
    Course::built_in(Rules::GOMOKU, include_str!("../../../assets/lessons/gomoku.txt"))
});
static RENJU: LazyLock<Course> = LazyLock::new(|| {
    Course::built_in(Rules::RENJU, include_str!("../../../assets/lessons/renju.txt"))
});

/// The lessons of one board, in the order in which they are taken.
#[derive(Debug)]
pub struct Course {
    pub rules: Rules,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A player's progress is stored under this word, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub game: Game,
    /// What to remember, which is said once the lesson is done.
    pub moral: &'static str,
    mends: Vec<MistakeKind>,
    /// There is a step for each move that the player has to find, and so at least one.
    steps: Vec<Step>,
}

fn nearest_taught_board(rules: Rules) -> Rules {
    if rules.small_board_side().is_some() {
        Rules::ULTIMATE
    } else if rules.five_rule() == Some(FiveRule::Renju) {
        Rules::RENJU
    } else if rules.line_length() >= LONG_LINE {
        Rules::GOMOKU
    } else {
        Rules::CLASSIC
    }
}

impl Course {
    /// Parses a file that is part of the program. A fault in it fails the tests.
    fn built_in(rules: Rules, text: &'static str) -> Self {
        let lessons = parse::lessons(text, rules)
            .unwrap_or_else(|error| panic!("assets/lessons/{rules}.txt, {error}"));
        Self { rules, lessons }
    }

    /// Returns the course of this board, or else of the one that is most like it.
    pub fn for_board(rules: Rules) -> &'static Self {
        match nearest_taught_board(rules) {
            Rules::ULTIMATE => &ULTIMATE,
            Rules::RENJU => &RENJU,
            Rules::GOMOKU => &GOMOKU,
            _ => &CLASSIC,
        }
    }

    /// Returns the index of the lesson that mends a kind of mistake, if it can be made on this
    /// course's board.
    pub fn lesson_for(&self, kind: MistakeKind) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.mends.contains(&kind))
    }

    /// Returns the board whose course is offered with a first game on this one. Everyone knows
    /// classic. No course is parsed for the answer, so that the start of a game waits for none.
    pub fn board_to_offer_on(rules: Rules) -> Option<Rules> {
        Some(nearest_taught_board(rules)).filter(|&board| board != Rules::CLASSIC)
    }

    /// Returns the index of the first lesson that has not been done.
    pub fn first_to_do(&self, progress: &PuzzleProgress) -> Option<usize> {
        self.lessons.iter().position(|lesson| !progress.has_done(lesson.id))
    }

    pub fn count_done(&self, progress: &PuzzleProgress) -> usize {
        self.lessons.iter().filter(|lesson| progress.has_done(lesson.id)).count()
    }
}

/// Each method takes the game so far, which began as the lesson's and has had only right moves.
impl Lesson {
    /// Returns the sentence that says what to do next.
    pub fn task(&self, game: &Game) -> &'static str {
        self.step_in(game).task
    }

    pub fn hint(&self, game: &Game) -> Hint {
        Hint { idea: self.step_in(game).hint.clone(), region: Vec::new() }
    }

    /// Returns one of the right moves.
    pub fn answer(&self, game: &Game) -> Square {
        self.step_in(game).answer
    }

    /// Judges the player's last move, which may be wrong.
    pub fn judge(&self, game: &Game) -> Feedback {
        let step = self.step_in(game);
        let feedback = game.moves().last().and_then(|played| step.feedback.get(played));
        feedback.cloned().unwrap_or_else(|| Feedback {
            reply: None,
            standing: Standing::Wrong(Wording::same("Not in this lesson")),
        })
    }

    /// Returns the step that the player is at. Each takes two moves: the player's, and the reply.
    fn step_in(&self, game: &Game) -> &Step {
        let moves_played = game.moves().len().saturating_sub(self.game.moves().len());
        let last_step = self.steps.len() - 1;
        &self.steps[last_step.min(moves_played / 2)]
    }
}
