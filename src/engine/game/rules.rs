//! Which game is played: the size of the board and what a line means.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::five::FIVE;
use super::grid::LineDirection;
use super::square::parse_digits;
use super::{FiveRule, Square};

/// A board and its way of winning.
///
/// The text form is `classic`, `misere`, `4x4`, `ultimate`, `ultimate-most`, the name of a way to
/// play five in a row, or `WxHkK` for `K` in a row on `W` columns and `H` rows. Without its `kK`,
/// a line is five, or the shorter side if that is less.
///
/// The ways to play five in a row are `gomoku`, `standard`, `renju`, `caro` and `caro-free`. Each
/// is 15x15, unless another side follows its name.
///
/// ```
/// use tictactoe::{FiveRule, Rules};
///
/// assert_eq!("7x6k4".parse(), Rules::in_a_row(7, 6, 4));
/// assert_eq!(Rules::in_a_row(15, 15, 5)?.to_string(), "gomoku");
/// assert_eq!("renju19".parse(), Rules::five_in_a_row(19, FiveRule::Renju));
/// # Ok::<(), tictactoe::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    // The search destructures this struct, so a new field is a compile error until the search
    // handles it.
    pub(in crate::engine) width: u8,
    pub(in crate::engine) height: u8,
    pub(in crate::engine) line_length: u8,
    pub(in crate::engine) goal: Goal,
}

/// What a player has to do to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Complete a line of marks. A longer line counts too.
    MakeLine,
    /// Complete five in a row, under a rule other than freestyle, which is `MakeLine`.
    MakeFive(FiveRule),
    /// Make the opponent complete a line, as in misere.
    AvoidLine,
    /// Win a line of small boards, as in Ultimate.
    LineOfBoards,
    /// Win a line of small boards or, if nobody does, more boards than the opponent.
    LineOrMostBoards,
}

/// The boards that have a name of their own.
const NAMED: [(&str, Rules); 10] = [
    ("classic", Rules::CLASSIC),
    ("misere", Rules::MISERE),
    ("4x4", Rules::FOUR_BY_FOUR),
    ("ultimate", Rules::ULTIMATE),
    ("ultimate-most", Rules::ULTIMATE_MOST),
    ("gomoku", Rules::GOMOKU),
    ("standard", Rules::STANDARD),
    ("renju", Rules::RENJU),
    ("caro", Rules::CARO),
    ("caro-free", Rules::CARO_FREE),
];

/// The side of a board for five in a row, unless its name gives another.
const GOMOKU_SIDE: u8 = 15;

impl Rules {
    /// Three in a row on 3x3.
    pub const CLASSIC: Self = Self::square(3, 3, Goal::MakeLine);
    /// 3x3, and whoever completes a line loses.
    pub const MISERE: Self = Self::square(3, 3, Goal::AvoidLine);
    /// Four in a row on 4x4.
    pub const FOUR_BY_FOUR: Self = Self::square(4, 4, Goal::MakeLine);
    /// Nine small boards on a 9x9 grid; each move names the board for the reply.
    pub const ULTIMATE: Self = Self::square(9, 3, Goal::LineOfBoards);
    /// Ultimate in which, if nobody wins a line of boards, whoever has won more of them wins.
    pub const ULTIMATE_MOST: Self = Self::square(9, 3, Goal::LineOrMostBoards);
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Self = Self::five(GOMOKU_SIDE, FiveRule::Freestyle);
    /// [`FiveRule::Standard`] on 15x15.
    pub const STANDARD: Self = Self::five(GOMOKU_SIDE, FiveRule::Standard);
    /// [`FiveRule::Renju`] on 15x15.
    pub const RENJU: Self = Self::five(GOMOKU_SIDE, FiveRule::Renju);
    /// [`FiveRule::Caro`] on 15x15.
    pub const CARO: Self = Self::five(GOMOKU_SIDE, FiveRule::Caro);
    /// [`FiveRule::CaroFree`] on 15x15.
    pub const CARO_FREE: Self = Self::five(GOMOKU_SIDE, FiveRule::CaroFree);

    const MIN_SIDE: u8 = 3;
    pub(crate) const MAX_SIDE: u8 = 20;

    const fn square(side: u8, line_length: u8, goal: Goal) -> Self {
        Self { width: side, height: side, line_length, goal }
    }

    const fn five(side: u8, rule: FiveRule) -> Self {
        match rule {
            FiveRule::Freestyle => Self::square(side, FIVE, Goal::MakeLine),
            _ => Self::square(side, FIVE, Goal::MakeFive(rule)),
        }
    }

