//! Parses a game in Smart Game Format. Black is X, and the first branch is the game, unless we have
//! marked another.

pub mod private;
mod set_up;
pub mod syntax;
pub mod variations;

use std::collections::HashSet;

use tictactoe::{Mark, Rules, Square};

use super::board::{NamedRule, board_of_size, is_same_size};
use super::parsed::{ParsedGame, StatedResult};
use super::{Conclusion, Note, WrittenName, parse_cause};
use crate::play::Cause;
use crate::text::notation::move_error;
use crate::text::words::quoted;
use set_up::{add_stones, extend_opening, lift_stones, stated_start};
use syntax::{Node, Property, Tree};

const GO: &str = "1";
/// SGF numbers gomoku 4, but real files of it also have the numbers of Go and of nine men's morris.
const GAME_NUMBERS: [&str; 3] = [GO, "4", "5"];
const SIZES_FOR_GO: [&str; 3] = ["9", "13", "19"];
const RULES_OF_GO: [&str; 7] = ["japanese", "chinese", "korean", "aga", "goe", "ing", "nz"];
/// A capture, which frees a point to be played again, takes this many stones even in a corner.
const FEWEST_STONES_FOR_A_CAPTURE: usize = 3;
/// On a board of up to 19x19, this point stands for a pass.
const PASS: &str = "tt";
/// The referee c-gomoku-cli puts this comment on each stone of the set opening.
const OPENING_COMMENT: &str = "opening move";

pub fn is_sgf(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|tree| tree.trim_start().starts_with(';'))
}

pub fn parse(text: &str, given: Option<Rules>) -> Result<ParsedGame, String> {
    let tree = Tree::parse(text)?;
    let mut line = own_line(&tree);
    let is_free_analysis = line.iter().all(|&index| tree.nodes[index].move_property().is_none());
    if is_free_analysis {
        line = tree.line_to(tree.end_of_first_branch);
    }
    parse_line(&tree.properties_along(&line), given)
}

/// Returns the indices of the nodes along the game's own line.
fn own_line(tree: &Tree) -> Vec<usize> {
    let is_our_mark = |property: &Property| {
        property.name == private::END_OF_GAME && property.word() == private::END_OF_GAME_VALUE
    };
    let marked = tree.nodes.iter().position(|node: &Node| node.properties.iter().any(is_our_mark));
    tree.line_to(marked.unwrap_or(tree.end_of_first_branch))
}

/// Parses the game that the properties along one line describe.
fn parse_line(properties: &[&Property], given: Option<Rules>) -> Result<ParsedGame, String> {
    let mut parsed = ParsedGame::default();
    parsed.board.is_five_in_a_row = true;
    if let Some(size) = word_of(properties, "SZ") {
        let size =
            if size.contains(':') { size.replace(':', "x") } else { format!("{size}x{size}") };
        parsed.board.size = Some(board_of_size(&size)?);
    }

    let is_given =
        given.is_some_and(|given| parsed.board.size.is_none_or(|size| is_same_size(size, given)));
    if !is_given && let Some(sign) = evidence_of_go(properties) {
        return Err(format!("it is a game of Go, to judge by {sign}; if not, give --board"));
    }

    for property in properties {
        parse_property(property, &mut parsed)?;
    }
    check_results_agree(properties)?;
    parse_result(properties, &mut parsed);
    Ok(parsed)
}

fn word_of(properties: &[&Property], name: &str) -> Option<String> {
    properties.iter().find(|property| property.name == name).map(|property| property.word())
}

/// Adds what one property, such as `B[hh]`, says to `parsed`.
fn parse_property(property: &Property, parsed: &mut ParsedGame) -> Result<(), String> {
    let is_setting_up = parsed.moves.is_empty();
    let number = parsed.next_move_number();
    let in_this_move = |cause| move_error(number, &property.to_string(), cause);
    let error = |cause| format!("{} {cause}", quoted(&property.to_string()));

    match property.name.as_str() {
        "GM" if !GAME_NUMBERS.contains(&property.word().as_str()) => {
            return Err(error("is another game"));
        }
        "RU" => parsed.board.rule = NamedRule::parse(property.text()),
        "PB" => parsed.names.x = WrittenName::new(property.text()),
        "PW" => parsed.names.o = WrittenName::new(property.text()),
        "B" | "W" if property.words().count() > 1 => {
            return Err(in_this_move("a move is one square"));
        }
        "C" if is_opening_comment(property) => {
            extend_opening(parsed);
            parsed.has_marked_opening = parsed.set_up.count() > 0;
        }
        "B" => add_move(parsed, Mark::X, &property.word()).map_err(in_this_move)?,
        "W" => add_move(parsed, Mark::O, &property.word()).map_err(in_this_move)?,
        "AB" if is_setting_up => add_stones(parsed, Mark::X, property).map_err(error)?,
        "AW" if is_setting_up => add_stones(parsed, Mark::O, property).map_err(error)?,
        "AE" if is_setting_up => lift_stones(parsed, property).map_err(error)?,
        private::START if is_setting_up => parsed.start = stated_start(property),
        "PL" if is_setting_up => parsed.first_mover = colour(&property.word()),
        "AB" | "AW" | "AE" => {
            return Err(in_this_move("stones cannot be added or lifted in a game"));
        }
        "PL" if colour(&property.word()).is_some_and(|mark| mark != parsed.next_mark()) => {
            return Err(error("gives the turn to a side that cannot have it"));
        }
        _ => {}
    }
    Ok(())
}

