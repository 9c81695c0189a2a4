//! Detects the format of one game's text, and calls the parser for it.

use tictactoe::{Game, Rules, Square};

use super::input::cleanup::{normalize, split_heading};
use super::input::limits::{MAX_GAME_BYTES, TOO_LARGE};
use super::lists::{self, array, link, numbers};
use super::parsed::{NO_MOVES, ParsedGame};
use super::positions::{diagram, stone_list};
use super::{Imported, parse_sgf_study, psq, sgf};
use crate::formats::study::{NodeId, Study};
use crate::text::notation::{list_items, replay};

/// Parses a game that has a move, a stone or a winner. It is played on `board`, unless the text
/// names another. An error is one printable line.
pub fn parse_game(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    let imported = parse_text(text, board)?;
    check_not_empty(&imported)?;
    Ok(imported)
}

/// Parses a game as [`parse_game`] does, with the variations and comments that SGF may have.
pub fn parse_study(text: &str, board: Option<Rules>) -> Result<Study, String> {
    let normalized = checked_and_normalized(text)?;
    let (heading, body) = split_heading(&normalized);
    if !sgf::is_sgf(body) {
        return parse_game(text, board).map(Study::from);
    }
    let study = parse_sgf_study(body, heading.or(board))?;
    check_heading(heading, &study.imported)?;
    if study.tree.children(NodeId::ROOT).is_empty() {
        check_not_empty(&study.imported)?;
    }
    Ok(study)
}

fn check_not_empty(imported: &Imported) -> Result<(), String> {
    let is_board_empty = imported.game.moves().is_empty() && imported.game.start().is_none();
    // A game can be forfeited before its first move, but not drawn.
    let has_a_winner = imported.ending.is_some_and(|ending| ending.winner.is_some());
    if is_board_empty && !has_a_winner {
        return Err(NO_MOVES.into());
    }
    Ok(())
}

/// Parses a position for `analyze`, whose callers rely on a bare list of squares meaning classic,
/// and on a blank meaning the empty board.
pub fn parse_position(text: &str, board: Option<Rules>) -> Result<Game, String> {
    let has_items = list_items(text).next().is_some();
    let is_bare_list = has_items && list_items(text).all(|item| item.parse::<Square>().is_ok());
    if is_bare_list || text.trim().is_empty() {
        return replay(board.unwrap_or_default(), text);
    }
    Ok(parse_text(text, board)?.game)
}

fn parse_text(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    let text = checked_and_normalized(text)?;
    let (heading, text) = split_heading(&text);
    let board = heading.or(board);
    let imported = parse_any_format(text, board)?.play(board)?;
    check_heading(heading, &imported)?;
    Ok(imported)
}

pub(super) fn checked_and_normalized(text: &str) -> Result<String, String> {
    if text.len() > MAX_GAME_BYTES {
        return Err(TOO_LARGE.into());
    }
    let text = normalize(text);
    if text.is_empty() {
        return Err(NO_MOVES.into());
    }
    Ok(text)
}

pub(super) fn check_heading(heading: Option<Rules>, imported: &Imported) -> Result<(), String> {
    let rules = imported.game.rules();
    match heading {
        Some(heading) if heading != rules => {
            Err(format!("it is headed {heading}, but what follows is a game of {rules}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn parse_any_format(text: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    if psq::is_psq(text) {
        psq::parse(text)
    } else if sgf::is_sgf(text) {
        sgf::parse(text, board)
    } else if link::is_link(text) {
        link::parse(text)
    } else if numbers::is_pairs(text) {
        Err(numbers::PAIRS.into())
    } else if diagram::is_diagram(text) {
        diagram::parse(text, board)
    } else if stone_list::is_stone_list(text) {
        stone_list::parse(text, board)
    } else if let Some(contents) = array::contents(text) {
        array::parse(contents, board)
    } else {
        lists::parse(text, board)
    }
}

/// Whether a line plainly begins a record that goes on over further lines.
pub fn begins_a_longer_record(line: &str) -> bool {
    let is_open_sgf = (line == "(" || sgf::is_sgf(line)) && !sgf::syntax::is_closed(line);
    let is_only_pgn_tags = lists::tags::begins_with_pgn_tag(line) && line.ends_with(']');
    is_open_sgf || is_only_pgn_tags || psq::is_psq(line)
}
