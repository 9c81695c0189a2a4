//! A [`Game`], and what it is made of: rules, marks and squares. Nothing here looks ahead; this
//! layer only says which moves are legal and when a game has ended.

mod error;
pub(crate) mod five;
mod grid;
mod mark;
mod renju;
mod rules;
mod square;
mod start;
mod stones;
mod swap2;
pub(crate) mod ultimate;

use std::sync::Arc;

pub use error::MoveError;
pub use five::FiveRule;
pub(crate) use grid::{DIRECTIONS, Grid, LineDirection};
pub use mark::{Mark, Outcome};
pub use renju::Foul;
pub(crate) use rules::Goal;
pub use rules::{Rules, RulesError};
pub use square::{ParseSquareError, Square};
pub use start::{StartError, StartPosition};
pub use stones::Stones;
pub use swap2::{Swap2, Swap2Choice, Swap2Stage};

use ultimate::Ultimate;

/// A game: its rules, where it began, and the moves played since. Every move in it is legal.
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
    /// The position that was set up, if any. Clones of the game share it.
    start: Option<Arc<StartPosition>>,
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
        Self::beginning(rules, None)
    }

    /// Returns a game that begins from a position that was set up.
    ///
    /// ```
    /// use tictactoe::{Game, Mark, Rules, StartError, StartPosition};
    ///
    /// let mut start = StartPosition::default();
    /// start.marks.insert("a1".parse()?, Mark::O);
    /// start.marks.insert("b1".parse()?, Mark::O);
    /// let game = Game::from_start(Rules::CLASSIC, start.clone())?;
    /// assert_eq!(game.legal_moves().count(), 7);
    ///
    /// start.marks.insert("c1".parse()?, Mark::O);
    /// assert_eq!(Game::from_start(Rules::CLASSIC, start), Err(StartError::HasLine(Mark::O)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A square is off the board, the game is already over, or the rules make it impossible.
    pub fn from_start(rules: Rules, start: StartPosition) -> Result<Self, StartError> {
        let start = start.normalised(rules)?;
        if start == StartPosition::default() {
            return Ok(Self::new(rules));
        }
        start.check(rules)?;
        let game = Self::beginning(rules, Some(Arc::new(start)));
        if game.legal_moves().next().is_none() {
            return Err(StartError::NoMoveLeft);
        }
        Ok(game)
    }

    /// Returns a game that has no moves yet.
    fn beginning(rules: Rules, start: Option<Arc<StartPosition>>) -> Self {
        let board = start.as_deref().unwrap_or(&StartPosition::default()).board(rules);
        Self { rules, start, moves: Vec::new(), board, outcome: None }
    }

    /// Returns the position that was set up, or `None` if X began on an empty board.
    pub fn start(&self) -> Option<&StartPosition> {
        self.start.as_deref()
    }

    /// Returns the rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the moves so far, oldest first. Marks that were set up are not among them.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Returns whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        match self.outcome {
            Some(_) => None,
            None => Some(self.mover()),
        }
    }

    /// Returns whose turn it is after this many moves, or would be if the game lasted that long.
    pub fn mover_after(&self, moves: usize) -> Mark {
        let first_mover = self.start().map_or(Mark::X, |start| start.to_move);
        if moves.is_multiple_of(2) { first_mover } else { first_mover.opponent() }
    }

    /// Returns whose turn it is, or would be if the game were not over.
    pub(crate) fn mover(&self) -> Mark {
        self.mover_after(self.moves.len())
    }

    /// Returns the number of marks on the board.
    pub(crate) fn mark_count(&self) -> usize {
        self.start().map_or(0, |start| start.marks.len()) + self.moves.len()
    }

    /// Returns every mark on the board: those that were set up, and then the moves in order.
    pub(crate) fn placements(&self) -> impl Iterator<Item = (Square, Mark)> {
        let set_up = self.start().into_iter().flat_map(|start| &start.marks);
        let set_up = set_up.map(|(&square, &mark)| (square, mark));
        let played = self.moves.iter().enumerate();
        set_up.chain(played.map(|(index, &square)| (square, self.mover_after(index))))
    }

    /// Returns the state of the small boards, or `None` under rules that have none.
    pub(crate) fn small_boards(&self) -> Option<Ultimate> {
        match self.board {
            GameBoard::Grid(_) => None,
            GameBoard::Ultimate(boards) => Some(boards),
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
        let last_mover = self.mover().opponent();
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

    /// Takes back the last move and returns it, or returns `None` if no move has been played.
    pub fn undo(&mut self) -> Option<Square> {
        let last = *self.moves.last()?;
        *self = self.rewound_to(self.moves.len() - 1);
        Some(last)
    }

    /// Returns the game as it stood after this many of its moves, or as it is if it has fewer.
    #[must_use]
    pub fn rewound_to(&self, moves: usize) -> Self {
        // Replaying the game is simpler than reversing a move, and searches do not use `Game`.
        let mut earlier = Self::beginning(self.rules, self.start.clone());
        for &square in self.moves.iter().take(moves) {
            earlier.place(square);
        }
        earlier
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
        if self.mover() == Mark::X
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
        let mover = self.mover();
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
            GameBoard::Grid(_) => self.mark_count() < self.rules.area(),
        };
        if has_a_move { None } else { Some(Outcome::Draw) }
    }
}
