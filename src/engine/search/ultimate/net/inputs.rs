//! The input encoding of Ultimate's net. Each input is a binary feature, identified by its index.
//!
//! Most inputs are *facts* about one player on one small board. The net sees the board from each
//! player's side in turn. That player is the *viewer*, whose facts come first. The last inputs say
//! whose move it is and where it has to be played, and exactly one of those is on.

use super::importance::{Importance, LEVELS};
use crate::Mark;
use crate::engine::bits::has_bit;
use crate::engine::game::ultimate::{BOARDS, Ultimate, has_line};

// The facts are numbered as bits. The first nine are the player's cells on a board that is open.
/// The next nine facts are the cells with which the player would win the board.
const FIRST_WINNING_CELL: usize = BOARDS;
const HAS_WON: usize = 2 * BOARDS;
const CANNOT_WIN: usize = HAS_WON + 1;
const IS_CLOSED: usize = HAS_WON + 2;
/// On a board that the player can still win, one of the last facts is true. It gives the board's
/// importance together with the number of winning cells.
const FIRST_PROSPECT: usize = HAS_WON + 3;
/// Further winning cells are not counted.
const MOST_WINNING_CELLS: usize = 2;
const FACTS_PER_BOARD: usize = FIRST_PROSPECT + LEVELS * (MOST_WINNING_CELLS + 1);

const FACTS_PER_PLAYER: usize = BOARDS * FACTS_PER_BOARD;

/// The next move is on one of the nine boards or, as a tenth case, on any.
const FREE_CHOICE: usize = BOARDS;
pub(super) const PLACES_TO_PLAY: usize = FREE_CHOICE + 1;

/// Each place to play has an input with a winning opportunity there, and one without.
const TURNS_PER_PLAYER: usize = 2 * PLACES_TO_PLAY;

pub(crate) const INPUTS: usize = 2 * (FACTS_PER_PLAYER + TURNS_PER_PLAYER);

/// Returns a bit for each fact that is true of `mark` on a small board.
#[inline(always)]
pub(super) fn facts(boards: &Ultimate, importance: &Importance, mark: Mark, board: usize) -> u64 {
    if has_bit(boards.closed, board) {
        let result = if has_bit(boards.won[mark as usize], board) { HAS_WON } else { CANNOT_WIN };
        return (1 << IS_CLOSED) | (1 << result);
    }
    let cells = boards.cells[mark as usize][board];
    let winning_cells = boards.winning_cells(mark, board);
    let ways_to_win = (winning_cells.count_ones() as usize).min(MOST_WINNING_CELLS);
    let prospect = if has_line(cells | boards.free_cells(board)) {
        FIRST_PROSPECT + ways_to_win * LEVELS + importance.level(mark, board)
    } else {
        CANNOT_WIN
    };
    u64::from(cells) | (u64::from(winning_cells) << FIRST_WINNING_CELL) | (1 << prospect)
}

/// Returns the input for a fact about `mark`, as `viewer` sees the board.
pub(super) fn fact_input(viewer: Mark, mark: Mark, board: usize, fact: usize) -> usize {
    let first = if mark == viewer { 0 } else { FACTS_PER_PLAYER };
    first + board * FACTS_PER_BOARD + fact
}

/// Returns the number of the place where the next move has to be played.
pub(super) fn place_to_play(boards: &Ultimate) -> usize {
    boards.required_board().unwrap_or(FREE_CHOICE)
}

/// Returns the input that says where `mover` has to play, first as the mover sees it and then as
/// the opponent does. A winning opportunity is a cell that wins the required board or, with a free
/// choice, a board that would complete a line.
#[inline(always)]
pub(crate) fn turn_inputs(boards: &Ultimate, mover: Mark) -> [usize; 2] {
    let to_win = match boards.required_board() {
        Some(board) => boards.winning_cells(mover, board),
        None => boards.deciding_boards(mover),
    };
    let own = 2 * FACTS_PER_PLAYER + 2 * place_to_play(boards) + usize::from(to_win != 0);
    [own, own + TURNS_PER_PLAYER]
}

/// Appends the input of every fact that is true, as `viewer` sees the board. The search never needs
/// this, because it follows only the facts that each move changes.
#[cfg(any(test, feature = "train"))]
pub(crate) fn list_fact_inputs(boards: &Ultimate, viewer: Mark, out: &mut Vec<usize>) {
    let importance = Importance::of(boards);
    for mark in Mark::BOTH {
        for board in 0..BOARDS {
            for fact in crate::engine::bits::set_bits(facts(boards, &importance, mark, board)) {
                out.push(fact_input(viewer, mark, board, fact));
            }
        }
    }
}
