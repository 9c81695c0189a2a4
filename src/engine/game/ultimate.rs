//! The rules of Ultimate, on bit masks that the search shares.
//!
//! The 9x9 grid is divided into nine small *boards* of nine *cells*. Both are numbered 0 to 8 in
//! reading order, and a set of either is a nine-bit mask. The cell that is played names the board
//! for the reply. A board that is won or full is *closed*, and naming it gives a free choice.

use super::{Goal, Mark, MoveError, Outcome, Square};
use crate::engine::bits::{has_bit, set_bits};

/// The number of small boards, which is also the number of cells on one.
pub(crate) const BOARDS: usize = 9;
/// The mask of every board, or of every cell.
pub(crate) const ALL_NINE: u16 = 0o777;
/// The number of different masks.
pub(crate) const MASKS: usize = 1 << BOARDS;

/// The rows, columns and diagonals of a 3x3 board. Each octal digit is one row.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The entry in [`COMPLETING`] of a mask that holds a line already.
const HAS_LINE: u16 = u16::MAX;

/// A lookup table of the cells that would complete a line, indexed by mask. It is built with
/// `while`, because `for` is not allowed in a constant expression.
static COMPLETING: [u16; MASKS] = {
    let mut completing = [0; MASKS];
    let mut mask = 0;
    while mask < MASKS {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(mask as u16);
            completing[mask] |= match missing.count_ones() {
                0 => HAS_LINE,
                1 => missing,
                _ => 0,
            };
            line += 1;
        }
        mask += 1;
    }
    completing
};

/// Returns the cells, taken or not, that would complete a line for the holder of `mask`.
pub(crate) fn completing(mask: u16) -> u16 {
    COMPLETING[usize::from(mask & ALL_NINE)] & ALL_NINE
}

/// Returns whether the mask holds three in a row.
pub(crate) fn has_line(mask: u16) -> bool {
    COMPLETING[usize::from(mask & ALL_NINE)] == HAS_LINE
}

/// Returns a square's small board, and its cell on that board.
pub(crate) fn locate(square: Square) -> (usize, usize) {
    let column = usize::from(square.column());
    let row = usize::from(square.row());
    let board = row / 3 * 3 + column / 3;
    let cell = row % 3 * 3 + column % 3;
    (board, cell)
}

/// Does the reverse of [`locate`].
pub(crate) fn square_of(board: usize, cell: usize) -> Square {
    let column = board % 3 * 3 + cell % 3;
    let row = board / 3 * 3 + cell / 3;
    Square::at(column as u8, row as u8)
}

/// The state of the nine small boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ultimate {
    /// For each mark, its cells on each small board.
    pub cells: [[u16; BOARDS]; 2],
    /// For each mark, the small boards that it has won.
    pub won: [u16; 2],
    /// The small boards that are won or full.
    pub closed: u16,
    /// The small boards that the next move may be played on.
    pub playable: u16,
}

impl Ultimate {
    pub const START: Self =
        Self { cells: [[0; BOARDS]; 2], won: [0; 2], closed: 0, playable: ALL_NINE };

    pub fn free_cells(&self, board: usize) -> u16 {
        let taken = self.cells[Mark::X as usize][board] | self.cells[Mark::O as usize][board];
        ALL_NINE & !taken
    }

    /// Returns the free cells with which `mark` would win a small board.
    pub fn winning_cells(&self, mark: Mark, board: usize) -> u16 {
        completing(self.cells[mark as usize][board]) & self.free_cells(board)
    }

    /// Returns the playable boards that would give `mark` the game, if `mark` won them.
    pub fn deciding_boards(&self, mark: Mark) -> u16 {
        completing(self.won[mark as usize]) & self.playable
    }

    /// Returns the board that the next move must be played on, or `None` if there is a choice.
    pub fn required_board(&self) -> Option<usize> {
        if self.playable.is_power_of_two() {
            Some(self.playable.trailing_zeros() as usize)
        } else {
            None
        }
    }

    pub fn boards_won(&self, mark: Mark) -> u32 {
        self.won[mark as usize].count_ones()
    }

    /// Returns the outcome of a game in which nobody has a line, or `None` while a board is open.
    pub fn outcome_without_a_line(&self, goal: Goal) -> Option<Outcome> {
        if self.closed != ALL_NINE {
            return None;
        }
        let has_more = |&mark: &Mark| self.boards_won(mark) > self.boards_won(mark.opponent());
        match Mark::BOTH.into_iter().find(has_more) {
            Some(leader) if goal == Goal::LineOrMostBoards => Some(Outcome::Win(leader)),
            _ => Some(Outcome::Draw),
        }
    }

    /// Makes a move, which must be legal.
    #[inline]
    pub fn place(&mut self, mark: Mark, board: usize, cell: usize) {
        let own = &mut self.cells[mark as usize][board];
        *own |= 1 << cell;
        if has_line(*own) {
            self.won[mark as usize] |= 1 << board;
            self.closed |= 1 << board;
        } else if self.free_cells(board) == 0 {
            self.closed |= 1 << board;
        }

        let named_board = cell;
        if has_bit(self.closed, named_board) {
            self.playable = ALL_NINE & !self.closed;
        } else {
            self.playable = 1 << named_board;
        }
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = locate(square);
        Mark::BOTH.into_iter().find(|&mark| has_bit(self.cells[mark as usize][board], cell))
    }

    pub(super) fn small_board_outcome(&self, square: Square) -> Option<Outcome> {
        let (board, _) = locate(square);
        for mark in Mark::BOTH {
            if has_bit(self.won[mark as usize], board) {
                return Some(Outcome::Win(mark));
            }
        }
        has_bit(self.closed, board).then_some(Outcome::Draw)
    }

    /// Returns an error if a free square lies outside the playable boards.
    pub(super) fn check_board(&self, square: Square) -> Result<(), MoveError> {
        let (board, _) = locate(square);
        if has_bit(self.closed, board) {
            return Err(MoveError::ClosedBoard(square));
        }
        if let Some(required) = self.required_board()
            && required != board
        {
            let first = square_of(required, 0);
            let last = square_of(required, BOARDS - 1);
            return Err(MoveError::WrongBoard { square, first, last });
        }
        Ok(())
    }

    /// Returns every square of the small boards that `mark` has won in a line.
    pub(super) fn lines_of_boards(&self, mark: Mark) -> Vec<Square> {
        let won = self.won[mark as usize];
        let mut squares = Vec::new();
        for line in LINES {
            if won & line == line {
                for board in set_bits(line) {
                    squares.extend((0..BOARDS).map(|cell| square_of(board, cell)));
                }
            }
        }
        squares
    }
}