    /// Returns a square board for five in a row.
    ///
    /// # Errors
    ///
    /// The side is outside 5 to 20.
    pub fn five_in_a_row(side: u8, rule: FiveRule) -> Result<Self, RulesError> {
        let is_allowed = (FIVE..=Self::MAX_SIDE).contains(&side);
        if is_allowed { Ok(Self::five(side, rule)) } else { Err(RulesError) }
    }

    /// Returns a board on which `line_length` or more marks in a row win.
    ///
    /// # Errors
    ///
    /// A side is outside 3 to 20, or the line is shorter than 3 or longer than the longer side.
    pub fn in_a_row(width: u8, height: u8, line_length: u8) -> Result<Self, RulesError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        let lengths = Self::MIN_SIDE..=width.max(height);
        if sides.contains(&width) && sides.contains(&height) && lengths.contains(&line_length) {
            Ok(Self { width, height, line_length, goal: Goal::MakeLine })
        } else {
            Err(RulesError)
        }
    }

    /// Returns the number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// Returns the number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Returns how many marks make a line.
    pub const fn line_length(self) -> u8 {
        self.line_length
    }

    /// Returns the side of the small boards, where the grid is divided into them as in Ultimate.
    pub const fn small_board_side(self) -> Option<u8> {
        match self.goal {
            Goal::LineOfBoards | Goal::LineOrMostBoards => Some(self.line_length),
            Goal::MakeLine | Goal::MakeFive(_) | Goal::AvoidLine => None,
        }
    }

    /// Returns how the game is won, if that is by five in a row.
    pub const fn five_rule(self) -> Option<FiveRule> {
        match self.goal {
            Goal::MakeFive(rule) => Some(rule),
            Goal::MakeLine if self.line_length == FIVE => Some(FiveRule::Freestyle),
            Goal::MakeLine | Goal::AvoidLine | Goal::LineOfBoards | Goal::LineOrMostBoards => None,
        }
    }

    /// Returns whether the square is on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.column() < self.width && square.row() < self.height
    }

    /// Returns every square of the board, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Square::at(column, row)))
    }

    /// Returns the middle square, or the one above and left of the middle.
    pub const fn centre(self) -> Square {
        Square::at((self.width - 1) / 2, (self.height - 1) / 2)
    }

    /// Returns the number of squares.
    pub(crate) const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) const fn has_fouls(self) -> bool {
        matches!(self.goal, Goal::MakeFive(FiveRule::Renju))
    }

    pub(crate) const fn goal(self) -> Goal {
        self.goal
    }

    /// Returns the square `distance` steps from `from` in a direction, if it is on the board.
    pub(crate) fn step(
        self,
        from: Square,
        direction: LineDirection,
        distance: i8,
    ) -> Option<Square> {
        let column = from.column().checked_add_signed(direction.right * distance)?;
        let row = from.row().checked_add_signed(direction.down * distance)?;
        Square::new(column, row).filter(|&square| self.contains(square))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = name_of(*self) {
            return f.pad(name);
        }
        if let Goal::MakeFive(rule) = self.goal
            && let Some(name) = name_of(Self::five(GOMOKU_SIDE, rule))
        {
            return f.pad(&format!("{name}{}", self.width));
        }
        f.pad(&format!("{}x{}k{}", self.width, self.height, self.line_length))
    }
}

fn name_of(rules: Rules) -> Option<&'static str> {
    NAMED.iter().find(|(_, named)| *named == rules).map(|&(name, _)| name)
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        for (name, rules) in NAMED {
            let Some(suffix) = text.strip_prefix(name) else {
                continue;
            };
            if suffix.is_empty() {
                return Ok(rules);
            }
            if let (Some(rule), Some(side)) = (rules.five_rule(), parse_digits(suffix)) {
                return Self::five_in_a_row(side, rule);
            }
        }
        parse_size(&text).ok_or(RulesError)
    }
}

/// Parses `WxHkK`, or `WxH`.
fn parse_size(text: &str) -> Option<Rules> {
    let (width, rest) = text.split_once('x')?;
    let width = parse_digits(width)?;
    let (height, line_length) = match rest.split_once('k') {
        Some((height, line_length)) => (parse_digits(height)?, parse_digits(line_length)?),
        None => {
            let height = parse_digits(rest)?;
            (height, width.min(height).min(FIVE))
        }
    };
    Rules::in_a_row(width, height, line_length).ok()
}

/// There is no such board. The message lists the ones that there are.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesError;

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = NAMED.map(|(name, _)| name).join(", ");
        let min = Rules::MIN_SIDE;
        let max = Rules::MAX_SIDE;
        write!(
            f,
            "a board is {names}, or WxHkK such as 7x6k4, \
             with {min} to {max} a side and K from {min} to the longer side; \
             gomoku and the names after it take a side of {FIVE} to {max}, as in standard20"
        )
    }
}

impl Error for RulesError {}
