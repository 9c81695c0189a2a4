//! Keeping a five-in-a-row position up to date as stones come and go. Most of a search's time is
//! spent here.
//!
//! Each free square has a *code* for each mark, which says what a stone there would make. A move
//! changes the codes of its neighbours, and every code counts towards the position's sums and its
//! sets of threatening squares. Indices are taken modulo their array's length to spare a bounds
//! check.

use super::layout::{ALL_SLOTS, AXES, CELLS, NEAR_SLOTS, move_at, neighbour, opposite, square_of};
use super::prospects::{PLACE_VALUES, Prospect, Threat};
use super::shapes::{edge_bits, neighbourhoods, slots_under, stone_bit};
use super::{GomokuPosition, Sums};
use crate::engine::search::zobrist::key_of;
use crate::engine::search::{Move, Position};
use crate::{FiveRule, Mark};

/// A move can change both codes of each neighbour. One more entry is room for a write that is not
/// kept.
const MAX_CHANGES: usize = 2 * AXES * ALL_SLOTS + 1;

/// One code as it was before a move changed it.
#[derive(Clone, Copy)]
struct CodeChange {
    cell: u16,
    mark: Mark,
    old_code: u16,
}

/// What it takes to undo a move. Putting things back is far quicker than working them out again.
#[derive(Clone, Copy)]
pub(super) struct UndoRecord {
    sums: Sums,
    changes: [CodeChange; MAX_CHANGES],
    change_count: usize,
}

impl UndoRecord {
    pub fn blank() -> Self {
        let unused = CodeChange { cell: 0, mark: Mark::X, old_code: 0 };
        Self { sums: Sums::default(), changes: [unused; MAX_CHANGES], change_count: 0 }
    }
}

