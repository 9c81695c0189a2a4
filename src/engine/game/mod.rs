//! A [`Game`], and what it is made of: rules, marks and squares. Nothing here looks ahead; this
//! layer only says which moves are legal and when a game has ended.

mod error;
pub(crate) mod five;
mod grid;
mod mark;
mod renju;
mod rules;
mod square;
mod stones;
mod swap2;
pub(crate) mod ultimate;

pub use error::MoveError;
pub use five::FiveRule;
pub(crate) use grid::{DIRECTIONS, Grid, LineDirection};
pub use mark::{Mark, Outcome};
pub use renju::Foul;
pub(crate) use rules::Goal;
pub use rules::{Rules, RulesError};
pub use square::{ParseSquareError, Square};
pub use stones::Stones;
pub use swap2::{Swap2, Swap2Choice, Swap2Stage};

use ultimate::Ultimate;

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
            Goal::MakeLine | Goal::MakeFive(_) | Goal::AvoidLine => {
                GameBoard::Grid(Grid::default())
            }
            Goal::LineOfBoards | Goal::LineOrMostBoards => GameBoard::Ultimate(Ultimate::START),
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
    /// unless a line did. In Ultimate these are all the squares of the small boards in the line.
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

    /// Returns whether `mark` would complete a line that ends the game on an empty square, whoever
    /// is to move. The answer is always false in Ultimate.
    pub fn completes_a_line(&self, mark: Mark, square: Square) -> bool {
        self.grid_with_room_at(square)
            .is_some_and(|grid| !grid.lines_through(self.rules, mark, square).is_empty())
    }

    /// Returns the foul that X would commit on an empty square, whoever is to move. Only
    /// [renju](Rules::RENJU) has fouls.
    ///
    /// ```
    /// use tictactoe::{Foul, Game, MoveError, Rules};
    ///
    /// let mut game = Game::new(Rules::RENJU);
    /// for square in ["f8", "a1", "g8", "c1", "h6", "e1", "h7", "g1"] {
    ///     game.play(square.parse()?)?;
    /// }
    /// let crossing = "h8".parse()?;
    /// assert_eq!(game.foul_at(crossing), Some(Foul::DoubleThree));
    /// assert_eq!(game.play(crossing), Err(MoveError::Forbidden(crossing, Foul::DoubleThree)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_at(&self, square: Square) -> Option<Foul> {
        if !self.rules.has_fouls() {
            return None;
        }
        self.grid_with_room_at(square)?.foul_at(self.rules, square)
    }

    /// Returns the marks as a scratch board on which more can be placed out of turn, or `None` in
    /// Ultimate.
    pub fn stones(&self) -> Option<Stones> {
        match &self.board {
            GameBoard::Grid(grid) => Some(Stones { rules: self.rules, grid: grid.clone() }),
            GameBoard::Ultimate(_) => None,
        }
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
            GameBoard::Grid(_) => self.check_for_foul(square),
            GameBoard::Ultimate(boards) => boards.check_board(square),
        }
    }

    fn check_for_foul(&self, square: Square) -> Result<(), MoveError> {
        if Mark::after(self.moves.len()) == Mark::X
            && let Some(foul) = self.foul_at(square)
        {
            return Err(MoveError::Forbidden(square, foul));
        }
        Ok(())
    }

    /// Returns the grid, if the game is played on one and has this square empty.
    fn grid_with_room_at(&self, square: Square) -> Option<&Grid> {
        match &self.board {
            GameBoard::Grid(grid) if self.rules.contains(square) => {
                grid.mark_at(square).is_none().then_some(grid)
            }
            GameBoard::Grid(_) | GameBoard::Ultimate(_) => None,
        }
    }

    /// Makes a move that is known to be legal.
    fn place(&mut self, square: Square) {
        let mover = Mark::after(self.moves.len());
        self.moves.push(square);
        match &mut self.board {
            GameBoard::Grid(grid) => grid.toggle(mover, square),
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
            return self.outcome_without_a_line();
        }
        let winner = match self.rules.goal() {
            Goal::AvoidLine => mover.opponent(),
            Goal::MakeLine | Goal::MakeFive(_) | Goal::LineOfBoards | Goal::LineOrMostBoards => {
                mover
            }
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

    /// Returns the outcome if no move is left. Under renju, that is so too when every empty square
    /// is forbidden to X.
    fn outcome_without_a_line(&self) -> Option<Outcome> {
        let has_a_move = match &self.board {
            GameBoard::Ultimate(boards) => return boards.outcome_without_a_line(self.rules.goal()),
            GameBoard::Grid(_) if self.rules.has_fouls() => self.legal_moves().next().is_some(),
            GameBoard::Grid(_) => self.moves.len() < self.rules.area(),
        };
        if has_a_move { None } else { Some(Outcome::Draw) }
    }
}
