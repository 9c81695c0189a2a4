//! Ultimate's large board: which small boards each player needs, and which no longer matter.

use std::fmt;

use tictactoe::{Game, Mark, Outcome, Rules};

use super::lines::lines_open_to;
use crate::play::SmallBoard;

/// Each line of boards by name, with its small boards numbered in reading order.
const LINES: [(&str, [usize; 3]); 8] = [
    ("the top row", [0, 1, 2]),
    ("the middle row", [3, 4, 5]),
    ("the bottom row", [6, 7, 8]),
    ("the left column", [0, 3, 6]),
    ("the middle column", [1, 4, 7]),
    ("the right column", [2, 5, 8]),
    ("a diagonal", [0, 4, 8]),
    ("a diagonal", [2, 4, 6]),
];

/// Only the centre board is on this many lines of boards.
const LINES_THROUGH_THE_CENTRE: usize = 4;

/// Three small boards in a row. `Display` writes the line's name: `the top row`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardLine {
    name: &'static str,
    pub boards: [SmallBoard; 3],
}

/// What an open small board is worth on the large board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    /// This player wins the game by winning the board.
    Game(Mark),
    /// The player has won one board of `line`, and can still win both this one and `third`.
    Line { mark: Mark, line: BoardLine, third: SmallBoard },
    /// It is the centre board, and one player can still complete every line through it.
    Centre,
}

impl BoardLine {
    fn all(rules: Rules) -> Vec<Self> {
        let boards = SmallBoard::all(rules);
        if boards.is_empty() {
            return Vec::new();
        }
        let line = |(name, numbers): (_, [usize; 3])| Self {
            name,
            boards: numbers.map(|number| boards[number]),
        };
        LINES.map(line).to_vec()
    }

    /// Returns a line of boards that `mark` has completed.
    pub fn won_by(game: &Game, mark: Mark) -> Option<Self> {
        Self::all(game.rules()).into_iter().find(|line| line.lacking(game, mark).is_empty())
    }

    /// Returns the lines through `board` that `mark` can still complete.
    fn open_to(game: &Game, mark: Mark, board: SmallBoard) -> Vec<Self> {
        let mut lines = Self::all(game.rules());
        lines.retain(|line| line.boards.contains(&board));
        lines.retain(|line| line.lacking(game, mark).iter().all(|&at| can_win(game, mark, at)));
        lines
    }

    /// Returns the boards of the line that `mark` has not won.
    pub fn lacking(self, game: &Game, mark: Mark) -> Vec<SmallBoard> {
        let is_won =
            |board: &SmallBoard| game.small_board_outcome(board.first) == Some(Outcome::Win(mark));
        self.boards.into_iter().filter(|board| !is_won(board)).collect()
    }
}

impl fmt::Display for BoardLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Stake {
    /// Returns the most that an open board is worth to either player. Where it is worth as much to
    /// both, the stake is that of `preferred`.
    pub fn of(game: &Game, board: SmallBoard, preferred: Mark) -> Option<Self> {
        let marks = [preferred, preferred.opponent()];
        let stakes = marks.into_iter().filter_map(|mark| Self::for_player(game, board, mark));
        stakes.min_by_key(|stake| stake.boards_to_go())
    }

    /// Returns the most that an open board is worth to `mark`.
    pub fn for_player(game: &Game, board: SmallBoard, mark: Mark) -> Option<Self> {
        let lines = BoardLine::open_to(game, mark, board);
        let &line = lines.iter().min_by_key(|line| line.lacking(game, mark).len())?;
        let mut others = line.lacking(game, mark);
        others.retain(|&other| other != board);
        match others[..] {
            [] => Some(Self::Game(mark)),
            [third] => Some(Self::Line { mark, line, third }),
            _ => (lines.len() == LINES_THROUGH_THE_CENTRE).then_some(Self::Centre),
        }
    }

    /// Counts the boards that the line still lacks, this one included.
    pub fn boards_to_go(self) -> u8 {
        match self {
            Self::Game(_) => 1,
            Self::Line { .. } => 2,
            Self::Centre => 3,
        }
    }
}

/// Whether a board is on no line that either player can complete. Where the boards are counted at
/// the end, all of them matter.
pub fn no_longer_matters(game: &Game, board: SmallBoard) -> bool {
    let is_no_use_to = |mark| BoardLine::open_to(game, mark, board).is_empty();
    game.rules() == Rules::ULTIMATE && is_no_use_to(Mark::X) && is_no_use_to(Mark::O)
}

/// Whether a small board is open, and still has room for a line of `mark`'s.
pub fn can_win(game: &Game, mark: Mark, board: SmallBoard) -> bool {
    board.squares(game.rules()).any(|square| !lines_open_to(game, mark, square).is_empty())
}
