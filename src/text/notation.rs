//! Reading typed squares and lists of moves, and saying what is wrong with them. How a square may
//! be spelled is known only to the parser of [`Square`].

use derive_more::Display;
use tictactoe::{Game, Rules, Square};

use crate::text::words::{column_letter, quoted};

/// The column and the row's digits of what is spelled like a square, whatever the row is.
pub fn split_square(text: &str) -> Option<(u8, &str)> {
    let row = text.trim_matches(|c: char| !c.is_ascii_digit());
    let in_first_row: Square = text.replacen(row, "1", 1).parse().ok()?;
    is_number(row).then_some((in_first_row.column(), row))
}

#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{message}")]
pub struct Mistyped {
    message: String,
    /// The same in 20 columns.
    pub brief: &'static str,
}

pub fn read_column(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    let square = format!("{text}1").parse::<Square>().ok().filter(|_| text.len() == 1);
    let fault = || format!("{} is not a column", quoted(text));
    let square = square.ok_or_else(|| column_fault(&fault(), "That is not a column", rules))?;
    check_column(square.column(), rules)
}

pub fn check_column(column: u8, rules: Rules) -> Result<u8, Mistyped> {
    if column < rules.width() {
        return Ok(column);
    }
    let fault = format!("Column {} is off the board", column_letter(column));
    Err(column_fault(&fault, "Column is off board", rules))
}

fn column_fault(fault: &str, brief: &'static str, rules: Rules) -> Mistyped {
    let last = column_letter(rules.width() - 1);
    Mistyped { message: format!("{fault}: type a letter from A to {last}."), brief }
}

pub fn read_row(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    let digits = quoted(text).replace('"', "");
    let (fault, brief) = match text.parse::<u8>() {
        _ if !is_number(text) => (format!("{} is not a row", quoted(text)), "That is not a row"),
        Ok(number) if (1..=rules.height()).contains(&number) => return Ok(number - 1),
        _ => (format!("Row {digits} is off the board"), "Row is off the board"),
    };
    let message = format!("{fault}: type a number from 1 to {}.", rules.height());
    Err(Mistyped { message, brief })
}

/// A whole square on the board, or `None` if nothing was typed.
pub fn read_square(text: &str, rules: Rules) -> Result<Option<Square>, Mistyped> {
    let text = text.trim();
    let starts_with_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (column, row) = match split_square(text) {
        Some((column, row)) => (check_column(column, rules)?, row),
        None if text.is_empty() => return Ok(None),
        None if starts_with_letter => (read_column(&text[..1], rules)?, text[1..].trim()),
        None => (read_column(text, rules)?, ""),
    };
    Ok(Square::new(column, read_row(row, rules)?))
}

/// A board from its columns, its rows and perhaps the length of a line: `7x6k4`, `7 6 4`, `10x10`.
pub fn read_size(text: &str) -> Option<Rules> {
    let parts = text.split([' ', ',', 'x', 'k', '*']).filter(|part| !part.is_empty());
    match parts.map(|part| part.parse().ok()).collect::<Option<Vec<u8>>>()?[..] {
        [width, height] => Rules::in_a_row(width, height, width.min(height).min(5)).ok(),
        [width, height, length] => Rules::in_a_row(width, height, length).ok(),
        _ => None,
    }
}

/// The items of a list of moves.
pub fn list_items(list: &str) -> impl DoubleEndedIterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Replays a list of moves. The error names the move and the cause.
pub fn replay(rules: Rules, list: &str) -> Result<Game, String> {
    let mut game = Game::new(rules);
    for (number, text) in (1..).zip(list_items(list)) {
        let fault =
            |cause: &dyn std::error::Error| format!("move {number}, {}: {cause}", quoted(text));
        let square = text.parse().map_err(|error| fault(&error))?;
        game.play(square).map_err(|error| fault(&error))?;
    }
    Ok(game)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
