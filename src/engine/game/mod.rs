//! A [`Game`], and what it is made of: rules, marks and squares. Nothing here looks ahead; this
//! layer only says which moves are legal and when a game has ended.

mod error;
mod grid;
mod mark;
mod rules;
mod square;
pub(crate) mod ultimate;

pub use error::MoveError;
pub(crate) use grid::{DIRECTIONS, LineDirection};
pub use mark::{Mark, Outcome};
pub(crate) use rules::Goal;
pub use rules::{Rules, RulesError};
pub use square::{ParseSquareError, Square};

use grid::Grid;
use ultimate::{ALL_NINE, Ultimate};

/// A game: its rules and the moves played so far. A game can only hold a legal position.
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
    board: GameBoard,
    /// The outcome follows from the board, and is stored because every legality check needs it.
    outcome: Option<Outcome>,
}

/// The marks that have been placed, in the form that suits the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
enum GameBoard {
    Grid(Grid),
    Ultimate(Ultimate),
}

impl Game {
    /// Returns an empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        let board = match rules.goal() {
            Goal::MakeLine | Goal::AvoidLine => GameBoard::Grid(Grid::default()),
            Goal::LineOfBoards => GameBoard::Ultimate(Ultimate::START),
        };
        Self { rules, moves: Vec::new(), board, outcome: None }
    }

    /// Returns the rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the moves so far, oldest first.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Returns whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        match self.outcome {
            Some(_) => None,
            None => Some(Mark::after(self.moves.len())),
        }
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the mark on a square, or `None` if the square is empty or off the board.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        if !self.rules.contains(square) {
            return None;
        }
        match &self.board {
            GameBoard::Grid(grid) => grid.mark_at(square),
            GameBoard::Ultimate(boards) => boards.mark_at(square),
        }
    }

    /// Returns how the small board around a square ended. The answer is `None` while that board is
    /// open, and under rules that have no small boards.
    pub fn small_board_outcome(&self, square: Square) -> Option<Outcome> {
        if !self.rules.contains(square) {
            return None;
        }
        match &self.board {
            GameBoard::Grid(_) => None,
            GameBoard::Ultimate(boards) => boards.small_board_outcome(square),
        }
    }

    /// Returns the squares of the lines that decided the game, in reading order. There are none
    /// unless someone won. In Ultimate these are all the squares of the small boards in the line.
    pub fn deciding_squares(&self) -> Vec<Square> {
        let Some(&last) = self.moves.last() else {
            return Vec::new();
        };
        let last_mover = Mark::after(self.moves.len() - 1);
        let mut squares = self.lines_made(last_mover, last);
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// Returns the squares that [`play`](Self::play) would accept, in reading order.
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

    /// Returns the game as it would be after a move.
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

    /// Takes back the last move and returns it, or returns `None` on an empty board.
    pub fn undo(&mut self) -> Option<Square> {
        let last = self.moves.pop()?;
        // Replaying the game is simpler than reversing a move, and searches do not use `Game`.
        let before = std::mem::replace(self, Self::new(self.rules));
        for square in before.moves {
            self.place(square);
        }
        Some(last)
    }

    fn check(&self, square: Square) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if !self.rules.contains(square) {
            return Err(MoveError::OffBoard(square));
        }
        if self.mark_at(square).is_some() {
            return Err(MoveError::Taken(square));
        }
        match &self.board {
            GameBoard::Grid(_) => Ok(()),
            GameBoard::Ultimate(boards) => boards.check_board(square),
        }
    }

    /// Makes a move that is known to be legal.
    fn place(&mut self, square: Square) {
        let mover = Mark::after(self.moves.len());
        self.moves.push(square);
        match &mut self.board {
            GameBoard::Grid(grid) => grid.place(mover, square),
            GameBoard::Ultimate(boards) => {
                let (board, cell) = ultimate::locate(square);
                boards.place(mover, board, cell);
            }
        }
        self.outcome = self.outcome_after(mover, square);
    }

    /// Returns the outcome once `mover` has played `square`. Only that move can have made a line.
    fn outcome_after(&self, mover: Mark, square: Square) -> Option<Outcome> {
        if self.lines_made(mover, square).is_empty() {
            return self.is_full().then_some(Outcome::Draw);
        }
        let winner = match self.rules.goal() {
            Goal::MakeLine | Goal::LineOfBoards => mover,
            Goal::AvoidLine => mover.opponent(),
        };
        Some(Outcome::Win(winner))
    }

    /// Returns the squares of the lines that `mover` has just completed by playing `square`.
    fn lines_made(&self, mover: Mark, square: Square) -> Vec<Square> {
        match &self.board {
            GameBoard::Grid(grid) => grid.lines_through(self.rules, mover, square),
            GameBoard::Ultimate(boards) => boards.lines_of_boards(mover),
        }
    }

    /// Returns whether no square is left to play.
    fn is_full(&self) -> bool {
        match &self.board {
            GameBoard::Grid(_) => self.moves.len() == self.rules.area(),
            GameBoard::Ultimate(boards) => boards.closed == ALL_NINE,
        }
    }
}
