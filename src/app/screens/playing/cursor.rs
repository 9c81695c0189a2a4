//! Moves the cursor on the board.

use tictactoe::{Game, Rules, Square};

use crate::app::{Action, Step};
use crate::play::SmallBoard;

/// Returns the next square in the direction of an action. The cursor wraps at the edges.
pub fn moved(from: Square, direction: Action, rules: Rules) -> Square {
    let adjacent =
        |step: Step, index: u8, count: u8| step.wrapping_index(index.into(), count.into()) as u8;
    let mut column = from.column();
    let mut row = from.row();
    match direction {
        Action::Up => row = adjacent(Step::Previous, row, rules.height()),
        Action::Down => row = adjacent(Step::Next, row, rules.height()),
        Action::Left => column = adjacent(Step::Previous, column, rules.width()),
        Action::Right => column = adjacent(Step::Next, column, rules.width()),
        _ => {}
    }
    Square::new(column, row).unwrap_or(from)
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
