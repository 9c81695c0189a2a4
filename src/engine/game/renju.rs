//! The points that renju forbids to X.

use std::fmt;

use super::five::{FiveRule, Line};
use super::grid::{DIRECTIONS, Grid, LineDirection};
use super::{Mark, Rules, Square};

/// The fewest stones that a line with a three can have.
const STONES_IN_A_THREE: u32 = 3;

/// Why X may not play on a point, under [renju](Rules::RENJU). A move that makes exactly five is
/// never a foul.
///
/// The text form is `overline`, `double four` or `double three`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// The stone would make six or more in a row.
    Overline,
    /// The stone would make two fours, which may lie on one line.
    DoubleFour,
    /// The stone would make two open threes. A three is open if X could legally turn it into an
    /// open four, by a move that does not also make five on another line.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// What an X on a free square would amount to.
#[derive(PartialEq, Eq)]
enum Verdict {
    Five,
    Foul(Foul),
    Ordinary,
}

impl Grid {
    /// Returns the foul that X would commit on a free square of a renju board.
    pub fn foul_at(&self, rules: Rules, square: Square) -> Option<Foul> {
        match self.verdict_on(rules, square) {
            Verdict::Foul(foul) => Some(foul),
            Verdict::Five | Verdict::Ordinary => None,
        }
    }

    fn verdict_on(&self, rules: Rules, square: Square) -> Verdict {
        let mut fours = 0;
        let mut has_overline = false;
        let mut threes = Vec::new();
        for direction in DIRECTIONS {
            let line = self.line_through(rules, Mark::X, square, direction);
            if line.own_stones() < STONES_IN_A_THREE {
                continue;
            }
            if line.wins(FiveRule::Renju) {
                return Verdict::Five;
            }
            has_overline |= line.is_overline();
            fours += line.fours();
            if line.fours() == 0 && line.open_four_points().next().is_some() {
                threes.push((direction, line));
            }
        }

        if has_overline {
            Verdict::Foul(Foul::Overline)
        } else if fours > 1 {
            Verdict::Foul(Foul::DoubleFour)
        } else if threes.len() > 1 && self.count_real_threes(rules, square, &threes) > 1 {
            Verdict::Foul(Foul::DoubleThree)
        } else {
            Verdict::Ordinary
        }
    }

    /// Counts the open threes through `square`: those that X could turn into an open four. The move
    /// that does so does not count if it is a foul itself, or if it makes five on another line and
    /// so ends the game.
    fn count_real_threes(
        &self,
        rules: Rules,
        square: Square,
        threes: &[(LineDirection, Line)],
    ) -> usize {
        let mut with_stone = self.clone();
        with_stone.toggle(Mark::X, square);
        let is_real = |&&(direction, line): &&(LineDirection, Line)| {
            let distances = line.open_four_points();
            let mut points = distances.filter_map(|far| rules.step(square, direction, far));
            points.any(|point| with_stone.verdict_on(rules, point) == Verdict::Ordinary)
        };
        threes.iter().filter(is_real).count()
    }
}
