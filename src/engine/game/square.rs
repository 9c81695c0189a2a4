//! Squares and their notation.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A column letter and a row number; `A1` is top left. Squares sort in reading order.
///
/// A square belongs to no board: [`Game::play`](crate::Game::play) decides whether it is legal.
///
/// ```
/// use tictactoe::Square;
///
/// let centre = Square::new(1, 1).unwrap();
/// assert_eq!(centre.to_string(), "B2");
/// for text in ["b2", "B 2", "b,2", "2b"] {
///     assert_eq!(text.parse(), Ok(centre));
/// }
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    const COLUMNS: u8 = 26;
    const ROWS: u8 = 99;

    /// Returns the square at a column and row counted from 0, or `None` beyond `Z99`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::COLUMNS && row < Self::ROWS { Some(Self { row, column }) } else { None }
    }

    /// Returns the square at coordinates that come from a board, and so need no check.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// Returns the column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Returns the row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'A' + self.column);
        let number = self.row + 1;
        f.pad(&format!("{letter}{number}"))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_letter = |character: char| character.is_ascii_alphabetic();
        let (letter, number) = if let Some(number) = text.strip_prefix(is_letter) {
            (text.as_bytes()[0], number)
        } else if let Some(number) = text.strip_suffix(is_letter) {
            (text.as_bytes()[number.len()], number)
        } else {
            return Err(ParseSquareError);
        };

        let is_separator = |character: char| character == ',' || character.is_whitespace();
        let number = parse_digits(number.trim_matches(is_separator)).ok_or(ParseSquareError)?;
        let row = number.checked_sub(1).ok_or(ParseSquareError)?;
        let column = letter.to_ascii_uppercase() - b'A';
        Self::new(column, row).ok_or(ParseSquareError)
    }
}

/// Parses a number that consists only of digits. `u8::from_str` would also accept a plus sign.
pub(super) fn parse_digits(text: &str) -> Option<u8> {
    if text.starts_with('+') {
        return None;
    }
    text.parse().ok()
}

/// The text does not name a [`Square`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square is a column letter and a row number from 1, such as B2")
    }
}

impl Error for ParseSquareError {}
