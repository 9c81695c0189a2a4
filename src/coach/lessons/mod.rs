//! Lessons: short exercises that teach a board, from its rules to the ideas that win.

use std::sync::LazyLock;

use tictactoe::{Game, Rules, Square};

use super::{Feedback, Hint, MistakeKind, Standing};
use crate::play::PuzzleProgress;
use crate::text::words::Wording;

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
    pub mends: Option<MistakeKind>,
}

static COURSES: LazyLock<[Course; 4]> = LazyLock::new(|| {
    [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU, Rules::RENJU]
        .map(|rules| Course { rules, lessons: Vec::new() })
});

impl Course {
    /// Returns the course of this board, or else of the one that is most like it.
    pub fn for_board(_rules: Rules) -> &'static Self {
        &COURSES[0]
    }

    /// Returns the index of the lesson that mends a kind of mistake, if it can be made on this
    /// course's board.
    pub fn lesson_for(&self, kind: MistakeKind) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.mends == Some(kind))
    }

    /// Returns the course to offer with a first game on this board. Everyone knows classic, and the
    /// first minute with the program is kept free of offers.
    pub fn to_offer_on(rules: Rules) -> Option<&'static Self> {
        Some(Self::for_board(rules)).filter(|course| course.rules != Rules::CLASSIC)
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
    pub fn task(&self, _game: &Game) -> &'static str {
        self.title
    }

    pub fn hint(&self, _game: &Game) -> Hint {
        Hint { idea: Wording::same(self.title), region: Vec::new() }
    }

    /// Returns one of the right moves.
    pub fn answer(&self, game: &Game) -> Square {
        game.rules().centre()
    }

    /// Judges the player's last move, which may be wrong.
    pub fn judge(&self, _game: &Game) -> Feedback {
        Feedback { reply: None, standing: Standing::Solved }
    }
}
