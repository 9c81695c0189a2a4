//! Parses typed squares, sizes and lists of moves, and says what is wrong with them. The ways in
//! which a square may be spelled are known only to the parser of [`Square`].

use derive_more::Display;
use tictactoe::{Game, Rules, Square};

use crate::text::words::{column_letter, quoted};

/// What is wrong with a typed column or row.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{message}")]
pub struct Mistyped {
    message: String,
    /// The message for a window of 20 columns.
    pub brief: &'static str,
}

impl Mistyped {
    fn column(problem: &str, brief: &'static str, rules: Rules) -> Self {
        let last = column_letter(rules.width() - 1);
        Self { message: format!("{problem}: type a letter from A to {last}."), brief }
    }

    fn row(problem: &str, brief: &'static str, rules: Rules) -> Self {
        let last = rules.height();
        Self { message: format!("{problem}: type a number from 1 to {last}."), brief }
    }
}

/// Splits text that is spelled like a square into its column and the digits of its row. The row is
/// not checked, so that the caller can say what is wrong with it.
pub fn split_square(text: &str) -> Option<(u8, &str)> {
    let row = text.trim_matches(|c: char| !c.is_ascii_digit());
    if !is_number(row) {
        return None;
    }
    let in_first_row: Square = text.replacen(row, "1", 1).parse().ok()?;
    Some((in_first_row.column(), row))
}

/// Parses a column's letter. Columns count from 0.
pub fn parse_column(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    match format!("{text}1").parse::<Square>() {
        Ok(square) if text.len() == 1 => check_column(square.column(), rules),
        _ => {
            let problem = format!("{} is not a column", quoted(text));
            Err(Mistyped::column(&problem, "That is not a column", rules))
        }
    }
}

/// Returns `column` if it is on the board.
pub fn check_column(column: u8, rules: Rules) -> Result<u8, Mistyped> {
    if column < rules.width() {
        return Ok(column);
    }
    let problem = format!("Column {} is off the board", column_letter(column));
    Err(Mistyped::column(&problem, "Column is off board", rules))
}

/// Parses a row's number. Rows are typed from 1, and count from 0.
pub fn parse_row(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    if !is_number(text) {
        let problem = format!("{} is not a row", quoted(text));
        return Err(Mistyped::row(&problem, "That is not a row", rules));
    }
    match text.parse::<u8>() {
        Ok(number) if (1..=rules.height()).contains(&number) => Ok(number - 1),
        _ => {
            let problem = format!("Row {} is off the board", quoted(text).trim_matches('"'));
            Err(Mistyped::row(&problem, "Row is off the board", rules))
        }
    }
}

/// Parses a whole square on the board. Returns `None` if nothing was typed.
pub fn parse_square(text: &str, rules: Rules) -> Result<Option<Square>, Mistyped> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    if let Some((column, row)) = split_square(text) {
        return Ok(Square::new(check_column(column, rules)?, parse_row(row, rules)?));
    }

    // The text is not a square, so it is split only to find which part the error should name.
    let starts_with_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (column, row) = text.split_at(if starts_with_letter { 1 } else { text.len() });
    Ok(Square::new(parse_column(column, rules)?, parse_row(row.trim(), rules)?))
}

/// Parses a board from its columns, its rows and perhaps the length of a line: `7x6k4`, `7 6 4` or
/// `10x10`.
pub fn parse_size(text: &str) -> Option<Rules> {
    let separators = [' ', ',', 'x', 'X', 'k', 'K', '*'];
    let numbers: Vec<&str> = text.split(separators).filter(|part| !part.is_empty()).collect();
    let name = match numbers[..] {
        [width, height] => format!("{width}x{height}"),
        [width, height, length] => format!("{width}x{height}k{length}"),
        _ => return None,
    };
    name.parse().ok()
}

/// Splits a list of moves at its commas and spaces.
pub fn list_items(list: &str) -> impl DoubleEndedIterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Replays a list of moves. The error names the move and the cause.
pub fn replay(rules: Rules, list: &str) -> Result<Game, String> {
    let mut game = Game::new(rules);
    for (number, text) in (1..).zip(list_items(list)) {
        let square: Square = text.parse().map_err(|cause| move_error(number, text, cause))?;
        game.play(square).map_err(|cause| move_error(number, text, cause))?;
    }
    Ok(game)
}

/// Formats the error for a written move: `move 2, "b2": B2 is taken`.
pub fn move_error(number: usize, written: &str, cause: impl std::fmt::Display) -> String {
    format!("move {number}, {}: {cause}", quoted(written))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
