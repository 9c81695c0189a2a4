//! The shapes that marks form on the way to a long line, such as gomoku's open three.
//!
//! A *run* is a straight stretch of squares, whatever stands on them. A shape is a run that holds
//! some of one player's marks, and none of the other's.

use std::fmt;

use tictactoe::{Game, Mark, Rules, Square};

use super::lines::{DIRECTIONS, Step, all_runs, runs_along};
use crate::text::words::number_word;

/// Shapes have names only where a line is at least this long.
const SHORTEST_LINE: u8 = 4;
/// A single mark is no shape.
const FEWEST_MARKS: u8 = 2;

/// The kinds of shape, by the names that they have in gomoku. Where a line is four long, and not
/// five, each has one mark fewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// One more mark would complete a line: `XX.XX`.
    Four,
    /// One more mark would leave a line that can be completed at either end: `.XX.X.`.
    OpenThree,
    /// One more mark would make an open three: `.X..X.`.
    OpenTwo,
}

/// A pattern on one board, which gives it its number of marks. A shape is written as its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub pattern: Pattern,
    pub marks: u8,
}

impl Shape {
    /// Returns the shape that a pattern has under these rules, if it has one.
    pub fn of(pattern: Pattern, rules: Rules) -> Option<Self> {
        let lacking = match pattern {
            Pattern::Four => 1,
            Pattern::OpenThree => 2,
            Pattern::OpenTwo => 3,
        };
        let marks = rules.line_length().saturating_sub(lacking);
        let has_a_name = rules.line_length() >= SHORTEST_LINE && marks >= FEWEST_MARKS;
        has_a_name.then_some(Self { pattern, marks })
    }

    /// Returns the shape's name after its article: `a four`, `an open three`.
    pub fn with_article(self) -> String {
        let name = self.to_string();
        let article = if name.starts_with(['e', 'o']) { "an" } else { "a" };
        format!("{article} {name}")
    }

    /// Whether `mark` has this shape anywhere on the board.
    pub fn is_held_by(self, game: &Game, mark: Mark) -> bool {
        let runs = all_runs(game.rules(), self.span(game.rules()), 1);
        runs.iter().any(|run| self.is_in(game, mark, run))
    }

    /// Returns the marks of each such shape that `mark` would make by playing on the free `square`.
    /// There is at most one entry for each direction.
    pub fn made_on(self, game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
        let made = DIRECTIONS.into_iter().map(|step| self.made_along(game, mark, square, step));
        made.flatten().collect()
    }

    /// Works as [`made_on`](Self::made_on) does, in one direction.
    pub fn made_along(
        self,
        game: &Game,
        mark: Mark,
        square: Square,
        step: Step,
    ) -> Option<Vec<Square>> {
        for run in runs_along(game.rules(), square, step, self.span(game.rules())) {
            if self.inside(&run).contains(&square)
                && let Some(mut marks) = self.unhindered_marks(game, mark, &run)
                && marks.len() + 1 == usize::from(self.marks)
            {
                marks.push(square);
                return Some(marks);
            }
        }
        None
    }

    /// Returns the marks of each such shape that `mark` would lose if the other player took the
    /// free `square`. There is at most one entry for each direction.
    pub fn blocked_on(self, game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
        let lost = DIRECTIONS.into_iter().map(|step| self.blocked_along(game, mark, square, step));
        lost.flatten().collect()
    }

    fn blocked_along(
        self,
        game: &Game,
        mark: Mark,
        square: Square,
        step: Step,
    ) -> Option<Vec<Square>> {
        let shapes_through = |square| {
            let mut runs = runs_along(game.rules(), square, step, self.span(game.rules()));
            runs.retain(|run| self.is_in(game, mark, run));
            runs
        };
        let hit = shapes_through(square).into_iter().next()?;
        let marks = self.unhindered_marks(game, mark, &hit)?;

        // The marks may still have room on their other side, and then nothing is blocked.
        let mut shapes_of_marks = marks.iter().flat_map(|&held| shapes_through(held));
        let is_blocked = shapes_of_marks.all(|run| run.contains(&square));
        is_blocked.then_some(marks)
    }

    fn is_open(self) -> bool {
        self.pattern != Pattern::Four
    }

    /// Returns the length of the shape's run. That of an open shape includes its two free ends.
    fn span(self, rules: Rules) -> u8 {
        if self.is_open() { rules.line_length() + 1 } else { rules.line_length() }
    }

    /// Returns the part of a run on which the shape's marks may stand.
    fn inside(self, run: &[Square]) -> &[Square] {
        if self.is_open() { &run[1..run.len() - 1] } else { run }
    }

    fn is_in(self, game: &Game, mark: Mark, run: &[Square]) -> bool {
        let marks = self.unhindered_marks(game, mark, run);
        marks.is_some_and(|marks| marks.len() == usize::from(self.marks))
    }

    /// Returns the squares of a run that `mark` holds, or `None` if the run cannot hold this shape:
    /// the other player is in it, or an end that should be free is not.
    fn unhindered_marks(self, game: &Game, mark: Mark, run: &[Square]) -> Option<Vec<Square>> {
        let mut marks = Vec::new();
        for square in run {
            match game.mark_at(*square) {
                None => {}
                Some(held) if held == mark && self.inside(run).contains(square) => {
                    marks.push(*square);
                }
                Some(_) => return None,
            }
        }
        Some(marks)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let open = if self.is_open() { "open " } else { "" };
        write!(f, "{open}{}", number_word(self.marks))
    }
}
