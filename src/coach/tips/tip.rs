//! A tip: one move, and the reason for it.

use std::fmt;

use tictactoe::{Mark, Square};

use super::listener::Listener;
use super::reason::{LineReason, Reason};
use crate::text::words::Wording;

/// A move, and why it is good. `Display` tells it to the player who is to move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub mover: Mark,
    pub square: Square,
    pub reason: Reason,
    /// The squares that the reason is about, in reading order.
    pub about: Vec<Square>,
}

impl Tip {
    /// Returns the reason in words, which follow "It".
    pub fn why(&self, listener: Listener) -> Wording {
        self.reason.wording(self.mover, listener)
    }

    /// Returns the whole tip: `Tip: B2, it blocks O's winning move`.
    pub fn told_to(&self, listener: Listener) -> String {
        format!("Tip: {}, it {}", self.square, self.why(listener).long)
    }

    /// Whether the move blocks a line that would win the opponent the game.
    pub fn is_a_block(&self) -> bool {
        match self.reason {
            Reason::Blocks(_) | Reason::BlocksOneOfTwo | Reason::BlocksTheFarEnd(_) => true,
            Reason::InUltimate(reason) => reason.saves_the_game(self.mover),
            _ => false,
        }
    }

    /// Whether the reason is too small a matter to explain why a game is won or lost.
    pub fn is_minor(&self) -> bool {
        match self.reason {
            Reason::InUltimate(reason) => !reason.saves_the_game(self.mover),
            Reason::OnLongLines(reason) => matches!(
                reason,
                LineReason::HasRoom
                    | LineReason::HemsIn(_)
                    | LineReason::Makes { .. }
                    | LineReason::PreparesAFork(_)
            ),
            reason => reason.is_only_a_guess(),
        }
    }
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.told_to(Listener::Player(self.mover)))
    }
}
