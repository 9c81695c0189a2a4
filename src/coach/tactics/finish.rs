//! Wins that the final position does not explain: by a count of small boards, or by a forced foul.

use std::fmt;

use tictactoe::{Game, Mark, Outcome};

use super::defence::ForbiddenBlock;
use crate::play::SmallBoard;
use crate::text::words::Wording;

/// A forced foul is two moves from the end: X plays elsewhere, and O completes the line.
const MOVES_AFTER_A_FORCED_FOUL: usize = 2;

/// How a game was won, if that is by a count of boards or by a forced foul.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// Nobody had a line of small boards, and the winner had more of them.
    MostBoards(BoardCount),
    /// O completed a line that X was not allowed to block.
    ForcedFoul(ForbiddenBlock),
}

/// The small boards that each player has won. A count is written as `5 to 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardCount {
    pub winner: Mark,
    pub winners_boards: u8,
    pub losers_boards: u8,
}

impl Finish {
    /// Returns `None` unless the game has been won in one of these ways.
    pub fn of(game: &Game) -> Option<Self> {
        let Outcome::Win(winner) = game.outcome()? else {
            return None;
        };
        if game.deciding_squares().is_empty() {
            let winners_boards = boards_won(game, winner);
            let losers_boards = boards_won(game, winner.opponent());
            return Some(Self::MostBoards(BoardCount { winner, winners_boards, losers_boards }));
        }
        let index = game.moves().len().checked_sub(MOVES_AFTER_A_FORCED_FOUL)?;
        ForbiddenBlock::faced_in(&game.rewound_to(index)).map(Self::ForcedFoul)
    }

    /// Says how the game was won, as a sentence.
    pub fn wording(self) -> Wording {
        match self {
            Self::MostBoards(count) => Wording::new(
                format!("{} has won more small boards, {count}", count.winner),
                format!("Boards: {count}"),
            ),
            Self::ForcedFoul(block) => Wording::new(
                format!("X could not block at {}: {}", block.square, block.foul_with_article()),
                format!("{} was forbidden", block.square),
            ),
        }
    }
}

fn boards_won(game: &Game, mark: Mark) -> u8 {
    let is_won =
        |board: &SmallBoard| game.small_board_outcome(board.first) == Some(Outcome::Win(mark));
    SmallBoard::all(game.rules()).into_iter().filter(is_won).count() as u8
}

impl fmt::Display for BoardCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.winners_boards, self.losers_boards)
    }
}
