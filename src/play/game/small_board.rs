//! The nine small boards that make up a game of Ultimate.

use derive_more::Display;
use tictactoe::{Game, Mark, Outcome, Rules, Square};

/// One small board. It is written by its corners, as in `A1-C3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{first}-{last}")]
pub struct SmallBoard {
    /// The top left square.
    pub first: Square,
    /// The bottom right square.
    pub last: Square,
}

impl SmallBoard {
    /// Returns the small board that holds a square, or `None` if these rules have no small boards.
    pub fn around(rules: Rules, square: Square) -> Option<Self> {
        let side = rules.small_board_side()?;
        let left = square.column() / side * side;
        let top = square.row() / side * side;
        Some(Self {
            first: Square::new(left, top)?,
            last: Square::new(left + side - 1, top + side - 1)?,
        })
    }

    /// Returns the small boards that hold any of `squares`, in reading order.
    pub fn holding(rules: Rules, squares: impl Iterator<Item = Square>) -> Vec<Self> {
        let mut boards: Vec<_> = squares.map_while(|square| Self::around(rules, square)).collect();
        boards.sort_unstable();
        boards.dedup();
        boards
    }

    pub fn all(rules: Rules) -> Vec<Self> {
        Self::holding(rules, rules.squares())
    }

    /// Counts the small boards that `mark` has won.
    pub fn count_won(game: &Game, mark: Mark) -> usize {
        let is_won =
            |board: &Self| game.small_board_outcome(board.first) == Some(Outcome::Win(mark));
        Self::all(game.rules()).into_iter().filter(is_won).count()
    }

    /// Returns the small boards on which the next move may be played.
    pub fn open(game: &Game) -> Vec<Self> {
        Self::holding(game.rules(), game.legal_moves())
    }

    /// Returns the small boards on which the reply to a move on `square` could be played.
    pub fn open_after(game: &Game, square: Square) -> Vec<Self> {
        match game.after(square) {
            Ok(next) => Self::open(&next),
            Err(_) => Vec::new(),
        }
    }

    pub fn squares(self, rules: Rules) -> impl Iterator<Item = Square> {
        rules.squares().filter(move |&square| Self::around(rules, square) == Some(self))
    }

    pub fn centre(self) -> Square {
        let column = self.first.column().midpoint(self.last.column());
        let row = self.first.row().midpoint(self.last.row());
        Square::new(column, row).unwrap_or(self.first)
    }
}