impl GomokuPosition<'_> {
    /// Frees the cells of the board, in a position where every cell is still border.
    pub(super) fn set_up_empty_board(&mut self) {
        let board: Vec<usize> = self.rules.squares().map(|square| move_at(square).into()).collect();
        for &cell in &board {
            self.cells[cell].is_free = true;
        }
        for &cell in &board {
            let mut codes = [0; 2];
            for (axis, place_value) in PLACE_VALUES.into_iter().enumerate() {
                let mut neighbours = 0;
                for slot in 0..slots_under(self.rule) {
                    if !self.cells[neighbour(cell, axis, slot)].is_free {
                        neighbours |= edge_bits(slot);
                    }
                }
                self.cells[cell].neighbours[axis] = neighbours;
                for (code, shape) in codes.iter_mut().zip(self.shapes[neighbours as usize]) {
                    *code += shape as u16 * place_value;
                }
            }
            self.cells[cell].codes = codes;
            for mark in Mark::BOTH {
                self.add_code(mark, cell, codes[mark as usize]);
            }
        }
    }

    pub(super) fn place_stone(&mut self, mv: Move) {
        let mover = self.to_move();
        let cell = usize::from(mv) % CELLS;
        let ply = usize::from(self.marks);
        self.has_five = self.prospect(mover, mv).threat == Threat::Five;
        self.key ^= key_of(mover, mv);
        self.undo_records[ply].sums = self.sums;

        self.cells[cell].is_free = false;
        for mark in Mark::BOTH {
            self.remove_code(mark, cell, self.cells[cell].codes[mark as usize]);
        }

        if self.rule == FiveRule::Freestyle {
            self.update_neighbours::<NEAR_SLOTS>(mover, cell);
        } else {
            self.update_neighbours::<ALL_SLOTS>(mover, cell);
            self.stones.toggle(mover, square_of(mv));
        }
        for index in 0..self.undo_records[ply].change_count {
            let CodeChange { cell, mark, old_code } = self.undo_records[ply].changes[index];
            let cell = usize::from(cell) % CELLS;
            self.remove_code(mark, cell, old_code);
            self.add_code(mark, cell, self.cells[cell].codes[mark as usize]);
        }
        self.marks += 1;
    }

    pub(super) fn lift_stone(&mut self, mv: Move) {
        self.marks -= 1;
        let mover = self.to_move();
        let cell = usize::from(mv) % CELLS;
        let ply = usize::from(self.marks);
        self.has_five = false;
        self.key ^= key_of(mover, mv);
        self.sums = self.undo_records[ply].sums;

        self.cells[cell].is_free = true;
        for mark in Mark::BOTH {
            self.toggle_square(mark, cell, self.cells[cell].codes[mark as usize]);
        }

        if self.rule == FiveRule::Freestyle {
            self.leave_neighbours::<NEAR_SLOTS>(mover, cell);
        } else {
            self.leave_neighbours::<ALL_SLOTS>(mover, cell);
            self.stones.toggle(mover, square_of(mv));
        }
        for index in 0..self.undo_records[ply].change_count {
            let CodeChange { cell, mark, old_code } = self.undo_records[ply].changes[index];
            let cell = usize::from(cell) % CELLS;
            let new_code = std::mem::replace(&mut self.cells[cell].codes[mark as usize], old_code);
            self.toggle_square(mark, cell, new_code);
            self.toggle_square(mark, cell, old_code);
        }
    }

    /// Tells the neighbours of a stone that it has gone.
    fn leave_neighbours<const SLOTS: usize>(&mut self, mover: Mark, stone: usize) {
        for axis in 0..AXES {
            for slot in 0..SLOTS {
                let other = &mut self.cells[neighbour(stone, axis, slot)];
                other.neighbours[axis] ^= stone_bit(mover, opposite(slot));
            }
        }
    }

    /// Tells the neighbours of a new stone about it, and records each code that this changes.
    ///
    /// The loop has no branches, because the processor could not predict them. The codes of a taken
    /// square are left to go stale. Moves are undone in order, so those codes are right again by
    /// the time that the square is free.
    fn update_neighbours<const SLOTS: usize>(&mut self, mover: Mark, stone: usize) {
        let shapes = &self.shapes[..neighbourhoods(SLOTS)];
        let record = &mut self.undo_records[usize::from(self.marks)];
        let mut change_count = 0;
        for (axis, place_value) in PLACE_VALUES.into_iter().enumerate() {
            for slot in 0..SLOTS {
                let cell = neighbour(stone, axis, slot);
                let other = &mut self.cells[cell];
                let before = shapes[other.neighbours[axis] as usize % shapes.len()];
                other.neighbours[axis] ^= stone_bit(mover, opposite(slot));
                let after = shapes[other.neighbours[axis] as usize % shapes.len()];

                for mark in Mark::BOTH {
                    let side = mark as usize;
                    let old_code = other.codes[side];
                    let difference = (after[side] as u16).wrapping_sub(before[side] as u16);
                    let step = difference.wrapping_mul(u16::from(other.is_free));
                    other.codes[side] = old_code.wrapping_add(step.wrapping_mul(place_value));
                    // The entry is always written, and is kept only if the count moves past it.
                    record.changes[change_count] = CodeChange { cell: cell as u16, mark, old_code };
                    change_count += usize::from(step != 0);
                }
            }
        }
        record.change_count = change_count;
    }

    /// Counts one code of a free square in the sums and the sets.
    #[inline(always)]
    fn add_code(&mut self, mark: Mark, cell: usize, code: u16) {
        let prospect = self.toggle_square(mark, cell, code);
        self.sums.threats[mark as usize][prospect.threat as usize] += 1;
        let sums = self.sums.features[mark as usize];
        let features = self.net.features(prospect);
        self.sums.features[mark as usize] =
            std::array::from_fn(|index| sums[index].wrapping_add(features[index]));
    }

    /// Does the reverse of [`add_code`](Self::add_code).
    #[inline(always)]
    fn remove_code(&mut self, mark: Mark, cell: usize, code: u16) {
        let prospect = self.toggle_square(mark, cell, code);
        self.sums.threats[mark as usize][prospect.threat as usize] -= 1;
        let sums = self.sums.features[mark as usize];
        let features = self.net.features(prospect);
        self.sums.features[mark as usize] =
            std::array::from_fn(|index| sums[index].wrapping_sub(features[index]));
    }

    /// Puts a cell in the set for its code's threat, or takes it out. Returns the code's prospect.
    #[inline(always)]
    fn toggle_square(&mut self, mark: Mark, cell: usize, code: u16) -> Prospect {
        let prospect = self.prospects[mark as usize].get(code);
        self.making[mark as usize][prospect.threat as usize].toggle(cell);
        prospect
    }
}
