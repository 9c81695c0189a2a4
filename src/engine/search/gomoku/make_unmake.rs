//! Making and unmaking moves in five in a row, with incremental updates. Much of a search's time is
//! spent here.
//!
//! Each free square has a *code* for each mark, which says what a stone there would make. A move
//! changes the codes of some of its neighbours, and a few of those then belong in another set of
//! threatening squares. Indices are taken modulo their array's length to avoid a bounds check.
//!
//! Which neighbours change is unpredictable, so the loops are branchless. They write an entry for
//! every neighbour, and advance the count only if the entry is to be kept.

use super::layout::{ALL_SLOTS, AXES, CELLS, NEAR_SLOTS, move_at, neighbour, opposite, square_of};
use super::shapes::{Shape, edge_bits, neighbourhoods, slots_under, stone_bit};
use super::threat_table::{PLACE_VALUES, Threat};
use super::{GomokuPosition, ThreatCounts};
use crate::engine::search::zobrist::key_of;
use crate::engine::search::{MoveIndex, Position};
use crate::{FiveRule, Mark};

/// A move can change each of its neighbours. The extra entry is room for the branchless loop's
/// last, discarded write.
const MAX_CODE_CHANGES: usize = AXES * ALL_SLOTS + 1;
const MAX_THREAT_CHANGES: usize = 2 * MAX_CODE_CHANGES;

/// What a move did to one free square, along the one axis that the two share.
#[derive(Clone, Copy)]
struct CodeChange {
    cell: u16,
    place_value: u16,
    /// Each mark's shape on that axis.
    before: [Shape; 2],
    after: [Shape; 2],
}

/// A square that a move took from one of a mark's sets to another.
#[derive(Clone, Copy)]
struct ThreatChange {
    cell: u16,
    mark: Mark,
    before: Threat,
    after: Threat,
}

/// The state that is saved to undo a move. Restoring it is far quicker than recomputing it.
#[derive(Clone, Copy)]
pub(super) struct UndoRecord {
    threat_counts: ThreatCounts,
    code_changes: [CodeChange; MAX_CODE_CHANGES],
    /// The codes that each of those squares had.
    old_codes: [[u16; 2]; MAX_CODE_CHANGES],
    code_change_count: usize,
    threat_changes: [ThreatChange; MAX_THREAT_CHANGES],
    threat_change_count: usize,
}

impl UndoRecord {
    pub fn blank() -> Self {
        let dead = [Shape::Dead; 2];
        let no_code_change = CodeChange { cell: 0, place_value: 0, before: dead, after: dead };
        let nothing = Threat::Nothing;
        let no_threat_change =
            ThreatChange { cell: 0, mark: Mark::X, before: nothing, after: nothing };
        Self {
            threat_counts: ThreatCounts::default(),
            code_changes: [no_code_change; MAX_CODE_CHANGES],
            old_codes: [[0; 2]; MAX_CODE_CHANGES],
            code_change_count: 0,
            threat_changes: [no_threat_change; MAX_THREAT_CHANGES],
            threat_change_count: 0,
        }
    }

    fn code_changes(&self) -> &[CodeChange] {
        &self.code_changes[..self.code_change_count]
    }

