//! The input encoding of Ultimate's net. Each input is a binary feature, identified by its index.
//!
//! Most inputs are *facts* about one player on one small board. The net sees the board from one
//! player's side, so that player's facts come first and the opponent's after them. The last inputs
//! say where the next move has to be played, and exactly one of those is on.

use crate::Mark;
use crate::engine::bits::has_bit;
use crate::engine::game::ultimate::{BOARDS, Ultimate, has_line};

// The facts are numbered as bits. The first nine are the player's cells on a board that is open.
/// The next nine facts are the cells with which the player would win the board.
const FIRST_WINNING_CELL: usize = BOARDS;
const HAS_WON: usize = 2 * BOARDS;
const CANNOT_WIN: usize = HAS_WON + 1;
const IS_CLOSED: usize = HAS_WON + 2;
const FACTS_PER_BOARD: usize = HAS_WON + 3;

const FACTS_PER_PLAYER: usize = BOARDS * FACTS_PER_BOARD;

/// The next move is on one of the nine boards or, as a tenth case, on any.
const FREE_CHOICE: usize = BOARDS;

/// The number of inputs. Each case of where to play has two: with and without a winning opportunity
/// there.
pub(crate) const INPUTS: usize = 2 * FACTS_PER_PLAYER + 2 * (FREE_CHOICE + 1);

/// Returns a bit for each fact that is true of `mark` on a small board.
#[inline(always)]
pub(super) fn facts(boards: &Ultimate, mark: Mark, board: usize) -> u32 {
    if has_bit(boards.closed, board) {
        let result = if has_bit(boards.won[mark as usize], board) { HAS_WON } else { CANNOT_WIN };
        return (1 << IS_CLOSED) | (1 << result);
    }
    let cells = boards.cells[mark as usize][board];
    let winning_cells = boards.winning_cells(mark, board);
    let cannot_win = !has_line(cells | boards.free_cells(board));
    u32::from(cells)
        | (u32::from(winning_cells) << FIRST_WINNING_CELL)
        | (u32::from(cannot_win) << CANNOT_WIN)
}

/// Returns the input for a fact about `mark`, as `viewer` sees the board.
pub(super) fn fact_input(viewer: Mark, mark: Mark, board: usize, fact: usize) -> usize {
    let first = if mark == viewer { 0 } else { FACTS_PER_PLAYER };
    first + board * FACTS_PER_BOARD + fact
}

/// Returns the input that says where `mover` has to play. A winning opportunity is a cell that wins
/// the required board or, with a free choice, a board that would complete a line.
pub(crate) fn turn_input(boards: &Ultimate, mover: Mark) -> usize {
    let (case, to_win) = match boards.required_board() {
        Some(board) => (board, boards.winning_cells(mover, board)),
        None => (FREE_CHOICE, boards.deciding_boards(mover)),
    };
    2 * FACTS_PER_PLAYER + 2 * case + usize::from(to_win != 0)
}

/// Appends the input of every fact that is true, as `viewer` sees the board. The search never needs
/// this, because it follows only the facts that each move changes.
#[cfg(any(test, feature = "train"))]
pub(crate) fn list_fact_inputs(boards: &Ultimate, viewer: Mark, out: &mut Vec<usize>) {
    for mark in Mark::BOTH {
        for board in 0..BOARDS {
            for fact in crate::engine::bits::set_bits(facts(boards, mark, board)) {
                out.push(fact_input(viewer, mark, board, fact));
            }
        }
    }
}
