//! Parses moves as a program prints an array of them: `["b2","a1"]`, `['b2', 'a1']` or `[5, 1, 9]`.

use tictactoe::{Rules, Square};

use super::numbers;
use super::tags::begins_with_tag;
use crate::formats::import::parsed::ParsedGame;
use crate::text::notation::move_error;

const QUOTES: [char; 2] = ['"', '\''];

/// Returns what is between the brackets, if the text is one array.
pub fn contents(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    (!begins_with_tag(text)).then_some(inside.trim())
}

pub fn parse(contents: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    if contents.contains('[') {
        return Err("it holds several arrays; give one array of moves, or draw the position".into());
    }
    let items: Vec<&str> = contents.split_terminator(',').map(unquoted).collect();
    if numbers::are_numbers(&items) {
        return numbers::parse_digits(&items, board);
    }

    let mut parsed = ParsedGame::default();
    for (number, item) in (1..).zip(items) {
        let square = item.parse::<Square>().map_err(|cause| move_error(number, item, cause))?;
        parsed.moves.push(square);
    }
    Ok(parsed)
}

fn unquoted(item: &str) -> &str {
    let item = item.trim();
    let inside = |quote| item.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inside).unwrap_or(item)
}
