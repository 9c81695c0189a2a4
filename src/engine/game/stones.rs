//! A board on which stones can be tried out in any order.

use super::{Grid, Mark, Rules, Square};

/// The marks of a game, with no turns. This is a scratch board for asking how the rules would judge
/// hypothetical moves, such as two moves in succession by one player.
/// [`Game::stones`](super::Game::stones) makes one.
///
/// ```
/// use tictactoe::{Game, Mark, Rules};
///
/// let mut stones = Game::new(Rules::STANDARD).stones().unwrap();
/// for square in ["a1", "b1", "c1", "d1"] {
///     stones = stones.with(Mark::X, square.parse()?).unwrap();
/// }
/// assert_eq!(stones.lines_completed(Mark::X, "e1".parse()?).len(), 5);
///
/// let spoilt = stones.with(Mark::X, "f1".parse()?).unwrap();
/// assert!(spoilt.lines_completed(Mark::X, "e1".parse()?).is_empty());
/// # Ok::<(), tictactoe::ParseSquareError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stones {
    pub(super) rules: Rules,
    pub(super) grid: Grid,
}

impl Stones {
    /// Returns the rules that the marks are judged by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the mark on a square, or `None` if the square is empty or off the board.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        if self.rules.contains(square) { self.grid.mark_at(square) } else { None }
    }

    /// Returns the board with one more mark, or `None` if the square is not free or is forbidden.
    pub fn with(&self, mark: Mark, square: Square) -> Option<Self> {
        let can_foul = self.rules.has_fouls() && mark == Mark::X;
        if !self.is_free(square) || (can_foul && self.grid.foul_at(self.rules, square).is_some()) {
            return None;
        }
        let mut next = self.clone();
        next.grid.toggle(mark, square);
        Some(next)
    }

    /// Returns the squares of the lines with which `mark` would end the game on a free square.
    pub fn lines_completed(&self, mark: Mark, square: Square) -> Vec<Square> {
        if !self.is_free(square) {
            return Vec::new();
        }
        self.grid.lines_through(self.rules, mark, square)
    }

    fn is_free(&self, square: Square) -> bool {
        self.rules.contains(square) && self.grid.mark_at(square).is_none()
    }
}
