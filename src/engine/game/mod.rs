//! Rules, squares and notation. This layer uses the standard library only.

mod error;
mod grid;
mod mark;
mod rules;
mod square;
pub(crate) mod ultimate;

pub use error::MoveError;
pub(crate) use grid::DIRECTIONS;
pub use mark::{Mark, Outcome};
pub(crate) use rules::Goal;
pub use rules::{Rules, RulesError};
pub use square::{ParseSquareError, Square};

use grid::Grid;
use ultimate::Ultimate;

/// A game: its rules and the moves played so far. It can only hold a legal position.
///
/// ```
/// use tictactoe::{Game, Mark, Rules};
///
/// let mut game = Game::new(Rules::ULTIMATE);
/// game.play("d4".parse()?)?;
/// assert_eq!(game.to_move(), Some(Mark::O));
/// assert_eq!(game.legal_moves().count(), 9);
///
/// game.undo();
/// assert_eq!(game.legal_moves().count(), 81);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    moves: Vec<Square>,
    board: Board,
    /// Kept because every legality check asks for it.
    outcome: Option<Outcome>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Board {
    Grid(Grid),
    Ultimate(Ultimate),
}

impl Game {
    /// An empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        let board = match rules.goal() {
            Goal::MakeLine | Goal::AvoidLine => Board::Grid(Grid::default()),
            Goal::LineOfBoards => Board::Ultimate(Ultimate::START),
        };
        Self { rules, moves: Vec::new(), board, outcome: None }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        self.outcome.is_none().then(|| Mark::after(self.moves.len()))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The mark on a square; `None` if it is empty or off the board.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        match &self.board {
            _ if !self.rules.contains(square) => None,
            Board::Grid(grid) => grid.mark_at(square),
            Board::Ultimate(boards) => boards.mark_at(square),
        }
    }

    /// How the small board around a square ended; `None` while it is open, or if there is none.
    pub fn small_board_outcome(&self, square: Square) -> Option<Outcome> {
        match &self.board {
            Board::Ultimate(boards) if self.rules.contains(square) => {
                boards.small_board_outcome(square)
            }
            _ => None,
        }
    }

    /// The squares of the lines that decided the game, in reading order; empty unless someone
    /// won. In Ultimate these are all the squares of the small boards that stand in line.
    pub fn deciding_squares(&self) -> Vec<Square> {
        let mut squares: Vec<_> = match (&self.board, self.moves.last()) {
            (_, None) => Vec::new(),
            (Board::Grid(grid), Some(&last)) => {
                grid.lines_through(self.rules, Mark::after(self.moves.len() - 1), last).collect()
            }
            (Board::Ultimate(boards), _) => boards.deciding_squares().collect(),
        };
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// The squares that [`play`](Self::play) would accept, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.rules.squares().filter(|&square| self.check(square).is_ok())
    }

    /// Places the mark whose turn it is.
    ///
    /// # Errors
    ///
    /// The move is against the rules. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.check(square)?;
        self.place(square);
        Ok(())
    }

    /// The game as it would be after a move.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn after(&self, square: Square) -> Result<Self, MoveError> {
        self.check(square)?;
        let mut next = self.clone();
        next.place(square);
        Ok(next)
    }

    /// Takes back the last move and returns it; `None` on an empty board.
    pub fn undo(&mut self) -> Option<Square> {
        let last = self.moves.pop()?;
        let before = std::mem::replace(self, Self::new(self.rules));
        for square in before.moves {
            self.place(square);
        }
        Some(last)
    }

    fn check(&self, square: Square) -> Result<(), MoveError> {
        match &self.board {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            _ if !self.rules.contains(square) => Err(MoveError::OffBoard(square)),
            _ if self.mark_at(square).is_some() => Err(MoveError::Taken(square)),
            Board::Grid(_) => Ok(()),
            Board::Ultimate(boards) => boards.check_board(square),
        }
    }

    fn place(&mut self, square: Square) {
        let mark = Mark::after(self.moves.len());
        self.moves.push(square);
        self.outcome = match &mut self.board {
            Board::Grid(grid) => {
                grid.place(mark, square);
                grid.outcome(self.rules, &self.moves)
            }
            Board::Ultimate(boards) => {
                let (board, cell) = ultimate::locate(square);
                boards.place(mark, board, cell);
                boards.outcome()
            }
        };
    }
}
