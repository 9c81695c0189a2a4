//! A *pattern* is what stands on the four squares each way along one line, as one player sees it:
//! their own stones, the opponent's, and the edge. A line and its mirror image are one pattern.

use std::sync::LazyLock;

use crate::Mark;
use crate::engine::search::gomoku::layout::NEAR_SLOTS;
use crate::engine::search::gomoku::shapes::{
    Neighbours, is_possible, mirrored, neighbourhoods, with_marks_swapped,
};

/// Up to four squares lie before the edge, and each is free, the viewer's or the opponent's.
const HALF_PATTERNS: usize = 1 + 3 + 9 + 27 + 81;
pub(crate) const PATTERNS: usize = HALF_PATTERNS * (HALF_PATTERNS + 1) / 2;

const NEIGHBOURHOODS: usize = neighbourhoods(NEAR_SLOTS);

/// The number of the pattern that X sees in a square's neighbours along one line.
pub(crate) struct PatternTable([u16; NEIGHBOURHOODS]);

impl PatternTable {
    /// Returns the table, which is built lazily.
    pub fn get() -> &'static Self {
        static TABLE: LazyLock<Box<PatternTable>> = LazyLock::new(make_table);
        &TABLE
    }

    /// Returns the number of the pattern that `viewer` sees. The neighbours beyond the near slots
    /// are in the high bits, and are masked off.
    pub fn number_for(&self, viewer: Mark, line: Neighbours) -> u16 {
        let as_x_sees_it = if viewer == Mark::X { line } else { with_marks_swapped(line) };
        self.0[as_x_sees_it as usize % NEIGHBOURHOODS]
    }
}

/// Returns every pattern in the order of its number, as X sees it.
pub(crate) fn patterns() -> impl Iterator<Item = Neighbours> {
    let lines = (0..NEIGHBOURHOODS as Neighbours).filter(|&line| is_possible(line, NEAR_SLOTS));
    lines.filter(|&line| line <= mirrored(line))
}

fn make_table() -> Box<PatternTable> {
    let mut table = Box::new(PatternTable([0; NEIGHBOURHOODS]));
    for (number, line) in (0..).zip(patterns()) {
        table.0[line as usize] = number;
        table.0[mirrored(line) as usize] = number;
    }
    table
}
