//! How the squares of a five-in-a-row board are numbered.
//!
//! The board is a padded array of *cells* in reading order, like a chess engine's mailbox, with
//! border cells after each row and after the last. A cell's index is its [`MoveIndex`]. A step off
//! any edge lands in the border, if need be by wrapping round the array, so stepping along a line
//! needs no check for the edge.

use std::sync::LazyLock;

use crate::engine::game::five::LINE_RADIUS;
use crate::engine::search::MoveIndex;
use crate::engine::search::moves::MOVE_INDICES;
use crate::{Rules, Square};

/// The cells in a row of the array. One border serves as both the right edge and the left.
const ROW_LENGTH: usize = Rules::MAX_SIDE as usize + LINE_RADIUS as usize;

/// The length of the array. As this is a power of two, `index % CELLS` is a cheap way to show the
/// compiler that an index needs no bounds check.
pub(super) const CELLS: usize = MOVE_INDICES;

/// A line lies across, down, or along one of the two diagonals.
pub(crate) const AXES: usize = 4;

/// The distance in the array between neighbouring cells on each axis.
const STEPS: [usize; AXES] = [1, ROW_LENGTH, ROW_LENGTH + 1, ROW_LENGTH - 1];

/// The cells within [`LINE_RADIUS`] of a cell on one axis are its *neighbours*, and each has a
/// *slot*. This table gives each slot's signed distance. Opposite slots have adjacent indices.
pub(super) const DISTANCES: [i8; ALL_SLOTS] = [-1, 1, -2, 2, -3, 3, -4, 4, -5, 5];

/// The slots that can share a five with the cell. Under freestyle no others matter.
pub(super) const NEAR_SLOTS: usize = 8;
/// The last two slots may hold a sixth stone, or one that blocks a five.
pub(super) const ALL_SLOTS: usize = NEAR_SLOTS + 2;

pub(super) fn move_at(square: Square) -> MoveIndex {
    (usize::from(square.row()) * ROW_LENGTH + usize::from(square.column())) as MoveIndex
}

pub(super) fn square_of(mv: MoveIndex) -> Square {
    let row = usize::from(mv) / ROW_LENGTH;
    let column = usize::from(mv) % ROW_LENGTH;
    Square::at(column as u8, row as u8)
}

/// Returns the neighbour of `cell` in one slot of one axis.
pub(super) fn neighbour(cell: usize, axis: usize, slot: usize) -> usize {
    cell.wrapping_add_signed(isize::from(DISTANCES[slot]) * STEPS[axis] as isize) % CELLS
}

/// Returns the slot at the same distance in the other direction.
pub(super) fn opposite(slot: usize) -> usize {
    slot ^ 1
}

const WORD_BITS: usize = u64::BITS as usize;
/// Enough words for every cell up to the last square of the largest board.
const WORDS: usize = (Rules::MAX_SIDE as usize * ROW_LENGTH).div_ceil(WORD_BITS);

/// The cells that a set has a bit for. No square lies beyond them.
pub(super) const BOARD_CELLS: usize = WORDS * WORD_BITS;

/// Returns the squares that a stone on `mv` affects: that square, and its neighbours in the first
/// `slots` slots of each axis.
pub(super) fn squares_affected_by(mv: MoveIndex, slots: usize) -> &'static SquareSet {
    static NEAR: LazyLock<Vec<SquareSet>> = LazyLock::new(|| affected_by_each_cell(NEAR_SLOTS));
    static ALL: LazyLock<Vec<SquareSet>> = LazyLock::new(|| affected_by_each_cell(ALL_SLOTS));
    let sets = if slots == NEAR_SLOTS { &NEAR } else { &ALL };
    &sets[usize::from(mv)]
}

fn affected_by_each_cell(slots: usize) -> Vec<SquareSet> {
    (0..BOARD_CELLS).map(|cell| affected_by_cell(cell, slots)).collect()
}

fn affected_by_cell(cell: usize, slots: usize) -> SquareSet {
    let mut set = SquareSet::default();
    set.toggle(cell);
    for axis in 0..AXES {
        let neighbours = (0..slots).map(|slot| neighbour(cell, axis, slot));
        for neighbour in neighbours.filter(|&neighbour| neighbour < BOARD_CELLS) {
            set.toggle(neighbour);
        }
    }
    set
}

/// A bitboard: a set of squares, as one bit for each cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SquareSet {
    words: [u64; WORDS],
}

impl SquareSet {
    /// Adds a cell that is absent, or removes one that is present.
    pub(super) fn toggle(&mut self, cell: usize) {
        self.words[cell / WORD_BITS] ^= 1 << (cell % WORD_BITS);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (word, other_word) in self.words.iter_mut().zip(&other.words) {
            *word |= other_word;
        }
    }

    pub fn contains(&self, mv: MoveIndex) -> bool {
        let cell = usize::from(mv);
        self.words[cell / WORD_BITS] & (1 << (cell % WORD_BITS)) != 0
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self { words: std::array::from_fn(|index| self.words[index] & !other.words[index]) }
    }

    /// Returns the squares in reading order.
    pub fn iter(&self) -> impl Iterator<Item = MoveIndex> {
        let mut index = 0;
        let mut word = self.words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.words.get(index)?;
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some((index * WORD_BITS + lowest) as MoveIndex)
        })
    }
}
