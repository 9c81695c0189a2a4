//! Games that begin from a position that was set up, as the problems in a book do.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;

use super::ultimate::{self, Ultimate};
use super::{DIRECTIONS, GameBoard, Grid, Mark, Rules, Square};
use crate::engine::bits::has_bit;

/// Any marks, with either side to move, for [`Game::from_start`](super::Game::from_start). The
/// default is an empty board with X to move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartPosition {
    /// The marks on the board. The two sides need not have equally many.
    pub marks: BTreeMap<Square, Mark>,
    /// Who makes the first move.
    pub to_move: Mark,
    /// In Ultimate, any square of the small board that the first move must be on. `None` is a free
    /// choice. A game keeps the top left square of that board, and `None` under other rules.
    pub next_board: Option<Square>,
}

impl Default for StartPosition {
    fn default() -> Self {
        Self { marks: BTreeMap::new(), to_move: Mark::X, next_board: None }
    }
}

impl StartPosition {
    /// Returns the position in the one form that a game keeps, if all of it is on the board.
    pub(super) fn normalised(mut self, rules: Rules) -> Result<Self, StartError> {
        if rules.small_board_side().is_none() {
            self.next_board = None;
        }
        let mut squares = self.marks.keys().copied().chain(self.next_board);
        if let Some(square) = squares.find(|&square| !rules.contains(square)) {
            return Err(StartError::OffBoard(square));
        }
        self.next_board = self.next_board.map(top_left_of_small_board);
        Ok(self)
    }

    /// Returns the board that holds the marks, whether or not the rules allow it.
    pub(super) fn board(&self, rules: Rules) -> GameBoard {
        match rules.small_board_side() {
            None => GameBoard::Grid(self.grid()),
            Some(_) => GameBoard::Ultimate(self.small_boards()),
        }
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for (&square, &mark) in &self.marks {
            grid.toggle(mark, square);
        }
        grid
    }

    fn small_boards(&self) -> Ultimate {
        let mut boards = Ultimate::START;
        for (&square, &mark) in &self.marks {
            let (board, cell) = ultimate::locate(square);
            boards.place(mark, board, cell);
        }
        boards.playable = match self.next_board {
            Some(square) => 1 << ultimate::locate(square).0,
            None => ultimate::ALL_NINE & !boards.closed,
        };
        boards
    }

    /// Returns an error if somebody has a line, or if the rules could never lead to the position.
    pub(super) fn check(&self, rules: Rules) -> Result<(), StartError> {
        match self.board(rules) {
            GameBoard::Grid(grid) => self.check_grid(&grid, rules),
            GameBoard::Ultimate(boards) => self.check_small_boards(&boards, rules),
        }
    }

    fn check_grid(&self, grid: &Grid, rules: Rules) -> Result<(), StartError> {
        for (&square, &mark) in &self.marks {
            if !grid.lines_through(rules, mark, square).is_empty() {
                return Err(StartError::HasLine(mark));
            }
            let is_overline =
                |direction| grid.line_through(rules, mark, square, direction).is_overline();
            if rules.has_fouls() && mark == Mark::X && DIRECTIONS.into_iter().any(is_overline) {
                return Err(StartError::Overline(square));
            }
        }
        Ok(())
    }

    fn check_small_boards(&self, boards: &Ultimate, rules: Rules) -> Result<(), StartError> {
        let [won_by_x, won_by_o] = boards.won;
        if let Some(board) =
            (0..ultimate::BOARDS).find(|&board| has_bit(won_by_x & won_by_o, board))
        {
            return Err(StartError::SmallBoardWonTwice(ultimate::square_of(board, 0)));
        }
        for mark in Mark::BOTH {
            if ultimate::has_line(boards.won[mark as usize]) {
                return Err(StartError::HasLine(mark));
            }
        }
        if boards.outcome_without_a_line(rules.goal()).is_some() {
            return Err(StartError::NoMoveLeft);
        }
        match self.next_board.filter(|&square| boards.small_board_outcome(square).is_some()) {
            Some(closed) => Err(StartError::NextBoardClosed(closed)),
            None => Ok(()),
        }
    }
}

fn top_left_of_small_board(square: Square) -> Square {
    let (board, _) = ultimate::locate(square);
    ultimate::square_of(board, 0)
}

/// Why a game cannot begin from a [`StartPosition`]. The message is fit to show to a player.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The board has no such square.
    OffBoard(Square),
    /// The game is over, because this mark has a line. In Ultimate that is a line of small boards.
    HasLine(Mark),
    /// The game is over, because the side to move has no legal move.
    NoMoveLeft,
    /// X has six or more in a row through this square, which renju forbids.
    Overline(Square),
    /// Both sides have a line on the small board with this top left square.
    SmallBoardWonTwice(Square),
    /// The first move must be on the small board with this top left square, which is won or full.
    NextBoardClosed(Square),
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OffBoard(square) => write!(f, "{square} is off the board"),
            Self::HasLine(mark) => write!(f, "the game is already over: {mark} has a line"),
            Self::NoMoveLeft => f.write_str("the game is already over: no move is left"),
            Self::Overline(square) => {
                write!(f, "X has an overline through {square}, which renju forbids")
            }
            Self::SmallBoardWonTwice(square) => {
                write!(f, "both sides have a line on the board {}", corners_around(square))
            }
            Self::NextBoardClosed(square) => {
                write!(f, "the next board, {}, is closed", corners_around(square))
            }
        }
    }
}

impl Error for StartError {}

/// Names the small board around a square by two corners, as in `A1-C3`.
fn corners_around(square: Square) -> String {
    let (board, _) = ultimate::locate(square);
    let first = ultimate::square_of(board, 0);
    let last = ultimate::square_of(board, ultimate::BOARDS - 1);
    format!("{first}-{last}")
}
