//! Parses a position that lists each side's stones, as our screen reader does: `X: A1, B2. O: C3.`

use tictactoe::{Mark, Rules, Square};

use super::captions::Captions;
use super::set_up::SetUp;
use crate::formats::import::input::cleanup::without_comment;
use crate::formats::import::parsed::ParsedGame;
use crate::text::words::quoted;

const EMPTY_BOARD: [&str; 4] = ["the", "board", "is", "empty"];
const PUNCTUATION: [char; 4] = [':', ',', '.', ';'];

/// Whether a text names each side at most once, and begins with one. `X: a1 O: b2` gives the same
/// position either way, and is left to be parsed as turns unless it has our full stops.
pub fn is_stone_list(text: &str) -> bool {
    let (text, _) = Captions::split_off(text);
    let tokens = tokens_of(text);
    let sides: Vec<Mark> = tokens.iter().filter_map(|token| side_named(token)).collect();
    let squares = tokens.iter().filter(|token| token.parse::<Square>().is_ok()).count();

    let begins_with_a_side = tokens.first().is_some_and(|token| side_named(token).is_some());
    let names_each_once = matches!(sides[..], [_] | [Mark::X, Mark::O] | [Mark::O, Mark::X]);
    let may_be_turns = squares <= sides.len() && !text.trim_end().ends_with('.');
    tokens == EMPTY_BOARD || (begins_with_a_side && names_each_once && squares > 0 && !may_be_turns)
}

pub fn parse(text: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    let (text, captions) = Captions::split_off(text);
    let tokens = tokens_of(text);
    let set_up = if tokens == EMPTY_BOARD { SetUp::default() } else { parse_stones(&tokens)? };
    Ok(ParsedGame::position(set_up, captions, board))
}

fn parse_stones(tokens: &[String]) -> Result<SetUp, String> {
    let mut set_up = SetUp::default();
    let mut owner = Mark::X;
    for token in tokens {
        if let Some(side) = side_named(token) {
            owner = side;
            continue;
        }
        let error = |cause| format!("{owner}'s stone {}: {cause}", quoted(token));
        let square = token.parse::<Square>().map_err(error)?;
        set_up.marks_of(owner).push(square);
    }
    Ok(set_up)
}

/// Returns the words of a text, in lower case.
fn tokens_of(text: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c);
    let tokens = text.lines().flat_map(|line| without_comment(line).split(is_separator));
    tokens.filter(|token| !token.is_empty()).map(str::to_ascii_lowercase).collect()
}

fn side_named(token: &str) -> Option<Mark> {
    match token {
        "x" | "black" => Some(Mark::X),
        "o" | "white" => Some(Mark::O),
        _ => None,
    }
}
