//! Writes a game as one line, which [`parse_game`](super::parse_game) parses back.

use tictactoe::{Game, Mark};

use super::Imported;
use crate::formats::export::{Layout, sgf};
use crate::text::words::{escaped, joined, lower};

/// These would end a name's tag, or begin a quotation in it.
const SPECIAL_IN_A_TAG: &str = "]\"";

/// Writes just the board and the moves: `gomoku: h8 h9 i8`.
pub fn moves_line(game: &Game) -> String {
    let line = format!("{}: {}", game.rules(), joined(game.moves(), " "));
    lower(line.trim_end())
}

/// Writes all that is known of a game: `gomoku: h8 h9 i8 1-0 resignation [X=al] [O=bo]`. An ending
/// that the board shows is not written. A game whose start no moves lead to is one line of SGF.
pub fn full_line(imported: &Imported) -> String {
    if imported.game.start().is_some() {
        return sgf(imported, Layout::Compact);
    }
    let mut parts = vec![moves_line(&imported.game)];
    parts.extend(imported.foul.map(|foul| lower(foul.square)));
    if let Some(ending) = imported.ending_off_the_board() {
        parts.push(score(ending.winner).to_owned());
        parts.extend(ending.cause.map(lower));
    }
    for mark in [Mark::X, Mark::O] {
        if let Some(name) = imported.names.of(mark) {
            parts.push(format!("[{mark}={}]", escaped(&name.to_string(), SPECIAL_IN_A_TAG)));
        }
    }
    parts.join(" ")
}

/// Writes the line to share. It has only the moves, unless they do not show how the game began or
/// ended.
pub fn share_line(imported: &Imported) -> String {
    if imported.game.start().is_some() || imported.ending_off_the_board().is_some() {
        return full_line(imported);
    }
    moves_line(&imported.game)
}

/// Gives a result as X's points, and then O's.
pub(super) fn score(winner: Option<Mark>) -> &'static str {
    match winner {
        Some(Mark::X) => "1-0",
        Some(Mark::O) => "0-1",
        None => "1/2-1/2",
    }
}
