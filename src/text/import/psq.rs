//! Reads the `.psq` files of Piskvork, in which gomoku tournaments are kept.
//!
//! A file begins with `Piskvorky 15x15`. Then come the moves, each as `column,row,milliseconds`, the
//! engines' names, `-1`, and perhaps the name of a rule.

use tictactoe::{Rules, Square};

use super::written::Written;
use super::{board_of_size, without_comment};
use crate::text::notation::move_fault;

const FIRST_WORD: &str = "piskvorky";
const END_OF_GAME: &str = "-1";

pub fn is_psq(text: &str) -> bool {
    text.get(..FIRST_WORD.len()).is_some_and(|word| word.eq_ignore_ascii_case(FIRST_WORD))
}

pub fn read(text: &str, board: Option<Rules>) -> Result<Written, String> {
    let mut lines = text.lines().map(|line| without_comment(line).trim());
    let header = lines.next().unwrap_or_default().to_ascii_lowercase();
    let size = header.trim_start_matches(FIRST_WORD).split(',').next().unwrap_or_default();
    let rules = board_of_size(size.trim(), board)?;

    let lines: Vec<&str> =
        lines.take_while(|&line| line != END_OF_GAME).filter(|line| !line.is_empty()).collect();
    let moves: Vec<Square> = lines.iter().map_while(|line| read_move(line)).collect();

    // What follows the moves should be names. A line with a comma, or one with moves still to come
    // after it, is a damaged move.
    if let [first, later @ ..] = &lines[moves.len()..]
        && (first.contains(',') || later.iter().any(|line| read_move(line).is_some()))
    {
        return Err(move_fault(moves.len() + 1, first, "a move is column,row,time"));
    }
    Ok(Written { board: Some(rules), moves, ..Written::default() })
}

/// Reads `column,row,milliseconds`, where columns and rows count from 1.
fn read_move(line: &str) -> Option<Square> {
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    let [column, row, time] = fields[..] else {
        return None;
    };
    time.parse::<i64>().ok()?;
    let column = column.parse::<u8>().ok()?.checked_sub(1)?;
    let row = row.parse::<u8>().ok()?.checked_sub(1)?;
    Square::new(column, row)
}
