//! Reading what a person types for a square, and saying what is wrong with it.

use std::fmt;

use tictactoe::{Game, Rules, Square};

use crate::text::words::{column_letter, quoted};

/// The column and the row of a whole square, on the board or not.
pub fn split_square(text: &str) -> Option<(&str, &str)> {
    let letter_first = text.split_at_checked(1);
    let letter_last =
        text.split_at_checked(text.len().checked_sub(1)?).map(|(row, column)| (column, row));
    let parts = [letter_first, letter_last].into_iter().flatten();
    parts
        .map(|(column, row)| (column, row.trim_matches(|c: char| c == ',' || c.is_whitespace())))
        .find(|&(column, row)| letter(column).is_some() && is_number(row))
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistyped {
    message: String,
    /// The same in 20 columns.
    pub brief: &'static str,
}

impl fmt::Display for Mistyped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

pub fn read_column(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    let (fault, brief) = match letter(text).map(|letter| letter - b'A') {
        Some(column) if column < rules.width() => return Ok(column),
        Some(column) => {
            (format!("Column {} is off the board", column_letter(column)), "Column is off board")
        }
        None => (format!("{} is not a column", quoted(text)), "That is not a column"),
    };
    let last = column_letter(rules.width() - 1);
    Err(Mistyped { message: format!("{fault}: type a letter from A to {last}."), brief })
}

pub fn read_row(text: &str, rules: Rules) -> Result<u8, Mistyped> {
    let (fault, brief) = match text.parse::<u8>() {
        _ if !is_number(text) => (format!("{} is not a row", quoted(text)), "That is not a row"),
        Ok(number) if (1..=rules.height()).contains(&number) => return Ok(number - 1),
        _ => (
            format!("Row {} is off the board", quoted(text).trim_matches('"')),
            "Row is off the board",
        ),
    };
    Err(Mistyped {
        message: format!("{fault}: type a number from 1 to {}.", rules.height()),
        brief,
    })
}

/// A whole square on the board, or `None` if nothing was typed.
pub fn read_square(text: &str, rules: Rules) -> Result<Option<Square>, Mistyped> {
    let text = text.trim();
    let starts_with_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (column, row) = match split_square(text) {
        Some(parts) => parts,
        None if text.is_empty() => return Ok(None),
        None if starts_with_letter => (&text[..1], text[1..].trim()),
        None => (text, ""),
    };
    Ok(Square::new(read_column(column, rules)?, read_row(row, rules)?))
}

/// The items of a list of moves.
pub fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Replays a list of moves. The error names the move and the cause.
pub fn replay(rules: Rules, list: &str) -> Result<Game, String> {
    let mut game = Game::new(rules);
    for (number, text) in (1..).zip(list_items(list)) {
        let fault = |cause: &dyn fmt::Display| format!("move {number}, {}: {cause}", quoted(text));
        let square = text.parse().map_err(|error| fault(&error))?;
        game.play(square).map_err(|error| fault(&error))?;
    }
    Ok(game)
}

fn letter(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase()),
        _ => None,
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
