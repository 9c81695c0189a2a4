//! The rules of Ultimate, on bitboards that the search shares.
//!
//! Small boards, and the cells within one, are numbered 0 to 8 in reading order. A set of either
//! is a nine-bit mask.

use super::{Mark, MoveError, Outcome, Square};

pub(crate) const ALL_NINE: u16 = 0x1ff;

/// The rows, columns and diagonals of a 3x3 board. An octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each mask, the cells that would leave it holding a line.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let (mask, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        let missing = line & !(mask as u16);
        table[mask] |= match missing.count_ones() {
            0 => u16::MAX,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

/// The cells, taken or not, that complete a line for the holder of `mask`.
pub(crate) fn completing(mask: u16) -> u16 {
    COMPLETING[usize::from(mask & ALL_NINE)] & ALL_NINE
}

pub(crate) fn has_line(mask: u16) -> bool {
    COMPLETING[usize::from(mask & ALL_NINE)] == u16::MAX
}

/// The numbers of the bits that are set.
pub(crate) fn members(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// A square's small board, and its cell there.
pub(crate) fn locate(square: Square) -> (usize, usize) {
    let (column, row) = (usize::from(square.column()), usize::from(square.row()));
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

pub(crate) fn square_of(board: usize, cell: usize) -> Square {
    Square::at((board % 3 * 3 + cell % 3) as u8, (board / 3 * 3 + cell / 3) as u8)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ultimate {
    /// For each mark, its cells on each small board.
    pub cells: [[u16; 9]; 2],
    /// For each mark, the small boards that it has won.
    pub won: [u16; 2],
    /// The small boards that are won or full.
    pub closed: u16,
    /// The small boards that the next move may be played on.
    pub open: u16,
}

impl Ultimate {
    pub const START: Self = Self { cells: [[0; 9]; 2], won: [0; 2], closed: 0, open: ALL_NINE };

    pub fn free_cells(&self, board: usize) -> u16 {
        ALL_NINE & !(self.cells[0][board] | self.cells[1][board])
    }

    /// The free cells with which `mark` would win a small board.
    pub fn taking_cells(&self, mark: Mark, board: usize) -> u16 {
        completing(self.cells[mark as usize][board]) & self.free_cells(board)
    }

    pub fn place(&mut self, mark: Mark, board: usize, cell: usize) {
        let own = &mut self.cells[mark as usize][board];
        *own |= 1 << cell;
        if has_line(*own) {
            self.won[mark as usize] |= 1 << board;
            self.closed |= 1 << board;
        } else if self.free_cells(board) == 0 {
            self.closed |= 1 << board;
        }
        let named = 1 << cell;
        self.open = if self.closed & named == 0 { named } else { ALL_NINE & !self.closed };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = [Mark::X, Mark::O].into_iter().find(|&mark| has_line(self.won[mark as usize]));
        winner.map(Outcome::Win).or((self.closed == ALL_NINE).then_some(Outcome::Draw))
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = locate(square);
        holder(self.cells.map(|boards| boards[board]), cell)
    }

    pub(super) fn small_board_outcome(&self, square: Square) -> Option<Outcome> {
        let (board, _) = locate(square);
        (self.closed & (1 << board) != 0)
            .then(|| holder(self.won, board).map_or(Outcome::Draw, Outcome::Win))
    }

    /// Refuses a free square that lies outside the open boards.
    pub(super) fn check_board(&self, square: Square) -> Result<(), MoveError> {
        let board = 1 << locate(square).0;
        if self.open & board != 0 {
            Ok(())
        } else if self.closed & board != 0 {
            Err(MoveError::ClosedBoard(square))
        } else {
            let required = self.open.trailing_zeros() as usize;
            let (first, last) = (square_of(required, 0), square_of(required, 8));
            Err(MoveError::WrongBoard { square, first, last })
        }
    }

    /// Every square of the small boards that stand in a winning line.
    pub(super) fn deciding_squares(&self) -> impl Iterator<Item = Square> {
        let complete = |line: &u16| self.won.iter().any(|won| won & line == *line);
        let boards = LINES.into_iter().filter(complete).fold(0, |boards, line| boards | line);
        members(boards).flat_map(|board| (0..9).map(move |cell| square_of(board, cell)))
    }
}

fn holder(masks: [u16; 2], bit: usize) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|&mark| masks[mark as usize] & (1 << bit) != 0)
}
