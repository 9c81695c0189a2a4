//! The marks on a plain grid, where a line of one player's marks ends the game. Every board but
//! Ultimate is played on one.

use super::five::{LINE_RADIUS, Line};
use super::{Goal, Mark, Rules, Square};

/// One step along a line, in columns and rows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LineDirection {
    pub right: i8,
    pub down: i8,
}

/// The four directions of a line. Their opposites are reached by stepping backwards.
pub(crate) const DIRECTIONS: [LineDirection; 4] = [
    LineDirection { right: 1, down: 0 },
    LineDirection { right: 0, down: 1 },
    LineDirection { right: 1, down: 1 },
    LineDirection { right: -1, down: 1 },
];

/// Which squares hold which mark.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct Grid {
    /// A bit mask of columns, indexed by mark and then by row.
    rows: [[u32; Rules::MAX_SIDE as usize]; 2],
}

impl Grid {
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.holds(mark, square))
    }

    /// Puts a mark on a free square, or takes it off again.
    pub fn toggle(&mut self, mark: Mark, square: Square) {
        self.rows[mark as usize][usize::from(square.row())] ^= 1 << square.column();
    }

    /// Returns the squares of each complete line of `mark` that passes through `square`, or that
    /// would if `mark` stood there.
    pub fn lines_through(&self, rules: Rules, mark: Mark, square: Square) -> Vec<Square> {
        let mut squares = Vec::new();
        for direction in DIRECTIONS {
            let holds_mark = |distance: &i8| {
                let other = rules.step(square, direction, *distance);
                other.is_some_and(|other| self.holds(mark, other))
            };
            let ahead = (1..).take_while(holds_mark).count() as i8;
            let behind = (1..).map(|distance| -distance).take_while(holds_mark).count() as i8;
            let is_long_enough = behind + 1 + ahead >= rules.line_length() as i8;
            if is_long_enough && self.line_counts(rules, mark, square, direction) {
                for distance in -behind..=ahead {
                    squares.extend(rules.step(square, direction, distance));
                }
            }
        }
        squares
    }

    /// Returns whether a line that is long enough also meets whatever else the rules ask of it.
    fn line_counts(
        &self,
        rules: Rules,
        mark: Mark,
        square: Square,
        direction: LineDirection,
    ) -> bool {
        match rules.goal() {
            Goal::MakeFive(rule) => self.line_through(rules, mark, square, direction).wins(rule),
            _ => true,
        }
    }

    /// Returns what lies along one direction from a stone of `mark` on `square`.
    pub fn line_through(
        &self,
        rules: Rules,
        mark: Mark,
        square: Square,
        direction: LineDirection,
    ) -> Line {
        let mut line = Line::through_stone_of(mark);
        for distance in (-LINE_RADIUS..=LINE_RADIUS).filter(|&distance| distance != 0) {
            if let Some(other) = rules.step(square, direction, distance) {
                line.add(distance, self.mark_at(other));
            }
        }
        line
    }

    fn holds(&self, mark: Mark, square: Square) -> bool {
        self.rows[mark as usize][usize::from(square.row())] & (1 << square.column()) != 0
    }
}
