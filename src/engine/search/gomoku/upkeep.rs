//! Keeping the shapes and their sums up to date as stones come and go. Most of a search's time is
//! spent here.

use super::{CELLS, GomokuPosition, Sums, in_line};
use crate::Mark;
use crate::engine::search::gomoku::shapes::{PLACES, Prospect, Threat};
use crate::engine::search::position::key_of;
use crate::engine::search::{Move, Position};

/// For both marks, the cells in line with a move; and room to write one more.
const MOST_CHANGES: usize = 2 * 32 + 1;

/// A cell's code for one mark, before a move changed it.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: u16,
    side: u8,
    code: u16,
}

/// What it takes to undo a move: putting things back is far quicker than working them out.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    sums: Sums,
    changes: [Change; MOST_CHANGES],
    changed: usize,
}

impl Undo {
    pub fn new(sums: Sums) -> Self {
        Self { sums, changes: [Change::default(); MOST_CHANGES], changed: 0 }
    }
}

impl GomokuPosition<'_> {
    pub(super) fn place(&mut self, mv: Move) {
        let (mark, cell, marks) =
            (self.to_move(), usize::from(mv) % CELLS, usize::from(self.marks));
        self.has_five = self.prospect(mark, mv).threat == Threat::Five;
        self.key ^= key_of(mark, mv);
        self.undos[marks].sums = self.sums;
        self.cells[cell].is_free = false;
        self.count(cell, -1);
        self.spread(mark, cell);
        for index in 0..self.undos[marks].changed {
            let Change { cell, side, code } = self.undos[marks].changes[index];
            let (cell, side) = (usize::from(cell) % CELLS, usize::from(side) % 2);
            self.count_code(side, cell, code, -1);
            self.count_code(side, cell, self.cells[cell].codes[side], 1);
        }
        self.marks += 1;
    }

    pub(super) fn lift(&mut self, mv: Move) {
        (self.marks, self.has_five) = (self.marks - 1, false);
        let (mark, cell, marks) =
            (self.to_move(), usize::from(mv) % CELLS, usize::from(self.marks));
        self.key ^= key_of(mark, mv);
        self.sums = self.undos[marks].sums;
        self.cells[cell].is_free = true;
        (0..2).for_each(|side| _ = self.flip_square(side, cell, self.cells[cell].codes[side]));
        for direction in 0..4 {
            for (other, bit) in in_line(cell, direction) {
                self.cells[other].neighbours[direction] ^= 1 << (7 - bit + 8 * mark as usize);
            }
        }
        for index in 0..self.undos[marks].changed {
            let Change { cell, side, code } = self.undos[marks].changes[index];
            let (cell, side) = (usize::from(cell) % CELLS, usize::from(side) % 2);
            let undone = std::mem::replace(&mut self.cells[cell].codes[side], code);
            self.flip_square(side, cell, undone);
            self.flip_square(side, cell, code);
        }
    }

    /// Adds a free cell's prospects to the sums (`change` is 1) or takes them out (-1).
    pub(super) fn count(&mut self, cell: usize, change: i16) {
        for (side, code) in self.cells[cell].codes.into_iter().enumerate() {
            self.count_code(side, cell, code, change);
        }
    }

    #[inline(always)]
    fn count_code(&mut self, side: usize, cell: usize, code: u16, change: i16) {
        let Prospect { combination, threat } = self.flip_square(side, cell, code);
        let count = &mut self.sums.counts[side][threat as usize];
        *count = count.wrapping_add_signed(change);
        let (sums, features) =
            (self.sums.features[side], self.net.features[usize::from(combination)]);
        self.sums.features[side] =
            std::array::from_fn(|at| sums[at].wrapping_add(change.wrapping_mul(features[at])));
    }

    /// Puts a cell among the squares of its threat, or takes it out.
    #[inline(always)]
    fn flip_square(&mut self, side: usize, cell: usize, code: u16) -> Prospect {
        let prospect = self.prospect_of(code);
        self.squares[side][prospect.threat as usize][cell / 64] ^= 1 << (cell % 64);
        prospect
    }

    /// Tells the cells in line with a new stone, and notes whose codes that changes. It has no
    /// branches, as none could be foreseen. A taken cell's codes go stale, but moves are undone in
    /// order, so they are right by the time that it is free again.
    fn spread(&mut self, mark: Mark, cell: usize) {
        let (undo, mut changed) = (&mut self.undos[usize::from(self.marks)], 0);
        for (direction, place) in PLACES.into_iter().enumerate() {
            for (index, bit) in in_line(cell, direction) {
                let other = &mut self.cells[index];
                let before = self.shapes[usize::from(other.neighbours[direction])];
                other.neighbours[direction] ^= 1 << (7 - bit + 8 * mark as usize);
                let after = self.shapes[usize::from(other.neighbours[direction])];
                for side in 0..2 {
                    let code = other.codes[side];
                    let step = (after[side] as u16)
                        .wrapping_sub(before[side] as u16)
                        .wrapping_mul(u16::from(other.is_free));
                    other.codes[side] = code.wrapping_add(step.wrapping_mul(place));
                    undo.changes[changed] = Change { cell: index as u16, side: side as u8, code };
                    changed += usize::from(step != 0);
                }
            }
        }
        undo.changed = changed;
    }
}
