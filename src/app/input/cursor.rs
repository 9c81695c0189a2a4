//! Where the cursor goes on the board. In Ultimate it keeps to the small boards that are open,
//! unless the player types the name of a square elsewhere, and so has to be shown that square.

use tictactoe::{Game, Rules, Square};

use crate::app::Action;
use crate::play::SmallBoard;

/// Returns the nearest of the squares `in_reach` in the next row or column that has any. The cursor
/// wraps at the edges.
pub fn moved(from: Square, direction: Action, rules: Rules, in_reach: Vec<Square>) -> Square {
    let steps_ahead = |to: Square| match direction {
        Action::Up => steps_forward(to.row(), from.row(), rules.height()),
        Action::Down => steps_forward(from.row(), to.row(), rules.height()),
        Action::Left => steps_forward(to.column(), from.column(), rules.width()),
        _ => steps_forward(from.column(), to.column(), rules.width()),
    };
    let steps_aside = |to: Square| match direction {
        Action::Up | Action::Down => to.column().abs_diff(from.column()),
        _ => to.row().abs_diff(from.row()),
    };

    let ahead = in_reach.into_iter().filter(|&to| steps_ahead(to) > 0);
    ahead.min_by_key(|&to| (steps_ahead(to), steps_aside(to))).unwrap_or(from)
}

/// Returns the squares that the cursor may be on.
pub fn squares_in_reach(game: &Game) -> Vec<Square> {
    let rules = game.rules();
    let open = SmallBoard::open(game);
    let is_in_reach = |square: &Square| {
        SmallBoard::around(rules, *square).is_none_or(|board| open.contains(&board))
    };
    rules.squares().filter(is_in_reach).collect()
}

/// Counts the steps from one index up to another, among `count` indexes whose ends join.
fn steps_forward(from: u8, to: u8, count: u8) -> u8 {
    (to + count - from) % count
}

/// In Ultimate, returns a free square near the middle of the nearest small board that can be played
/// on. Returns `None` if the cursor is on such a board already.
pub fn jump_to_open_board(cursor: Square, game: &Game) -> Option<Square> {
    let board_of = |square| SmallBoard::around(game.rules(), square);
    let open = SmallBoard::open(game);
    if open.contains(&board_of(cursor)?) {
        return None;
    }

    let nearest = open.into_iter().min_by_key(|board| distance(board.centre(), cursor))?;
    let free = game.legal_moves().filter(|&square| board_of(square) == Some(nearest));
    free.min_by_key(|&square| distance(square, nearest.centre()))
}

/// Counts the key presses between two squares, without wrapping.
fn distance(from: Square, to: Square) -> u8 {
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row())
}
