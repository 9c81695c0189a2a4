//! Where the cursor goes.

use tictactoe::{Game, Rules, Square};

use super::Action;
use crate::play::SmallBoard;

/// The neighbour of a square in the direction of an action. It wraps at the edges.
pub fn moved(from: Square, direction: Action, rules: Rules) -> Square {
    let (x, y, width, height) = (from.column(), from.row(), rules.width(), rules.height());
    let next = match direction {
        Action::Up => Square::new(x, (y + height - 1) % height),
        Action::Down => Square::new(x, (y + 1) % height),
        Action::Left => Square::new((x + width - 1) % width, y),
        _ => Square::new((x + 1) % width, y),
    };
    next.unwrap_or(from)
}

/// A free square near the middle of the nearest open small board, if the cursor is on another.
pub fn jump_to_open_board(cursor: Square, game: &Game) -> Option<Square> {
    let open = SmallBoard::open(game);
    let around = |square| SmallBoard::around(game.rules(), square);
    around(cursor).filter(|board| !open.contains(board))?;
    let distance =
        |a: Square, b: Square| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
    let board = open.into_iter().min_by_key(|board| distance(board.centre(), cursor))?;
    let free = game.legal_moves().filter(|&square| around(square) == Some(board));
    free.min_by_key(|&square| distance(square, board.centre()))
}
