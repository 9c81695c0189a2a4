//! Reading what a person types for a square, and saying what is wrong with it.

use tictactoe::{Game, Rules, Square};

use crate::words::{column_letter, quoted};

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

pub fn read_column(text: &str, rules: Rules) -> Result<u8, String> {
    let advice = format!("type a letter from A to {}.", column_letter(rules.width() - 1));
    match letter(text).map(|letter| letter - b'A') {
        Some(column) if column < rules.width() => Ok(column),
        Some(column) => Err(format!("Column {} is off the board: {advice}", column_letter(column))),
        None => Err(format!("{} is not a column: {advice}", quoted(text))),
    }
}

pub fn read_row(text: &str, rules: Rules) -> Result<u8, String> {
    let advice = format!("type a number from 1 to {}.", rules.height());
    if !is_number(text) {
        return Err(format!("{} is not a row: {advice}", quoted(text)));
    }
    match text.parse::<u8>() {
        Ok(number) if (1..=rules.height()).contains(&number) => Ok(number - 1),
        _ => Err(format!("Row {} is off the board: {advice}", quoted(text).trim_matches('"'))),
    }
}

/// A whole square on the board.
pub fn read_square(text: &str, rules: Rules) -> Result<Square, String> {
    let text = text.trim();
    let starts_with_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (column, row) = match split_square(text) {
        Some(parts) => parts,
        None if starts_with_letter => (&text[..1], text[1..].trim()),
        None => (text, ""),
    };
    let (column, row) = (read_column(column, rules)?, read_row(row, rules)?);
    Square::new(column, row).ok_or_else(|| format!("{} is off the board", quoted(text)))
}

/// The items of a list of moves.
pub fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Replays a list of moves. The error names the move and the cause.
pub fn replay(rules: Rules, list: &str) -> Result<Game, String> {
    let mut game = Game::new(rules);
    for (number, text) in (1..).zip(list_items(list)) {
        let fault =
            |cause: &dyn std::fmt::Display| format!("move {number}, {}: {cause}", quoted(text));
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
