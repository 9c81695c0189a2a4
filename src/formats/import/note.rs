//! Notes for the player about an imported game: what was assumed, and what is unknown.

use derive_more::Display;
use tictactoe::{Foul, Mark, Rules, Square};

use crate::text::words::{Wording, counted, quoted};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// Neither the text nor the player said by which rule five in a row was played.
    RuleAssumed(Rules),
    /// No rule was given, and six in a row did not end the game.
    WentOnAfterOverline,
    UnknownRule(String),
    /// The moves are digits, and no 0 or 9 shows where they count from.
    DigitsCountFromOne,
    UnknownResult,
    /// The tags name colours in the order of chess, and so leave open whose point comes first.
    FirstPointTakenAsX,
    /// The text gives this winner, or a draw, and the moves show another result.
    ResultOverruled(Option<Mark>),
    Forfeit,
    /// The last move was on a square that was taken or off the board, and has been left out.
    LostByIllegalMove(Mark),
    /// O has a four, and X may not play on the square that would stop it.
    BlockIsForbidden(Square, Foul),
    /// The tournament ended the game as a draw, after this many moves.
    DrawnAtLimit(usize),
    /// Neither the text nor the numbers of its set-up stones say whose turn it is.
    XAssumedToMove,
    /// This many variations were cut off at a node that cannot be played.
    VariationsLeftOut(usize, Unplayable),
}

/// What makes a node of a variation unplayable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Unplayable {
    #[display("an illegal move")]
    IllegalMove,
    #[display("a move out of turn")]
    OutOfTurn,
    #[display("a pass")]
    Pass,
    #[display("stones being added or lifted")]
    ChangedStones,
    #[display("a position before the set-up")]
    BeforeSetUp,
}

impl Note {
    pub fn is_about_the_result(&self) -> bool {
        match self {
            Self::UnknownResult
            | Self::FirstPointTakenAsX
            | Self::ResultOverruled(_)
            | Self::Forfeit
            | Self::LostByIllegalMove(_)
            | Self::BlockIsForbidden(..)
            | Self::DrawnAtLimit(_) => true,
            Self::RuleAssumed(_)
            | Self::WentOnAfterOverline
            | Self::UnknownRule(_)
            | Self::DigitsCountFromOne
            | Self::XAssumedToMove
            | Self::VariationsLeftOut(..) => false,
        }
    }

    pub fn wording(&self) -> Wording {
        match self {
            Self::RuleAssumed(rules) => Wording::new(
                format!("The rule was left open: {rules} is assumed"),
                format!("Assumed {rules}"),
            ),
            Self::WentOnAfterOverline => Wording::new(
                "Play went on after an overline, so standard is assumed",
                "Assumed standard",
            ),
            Self::UnknownRule(name) => Wording::new(
                format!("The record's rule, {}, is unknown", quoted(name)),
                "Unknown rule",
            ),
            Self::DigitsCountFromOne => Wording::new(
                "The digits are assumed to count from 1, at the top left",
                "Assumed 1 is A1",
            ),
            Self::UnknownResult => {
                Wording::new("The result is unknown: the record gives none", "Result unknown")
            }
            Self::FirstPointTakenAsX => Wording::new(
                "1-0 is assumed to mean that X, who is Black, won",
                "Assumed 1-0 is X's",
            ),
            Self::ResultOverruled(winner) => {
                let result =
                    winner.map_or("a draw".to_owned(), |mark| format!("{mark} as the winner"));
                let long = format!("The record gives {result}, but its moves show otherwise");
                Wording::new(long, "The record disagrees")
            }
            Self::Forfeit => Wording::new("The record calls it a forfeit", "A forfeit"),
            Self::LostByIllegalMove(mark) => Wording::new(
                format!("{mark}'s last move, taken or off the board, is left out"),
                format!("{mark} moved illegally"),
            ),
            Self::BlockIsForbidden(square, foul) => Wording::new(
                format!("X's only block, {square}, is forbidden: {foul}"),
                format!("{square} is forbidden"),
            ),
            Self::DrawnAtLimit(moves) => Wording::new(
                format!("The tournament draws renju at {moves} moves"),
                format!("Drawn at {moves} moves"),
            ),
            Self::XAssumedToMove => Wording::new(
                "The record does not say whose turn it is: X is assumed",
                "Assumed X to move",
            ),
            Self::VariationsLeftOut(count, cause) => {
                let variations = counted(*count as u64, "variation");
                Wording::new(
                    format!("Left out {variations}, starting from {cause}"),
                    format!("{variations} left out"),
                )
            }
        }
    }
}
