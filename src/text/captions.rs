//! The lines under a position, which say what its marks alone do not.

use tictactoe::{Game, Outcome};

use super::endings::boards_won;
use super::fouls::forbidden_points;
use super::words::joined;
use crate::play::SmallBoard;

/// Returns a line that lists the points forbidden to the player to move, if there are any.
pub fn forbidden(game: &Game) -> String {
    let points = forbidden_points(game);
    if points.is_empty() {
        return String::new();
    }
    let described = points.iter().map(|(square, foul)| format!("{square} ({foul})"));
    format!("Forbidden to X: {}\n", joined(described, ", "))
}

/// Lists the small boards that are closed, and says where to play. Other games have nothing to
/// list.
pub fn small_boards(game: &Game) -> String {
    let mut text = String::new();
    for board in SmallBoard::all(game.rules()) {
        text.extend(closed_board(game, board));
    }
    text + &count_of_boards(game) + &where_to_play(game)
}

/// Returns a line that counts each player's small boards, where that may decide the game.
pub fn count_of_boards(game: &Game) -> String {
    boards_won(game).map(|count| count + "\n").unwrap_or_default()
}

/// Returns a line that says how a small board ended, if it has.
pub fn closed_board(game: &Game, board: SmallBoard) -> Option<String> {
    let line = match game.small_board_outcome(board.first)? {
        Outcome::Win(mark) => format!("{board} is won by {mark}\n"),
        Outcome::Draw => format!("{board} is drawn\n"),
    };
    Some(line)
}

/// Returns a line that names the small board to play on, or nothing if there is no such board.
pub fn where_to_play(game: &Game) -> String {
    match SmallBoard::open(game)[..] {
        [] => String::new(),
        [board] => format!("Play in {board}\n"),
        _ => "Play in any open board\n".into(),
    }
}
