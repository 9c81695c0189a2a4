//! The small boards within Ultimate.

use derive_more::Display;
use tictactoe::{Game, Rules, Square};

/// One of the small boards that a grid is divided into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{first}-{last}")]
pub struct SmallBoard {
    pub first: Square,
    pub last: Square,
}

impl SmallBoard {
    pub fn around(rules: Rules, square: Square) -> Option<Self> {
        let side = rules.small_board_side()?;
        let (column, row) = (square.column() / side * side, square.row() / side * side);
        let last = Square::new(column + side - 1, row + side - 1)?;
        Some(Self { first: Square::new(column, row)?, last })
    }

    /// The small boards that hold any of `squares`, in reading order.
    pub fn holding(rules: Rules, squares: impl Iterator<Item = Square>) -> Vec<Self> {
        let mut boards: Vec<_> = squares.map_while(|square| Self::around(rules, square)).collect();
        boards.sort_unstable();
        boards.dedup();
        boards
    }

    pub fn all(rules: Rules) -> Vec<Self> {
        Self::holding(rules, rules.squares())
    }

    /// Those that the next move may be played on.
    pub fn open(game: &Game) -> Vec<Self> {
        Self::holding(game.rules(), game.legal_moves())
    }

    /// Those that the reply to `square` could be played on.
    pub fn open_after(game: &Game, square: Square) -> Vec<Self> {
        game.after(square).map_or(Vec::new(), |next| Self::open(&next))
    }

    pub fn squares(self, rules: Rules) -> impl Iterator<Item = Square> {
        rules.squares().filter(move |&square| Self::around(rules, square) == Some(self))
    }

    pub fn centre(self) -> Square {
        let column = self.first.column().midpoint(self.last.column());
        Square::new(column, self.first.row().midpoint(self.last.row())).unwrap_or(self.first)
    }
}
