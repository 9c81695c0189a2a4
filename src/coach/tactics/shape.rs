//! The shapes that marks form on the way to a long line, such as gomoku's open three.
//!
//! A *run* is a straight stretch of squares, whatever stands on them. A shape is a run that holds
//! some of one player's marks, and none of the other's, and that the rules would let grow into a
//! win: neither a sixth stone, nor blocks at both ends, nor a forbidden point stands in the way.

use std::fmt;

use tictactoe::{Mark, Rules, Square, Stones};

use super::lines::{DIRECTIONS, Direction, completes, runs_along};
use crate::text::words::number_word;

/// Shapes have names only where a line is at least this long.
const SHORTEST_LINE: u8 = 4;
/// A shape has at least this many marks.
const FEWEST_MARKS: u8 = 2;

/// The kinds of shape, by the names that they have in gomoku. Where a line is four long, and not
/// five, each has one mark fewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// One more mark would complete a line: `XX.XX`.
    Four,
    /// One more mark would leave a line that can be completed whichever end is blocked: `.XX.X.`.
    OpenThree,
    /// One more mark would make an open three: `.X..X.`.
    OpenTwo,
}

/// A pattern with the number of marks that it has on one board. `Display` writes its name.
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
    pub fn is_held_by(self, stones: &Stones, mark: Mark) -> bool {
        let mut held = stones.rules().squares().filter(|&at| stones.mark_at(at) == Some(mark));
        held.any(|square| !self.through(stones, mark, square).is_empty())
    }

    /// Returns the marks of each such shape that the `mark` on `square` is part of. There is at
    /// most one entry for each direction.
    pub fn through(self, stones: &Stones, mark: Mark, square: Square) -> Vec<Vec<Square>> {
        DIRECTIONS
            .into_iter()
            .filter_map(|direction| self.along(stones, mark, square, direction))
            .collect()
    }

    /// Works as [`through`](Self::through) does, in one direction.
    pub fn along(
        self,
        stones: &Stones,
        mark: Mark,
        square: Square,
        direction: Direction,
    ) -> Option<Vec<Square>> {
        let runs = runs_along(stones.rules(), square, direction, self.span(stones.rules()));
        runs.iter().find_map(|run| self.marks_in(stones, mark, run))
    }

    /// Returns the marks of each such shape that `mark` had `before` the other player took
    /// `square`, and has not `after`. There is at most one entry for each direction.
    pub fn blocked_on(
        self,
        before: &Stones,
        after: &Stones,
        mark: Mark,
        square: Square,
    ) -> Vec<Vec<Square>> {
        let span = self.span(before.rules());
        let mut blocked = Vec::new();
        for direction in DIRECTIONS {
            // In caro a stone can block from just outside a shape's run, so the stretches are
            // longer.
            let stretches = runs_along(before.rules(), square, direction, span + 1);
            let touching = stretches.iter().flat_map(|stretch| stretch.windows(span.into()));
            let crossing = runs_along(before.rules(), square, direction, span);
            let runs = crossing.iter().map(Vec::as_slice).chain(touching);
            let mut shapes = runs.filter_map(|run| self.marks_in(before, mark, run));

            // The marks may still have room on their other side, and then nothing is blocked.
            let is_in_no_shape =
                |&held: &Square| self.along(after, mark, held, direction).is_none();
            blocked.extend(shapes.find(|marks| marks.iter().all(is_in_no_shape)));
        }
        blocked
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

    /// Returns the squares of a run that `mark` holds, if they form this shape.
    fn marks_in(self, stones: &Stones, mark: Mark, run: &[Square]) -> Option<Vec<Square>> {
        let mut marks = Vec::new();
        for square in run {
            match stones.mark_at(*square) {
                None => {}
                Some(held) if held == mark && self.inside(run).contains(square) => {
                    marks.push(*square);
                }
                // The other player is in the run, or an end that should be free is not.
                Some(_) => return None,
            }
        }
        let is_shape = marks.len() == usize::from(self.marks) && self.can_grow(stones, mark, run);
        is_shape.then_some(marks)
    }

    /// Whether `mark` may fill the inside of the run, in some order, and so win.
    fn can_grow(self, stones: &Stones, mark: Mark, run: &[Square]) -> bool {
        let is_free = |square: &Square| stones.mark_at(*square).is_none();
        let mut gaps = self.inside(run).iter().copied().filter(is_free).peekable();
        if !self.is_open() {
            return gaps.any(|gap| completes(stones, mark, gap, run));
        }
        if gaps.peek().is_none() {
            return is_open_four(stones, mark, run);
        }
        gaps.filter_map(|gap| stones.with(mark, gap)).any(|grown| self.can_grow(&grown, mark, run))
    }
}

/// Whether `mark`, who holds all of a run but its ends, wins at one end whichever is blocked.
fn is_open_four(stones: &Stones, mark: Mark, run: &[Square]) -> bool {
    let &[first, ref inside @ .., last] = run else {
        return false;
    };
    [(first, last), (last, first)].into_iter().all(|(block, other_end)| {
        let blocked = stones.with(mark.opponent(), block);
        completes(blocked.as_ref().unwrap_or(stones), mark, other_end, inside)
    })
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let open = if self.is_open() { "open " } else { "" };
        write!(f, "{open}{}", number_word(self.marks))
    }
}
