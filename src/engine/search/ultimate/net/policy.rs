//! What the net's *policy*, which ranks the moves, is told about each one. A move's rank is the
//! sum of three terms: its square's weights times the mover's hidden layer, a bias for what the
//! move does on its own board, and a bias for what it offers the opponent.

use super::importance::{Importance, LEVELS};
use super::{EFFECT_BIASES, FIRST_SQUARE_ROW, REPLY_BIASES};
use crate::Mark;
use crate::engine::bits::has_bit;
use crate::engine::game::ultimate::{BOARDS, Ultimate};

/// The number of values that [`Importance::for_both`] can have.
const LEVEL_PAIRS: usize = LEVELS * LEVELS;

/// The biases for a free choice follow those for a required board, which has four cases.
const FIRST_FREE_CHOICE: usize = 4 * LEVEL_PAIRS;

/// Where the weights for one move are.
pub(crate) struct MoveFeatures {
    /// The row that is multiplied by the hidden layer.
    pub square_row: usize,
    /// The row and the column of each bias.
    pub biases: [(usize, usize); 2],
}

impl MoveFeatures {
    #[inline(always)]
    pub fn of(
        boards: &Ultimate,
        importance: &Importance,
        mover: Mark,
        board: usize,
        cell: usize,
    ) -> Self {
        let mut after = *boards;
        after.place(mover, board, cell);

        let wins = has_bit(after.won[mover as usize], board);
        let blocks = has_bit(boards.winning_cells(mover.opponent(), board), cell);
        let new_threats = after.winning_cells(mover, board) & !boards.winning_cells(mover, board);
        let case = 4 * usize::from(wins) + 2 * usize::from(blocks) + usize::from(new_threats != 0);
        let effect = case * LEVEL_PAIRS + importance.for_both(mover, board);

        Self {
            square_row: FIRST_SQUARE_ROW + board * BOARDS + cell,
            biases: [
                (EFFECT_BIASES, effect),
                (REPLY_BIASES, reply_case(&after, importance, mover)),
            ],
        }
    }
}

/// Numbers what the opponent is offered, once `mover` has moved.
#[inline(always)]
fn reply_case(after: &Ultimate, importance: &Importance, mover: Mark) -> usize {
    let Some(board) = after.required_board() else {
        let has_deciding_board = |mark: Mark| usize::from(after.deciding_boards(mark) != 0);
        return FIRST_FREE_CHOICE
            + 2 * has_deciding_board(mover.opponent())
            + has_deciding_board(mover);
    };
    let can_win = |mark: Mark| usize::from(after.winning_cells(mark, board) != 0);
    let case = 2 * can_win(mover.opponent()) + can_win(mover);
    case * LEVEL_PAIRS + importance.for_both(mover, board)
}
