//! Parses the moves of a game from PlayOK, where it may open by Swap2.
//!
//! The two players fill a slot each in turn. A slot holds a stone, or the colour that its player
//! takes, or `--` if it is empty. The tags and the result refer to the two seats, and not to
//! colours.

use tictactoe::{FiveRule, Mark, Square};

use super::tags::Tags;
use crate::formats::import::board::{NamedRule, ParsedBoard, board_of_size};
use crate::formats::import::parsed::ParsedGame;
use crate::text::notation::move_error;

const EMPTY_SLOT: &str = "--";

/// Whether the tags name the site, or the moves were copied without them and have a swap.
pub fn is_playok(tags: &Tags, words: &[&str]) -> bool {
    let has_a_swap = words.iter().any(|word| colour_taken(split_number(word).1).is_some());
    tags.mentions("site", "playok") || (has_a_swap && words[0].starts_with("1."))
}

/// Parses the board from a tag such as `[GameType "61,15"]`, which ends with the side.
pub fn board(tags: &Tags) -> Result<ParsedBoard, String> {
    let mut board = ParsedBoard { is_five_in_a_row: true, ..ParsedBoard::default() };
    if tags.mentions("site", "playok") {
        board.rule = Some(NamedRule::Five(FiveRule::Standard));
    }
    if let Some(side) = tags.get("gametype").and_then(|kind| kind.split(',').nth(1)) {
        board.size = Some(board_of_size(&format!("{side}x{side}"))?);
    }
    Ok(board)
}

/// Adds the stones to `parsed`, and returns the mark of the player in the first seat.
pub fn parse_moves(words: &[&str], parsed: &mut ParsedGame) -> Result<Mark, String> {
    let mut first_mark = None;
    let mut slots = 0;
    for word in words {
        let move_number = parsed.marks_placed() + 1;
        let error = |cause: &str| move_error(move_number, word, cause);
        let (number, slot) = split_number(word);
        if number.is_some_and(|number| slots % 2 != 0 || number != slots / 2 + 1) {
            return Err(error("its number does not follow on"));
        }
        if slot.is_empty() {
            continue;
        }

        if let Some(colour) = colour_taken(slot) {
            if first_mark.is_some() {
                return Err(error("the colours have been chosen already"));
            }
            first_mark = Some(if slots % 2 == 0 { colour } else { colour.opponent() });
            parsed.set_opening(parsed.moves.len());
        } else if slot != EMPTY_SLOT {
            let square = slot.parse::<Square>().map_err(|cause| error(&cause.to_string()))?;
            parsed.moves.push(square);
        }
        slots += 1;
    }
    Ok(first_mark.unwrap_or(Mark::X))
}

/// Splits off the number of a pair of slots, as in `12.` or `12.h8`.
fn split_number(word: &str) -> (Option<usize>, &str) {
    if let Some((digits, slot)) = word.split_once('.')
        && let Ok(number) = digits.parse()
    {
        return (Some(number), slot);
    }
    (None, word)
}

fn colour_taken(slot: &str) -> Option<Mark> {
    match slot.to_ascii_lowercase().as_str() {
        "black" => Some(Mark::X),
        "white" => Some(Mark::O),
        _ => None,
    }
}