    fn threat_changes(&self) -> &[ThreatChange] {
        &self.threat_changes[..self.threat_change_count]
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
                let threat = self.toggle_square(mark, cell as MoveIndex);
                self.threat_counts[mark as usize][threat as usize] += 1;
            }
        }
    }

    pub(super) fn make_move(&mut self, mv: MoveIndex) {
        let mover = self.to_move();
        let cell = usize::from(mv) % CELLS;
        self.has_five = self.threat_info(mover, mv).threat == Threat::Five;
        self.key ^= key_of(mover, mv);
        self.embeddings.mark_dirty(mover, cell);
        self.undo_records[usize::from(self.marks)].threat_counts = self.threat_counts;

        self.cells[cell].is_free = false;
        for mark in Mark::BOTH {
            let threat = self.toggle_square(mark, mv);
            self.threat_counts[mark as usize][threat as usize] -= 1;
        }

        if self.rule == FiveRule::Freestyle {
            self.update_neighbours::<NEAR_SLOTS>(mover, cell);
        } else {
            self.update_neighbours::<ALL_SLOTS>(mover, cell);
            self.stones.toggle(mover, square_of(mv));
        }
        self.update_codes();
        self.marks += 1;
        self.mover = mover.opponent();
    }

    pub(super) fn unmake_move(&mut self, mv: MoveIndex) {
        self.marks -= 1;
        self.mover = self.mover.opponent();
        let mover = self.to_move();
        let cell = usize::from(mv) % CELLS;
        self.has_five = false;
        self.key ^= key_of(mover, mv);
        self.embeddings.mark_dirty(mover, cell);

        self.cells[cell].is_free = true;
        for mark in Mark::BOTH {
            self.toggle_square(mark, mv);
        }

        if self.rule == FiveRule::Freestyle {
            self.restore_neighbours::<NEAR_SLOTS>(mover, cell);
        } else {
            self.restore_neighbours::<ALL_SLOTS>(mover, cell);
            self.stones.toggle(mover, square_of(mv));
        }
        let record = &self.undo_records[usize::from(self.marks)];
        self.threat_counts = record.threat_counts;
        for (change, &old_codes) in record.code_changes().iter().zip(&record.old_codes) {
            self.cells[usize::from(change.cell) % CELLS].codes = old_codes;
        }
        for change in record.threat_changes() {
            let sets = &mut self.threat_squares[change.mark as usize];
            sets[change.after as usize].toggle(change.cell.into());
            sets[change.before as usize].toggle(change.cell.into());
        }
    }

    /// Clears a removed stone's bit in each of its neighbours.
    fn restore_neighbours<const SLOTS: usize>(&mut self, mover: Mark, stone: usize) {
        let cells = &mut *self.cells;
        for axis in 0..AXES {
            for slot in 0..SLOTS {
                let other = &mut cells[neighbour(stone, axis, slot)];
                other.neighbours[axis] ^= stone_bit(mover, opposite(slot));
            }
        }
    }

    /// Sets a new stone's bit in each of its neighbours, and records the codes that this changes.
    ///
    /// The codes of a taken square are left to go stale. Moves are undone in order, so those codes
    /// are right again by the time that the square is free.
    fn update_neighbours<const SLOTS: usize>(&mut self, mover: Mark, stone: usize) {
        let cells = &mut *self.cells;
        let shapes = &self.shapes[..neighbourhoods(SLOTS)];
        let record = &mut self.undo_records[usize::from(self.marks)];
        let mut count = 0;
        for (axis, place_value) in PLACE_VALUES.into_iter().enumerate() {
            for slot in 0..SLOTS {
                let cell = neighbour(stone, axis, slot);
                let other = &mut cells[cell];
                let before = shapes[other.neighbours[axis] as usize % shapes.len()];
                other.neighbours[axis] ^= stone_bit(mover, opposite(slot));
                let after = shapes[other.neighbours[axis] as usize % shapes.len()];

                record.code_changes[count] =
                    CodeChange { cell: cell as u16, place_value, before, after };
                count += usize::from(other.is_free & (as_number(before) != as_number(after)));
            }
        }
        record.code_change_count = count;
    }

    /// Applies the code changes that have just been recorded, and moves each square to the set for
    /// its new threat.
    fn update_codes(&mut self) {
        let record = &mut self.undo_records[usize::from(self.marks)];
        let mut count = 0;
        let changes = &record.code_changes[..record.code_change_count];
        for (change, old_codes) in changes.iter().zip(&mut record.old_codes) {
            let cell = change.cell;
            let codes = &mut self.cells[usize::from(cell) % CELLS].codes;
            *old_codes = *codes;
            for mark in Mark::BOTH {
                let side = mark as usize;
                let rise = (change.after[side] as u16).wrapping_sub(change.before[side] as u16);
                let code = codes[side].wrapping_add(rise.wrapping_mul(change.place_value));
                let before = self.threat_tables[side].get(codes[side]).threat;
                let after = self.threat_tables[side].get(code).threat;
                codes[side] = code;
                record.threat_changes[count] = ThreatChange { cell, mark, before, after };
                count += usize::from(before != after);
            }
        }
        record.threat_change_count = count;

        for &ThreatChange { cell, mark, before, after } in record.threat_changes() {
            self.threat_squares[mark as usize][before as usize].toggle(cell.into());
            self.threat_counts[mark as usize][before as usize] -= 1;
            self.threat_squares[mark as usize][after as usize].toggle(cell.into());
            self.threat_counts[mark as usize][after as usize] += 1;
        }
    }

    /// Toggles a square in the set for the threat that `mark` would make there, and returns that
    /// threat.
    #[inline(always)]
    fn toggle_square(&mut self, mark: Mark, mv: MoveIndex) -> Threat {
        let threat = self.threat_info(mark, mv).threat;
        self.threat_squares[mark as usize][threat as usize].toggle(mv.into());
        threat
    }
}

/// Packs two shapes into an integer, which takes one comparison where the array takes two.
fn as_number(shapes: [Shape; 2]) -> u16 {
    u16::from_le_bytes([shapes[0] as u8, shapes[1] as u8])
}
