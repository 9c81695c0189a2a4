//! How a written game ended, and whether its board allows that.

use tictactoe::{Foul, Game, Mark, Outcome, Square};

use super::words::lower;
use crate::play::{Cause, Decision};

/// A game's result and its cause. A written game has no seats, so the winner is a mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conclusion {
    /// The winner's mark, or `None` for a draw.
    pub winner: Option<Mark>,
    /// The cause, or `None` if a record gives only the result.
    pub cause: Option<Cause>,
}

/// A last move that renju forbids. A [`Game`] is always legal, and so cannot hold it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ForbiddenMove {
    pub square: Square,
    pub kind: Foul,
}

impl Conclusion {
    /// Only X can commit a foul.
    pub const FOUL: Self = Self { winner: Some(Mark::O), cause: Some(Cause::Foul) };

    pub fn without_cause(winner: Option<Mark>) -> Self {
        Self { winner, cause: None }
    }

    /// Returns the ending that the board shows, if it shows one.
    pub fn on_board(game: &Game) -> Option<Self> {
        let conclusion = match game.outcome()? {
            Outcome::Win(winner) => {
                Self { winner: Some(winner), cause: Some(Cause::on_board(game)) }
            }
            Outcome::Draw => Self { winner: None, cause: Some(Cause::Full) },
        };
        Some(conclusion)
    }

    /// Checks that `game` can have ended in this way. The error says why it cannot.
    pub fn check(self, game: &Game) -> Result<(), String> {
        if let Some(shown) = Self::on_board(game) {
            return match shown.winner {
                _ if shown == self => Ok(()),
                Some(winner) if shown.cause == Some(Cause::Full) => {
                    Err(format!("the moves end in a full board, and {winner} wins by most boards"))
                }
                Some(winner) => Err(format!("the moves end in a line, and {winner} wins")),
                None => Err("the moves end in a full board, and a draw".into()),
            };
        }

        let Some(cause) = self.cause else {
            return Ok(());
        };
        match (cause, self.winner) {
            (Cause::Foul, _) => Err("the last move is not forbidden".into()),
            (Cause::Line | Cause::Full, _) => Err("the moves do not end the game".into()),
            (Cause::Agreed, None) => Ok(()),
            (Cause::Agreed, Some(_)) => Err("only a draw can be agreed".into()),
            (cause, None) => {
                Err(format!("a game that ends with \"{}\" has a winner", lower(cause)))
            }
            (Cause::Time, Some(winner)) if game.to_move() == Some(winner) => {
                Err(format!("it is {winner}'s turn, so only {winner} can lose on time"))
            }
            (_, Some(_)) => Ok(()),
        }
    }
}

impl From<Decision> for Conclusion {
    fn from(Decision { winner, cause }: Decision) -> Self {
        Self { winner, cause: Some(cause) }
    }
}

/// Parses a cause by its name, in any letter case.
pub fn parse_cause(name: &str) -> Result<Cause, &'static str> {
    name.parse()
}