fn is_opening_comment(property: &Property) -> bool {
    property.name == "C" && property.text().eq_ignore_ascii_case(OPENING_COMMENT)
}

fn add_move(parsed: &mut ParsedGame, mark: Mark, value: &str) -> Result<(), &'static str> {
    if is_pass(value, parsed.board.size) {
        return Err("it is a pass, which our rules do not have");
    }
    if parsed.moves.is_empty() && parsed.set_up.count() > 0 {
        parsed.first_mover.get_or_insert(mark);
    }
    if mark != parsed.next_mark() {
        let is_first = parsed.marks_placed() == 0 && mark == Mark::O;
        return Err(if is_first { "Black opens" } else { "it is the other side's turn" });
    }
    parsed.moves.push(point(value).ok_or("it is no square")?);
    Ok(())
}

fn is_pass(value: &str, board: Option<Rules>) -> bool {
    let is_on_board = point(value).zip(board).is_some_and(|(square, board)| board.contains(square));
    value.is_empty() || (value == PASS && !is_on_board)
}

fn check_results_agree(properties: &[&Property]) -> Result<(), String> {
    let winner = |result: &&Property| result.word().split('+').next().and_then(colour);
    let mut results = properties.iter().filter(|property| property.name == "RE");
    if let Some(first) = results.next()
        && let Some(other) = results.find(|other| winner(other) != winner(first))
    {
        let [first, other] = [first, other].map(|result| quoted(result.text()));
        return Err(format!("it gives two results, {first} and {other}"));
    }
    Ok(())
}

/// Parses `RE`, which is `0` or `Draw`, or a colour, a plus and perhaps the cause: `B+R`.
fn parse_result(properties: &[&Property], parsed: &mut ParsedGame) {
    let result = word_of(properties, "RE").unwrap_or_default();
    let (side, manner) = result.split_once('+').unwrap_or((&result, ""));
    let winner = colour(side);
    if winner.is_none() && !matches!(side, "0" | "d" | "draw" | "jigo") {
        let is_only_a_position = parsed.moves.is_empty();
        parsed.result =
            if is_only_a_position { StatedResult::Nothing } else { StatedResult::Unknown };
        return;
    }

    let own_cause = word_of(properties, private::CAUSE).and_then(|name| parse_cause(&name).ok());
    let cause = match manner {
        "r" | "resign" | "resignation" => Some(Cause::Resignation),
        "t" | "time" => {
            own_cause.filter(|cause| cause.in_general() == Cause::Time).or(Some(Cause::Time))
        }
        _ => own_cause,
    };
    if cause.is_none() && matches!(manner, "f" | "forfeit") {
        parsed.notes.push(Note::Forfeit);
    }
    parsed.result = StatedResult::Loosely(Conclusion { winner, cause });
}

/// Names something that only a game of Go would have. Editors for Go put its rules and komi into
/// any file, so these count only on a board of one of its sizes.
fn evidence_of_go(properties: &[&Property]) -> Option<String> {
    let rule = word_of(properties, "RU").and_then(|name| NamedRule::parse(&name));
    let could_be_go = word_of(properties, "GM").is_none_or(|number| number == GO)
        && word_of(properties, "SZ").is_none_or(|size| SIZES_FOR_GO.contains(&size.as_str()))
        && matches!(rule, None | Some(NamedRule::Unknown(_)));
    if !could_be_go {
        return None;
    }

    let mut played = HashSet::new();
    for property in properties {
        let word = property.word();
        let is_sign = match property.name.as_str() {
            "KM" | "HA" => word.parse::<f32>().is_ok_and(|number| number != 0.0),
            "RU" => RULES_OF_GO.contains(&word.as_str()),
            "RE" => word.ends_with(".5"),
            "TB" | "TW" => true,
            _ => false,
        };
        if is_sign {
            return Some(quoted(&property.to_string()));
        }
        if matches!(property.name.as_str(), "B" | "W") && point(&word).is_some() {
            let could_follow_a_capture = played.len() >= FEWEST_STONES_FOR_A_CAPTURE;
            if !played.insert(word) && could_follow_a_capture {
                return Some(format!("the second stone on {}", quoted(&property.to_string())));
            }
        }
    }
    None
}

fn colour(word: &str) -> Option<Mark> {
    match word {
        "b" | "black" => Some(Mark::X),
        "w" | "white" => Some(Mark::O),
        _ => None,
    }
}

/// Parses a square as SGF spells it, with a letter for the column and a letter for the row.
fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::new(column - b'a', row - b'a'),
        _ => None,
    }
}
