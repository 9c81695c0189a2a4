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

    /// The square at a column and row counted from 0, or `None` beyond `Z99`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::COLUMNS && row < Self::ROWS { Some(Self { row, column }) } else { None }
    }

    /// For coordinates that come from a board, and so are in range.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'A' + self.column), self.row + 1))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, number) = match text.trim().as_bytes() {
            [letter, number @ ..] | [number @ .., letter] if letter.is_ascii_alphabetic() => {
                (letter.to_ascii_uppercase(), number)
            }
            _ => return Err(ParseSquareError),
        };
        let number = str::from_utf8(number).map_err(|_| ParseSquareError)?;
        let digits = number.trim_matches(|c: char| c == ',' || c.is_whitespace());
        // `u8::from_str` alone would take a sign.
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseSquareError);
        }
        let row = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Self::new(letter - b'A', row)).ok_or(ParseSquareError)
    }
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
