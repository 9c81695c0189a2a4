//! Parses the URL of a game on a site, which ends in `#/` and the squares.

use super::moves::parse_moves;
use crate::formats::import::parsed::ParsedGame;

const SCHEMES: [&str; 2] = ["http://", "https://"];
const BEFORE_THE_MOVES: &str = "#/";

pub fn is_link(text: &str) -> bool {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    let is_scheme = |scheme: &str| {
        word.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    SCHEMES.into_iter().any(is_scheme) || word.contains(BEFORE_THE_MOVES)
}

pub fn parse(text: &str) -> Result<ParsedGame, String> {
    if text.contains(char::is_whitespace) {
        return Err("text follows its link; give the link alone".into());
    }
    let (_address, squares) = text.split_once(BEFORE_THE_MOVES).unwrap_or((text, ""));
    if !squares.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err("a link is read only if it ends in #/ and the squares".into());
    }
    Ok(ParsedGame { moves: parse_moves(&[squares])?, ..ParsedGame::default() })
}
