//! Where the cursor goes.

use tictactoe::{Game, Rules, Square};

use super::{Action, Step};
use crate::play::SmallBoard;

/// The neighbour of a square in the direction of an action. It wraps at the edges.
pub fn moved(from: Square, direction: Action, rules: Rules) -> Square {
    let step =
        if matches!(direction, Action::Up | Action::Left) { Step::Previous } else { Step::Next };
    let beside = |at: u8, count: u8| step.beside(at.into(), count.into()) as u8;
    let next = match direction {
        Action::Left | Action::Right => {
            Square::new(beside(from.column(), rules.width()), from.row())
        }
        _ => Square::new(from.column(), beside(from.row(), rules.height())),
    };
    next.unwrap_or(from)
}

/// A free square near the middle of the nearest open small board, if the cursor is on another.
pub fn jump_to_open_board(cursor: Square, game: &Game) -> Option<Square> {
    let (open, around) =
        (SmallBoard::open(game), |square| SmallBoard::around(game.rules(), square));
    around(cursor).filter(|board| !open.contains(board))?;
    let distance =
        |a: Square, b: Square| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
    let board = open.into_iter().min_by_key(|board| distance(board.centre(), cursor))?;
    let free = game.legal_moves().filter(|&square| around(square) == Some(board));
    free.min_by_key(|&square| distance(square, board.centre()))
}
