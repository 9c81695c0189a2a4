//! CodinGame's protocol. A square is its row and then its column, counted from 0 at the top left.
//!
//! On each turn a bot is sent its opponent's last move, the number of legal moves, and a line for
//! each of those. It answers with one of them, which a remark may follow.

use tictactoe::{Game, Square};

use crate::bots::ForfeitReason;
use crate::bots::process::Process;

/// The placeholder that is sent as the opponent's move when the board is empty.
pub const NO_MOVE: &str = "-1 -1";

pub fn format_square(square: Square) -> String {
    format!("{} {}", square.row(), square.column())
}

/// Parses the square at the start of a line.
pub fn parse_square(line: &str) -> Option<Square> {
    let mut words = line.split_whitespace();
    let row = words.next()?.parse().ok()?;
    let column = words.next()?.parse().ok()?;
    Square::new(column, row)
}

/// Asks for one of the `offered` moves.
pub fn ask(
    process: &mut Process,
    game: &Game,
    offered: &[Square],
) -> Result<Square, ForfeitReason> {
    let last_move = game.moves().last().map_or(NO_MOVE.to_owned(), |&last| format_square(last));
    let mut request = format!("{last_move}\n{}\n", offered.len());
    for &square in offered {
        request.push_str(&format_square(square));
        request.push('\n');
    }
    process.send(&request)?;
    parse_square(&process.read_line()?)
        .ok_or(ForfeitReason::Unreadable("a row and a column on the board, such as 1 2"))
}
