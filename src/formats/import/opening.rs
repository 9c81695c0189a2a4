//! Parses an opening for a match: the first moves of a game, in any format that a game may have,
//! or as Gomocup's offsets.

use tictactoe::{Game, Rules};

use super::input::cleanup::split_heading;
use super::lists::offsets;
use super::parse::{check_heading, checked_and_normalized, parse_any_format};
use super::parsed::{NO_MOVES, StatedResult};
use super::positions::diagram;
use crate::text::notation::move_error;
use crate::text::words::lower;

/// Returns a game on `board` that can be played on. Of a record that marks its opening, only those
/// moves are taken.
pub fn parse_opening(text: &str, board: Rules) -> Result<Game, String> {
    let text = checked_and_normalized(text)?;
    let (heading, body) = split_heading(&text);
    let written_for = heading.unwrap_or(board);
    let mut parsed = match offsets::numbers_in(body, written_for) {
        Some(numbers) => offsets::parse(&numbers, written_for)?,
        None => parse_any_format(body, Some(written_for))?,
    };
    if parsed.has_marked_opening {
        parsed.moves.clear();
        parsed.result = StatedResult::Nothing;
    }

    let imported = parsed.play(Some(written_for))?;
    check_heading(heading, &imported)?;
    let game = imported.game;
    check_playable(&game, board)?;
    if let Some(foul) = imported.foul {
        let cause = format!("{} is forbidden: {}", foul.square, foul.kind);
        return Err(move_error(game.moves().len() + 1, &lower(foul.square), cause));
    }

    // A title such as `gomoku`, or a line of nine dashes, would parse as the empty board.
    let is_share_line = body.is_empty() && text.ends_with(':');
    let is_drawing = body.contains('/') && diagram::is_diagram(body);
    if game.moves().is_empty() && !is_share_line && !is_drawing {
        return Err(format!("{NO_MOVES}; to start from the empty board, write \"{board}:\""));
    }
    Ok(game)
}

fn check_playable(game: &Game, board: Rules) -> Result<(), String> {
    if game.rules() != board {
        return Err(format!("it is for {}, and --board is {board}", game.rules()));
    }
    if game.outcome().is_some() {
        return Err("that game is over".into());
    }
    if game.start().is_some() {
        return Err("no game reaches that position".into());
    }
    Ok(())
}
