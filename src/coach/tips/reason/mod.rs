//! The reasons that the coach can give for a move, and their wording. `explain` picks among them.
//!
//! This file has the reasons that every board shares.

mod long_lines;
mod ultimate;

use tictactoe::Mark;

use crate::coach::Term;
use crate::coach::chance::{Chance, Estimate};
use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tactics::finish::{BoardCount, Finish};
use crate::coach::tactics::shape::Shape;
use crate::text::words::Wording;
pub use long_lines::LineReason;
pub use ultimate::{BoardReason, CarelessMoves};

/// Why a move is good, in the game's own terms. Each reason reads as what follows "It".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the game with a win.
    Wins,
    /// The move ends a game of Ultimate that the count of small boards decides, for either player.
    EndsInACount(BoardCount),
    /// The move leaves a four that X may not block, and so wins.
    ForcesAFoul(ForbiddenBlock),
    /// The move is proven to win, in `moves` of the mover's own moves if that is known. The line
    /// that the search expects has this finish, though another defence may lose in another way.
    HeadsFor { finish: Finish, moves: Option<u16> },
    /// The move is proven to win, and leaves two ways to complete a line.
    MakesTwoThreats,
    /// The move is proven to win in `moves` of the mover's own moves. It makes the shape
    /// `first_threat`.
    WinsIn { moves: u16, first_threat: Option<Shape> },
    /// The move is proven to win, though not how soon. It makes the shape `first_threat`.
    StartsAForcedWin { first_threat: Option<Shape> },
    /// The opponent could win on this square. On the smallest boards their shape has no name.
    Blocks(Option<Shape>),
    /// The opponent's four could now only become a five that is blocked at both ends.
    BlocksTheFarEnd(Shape),
    /// Every move loses, because the one block of the opponent's four is forbidden.
    MayNotBlock(ForbiddenBlock),
    /// Every other move is proven to lose. Nothing is proven of this one.
    IsTheOnlyMove,
    /// The move is proven to draw, and another would let the opponent make two threats.
    StopsAFork,
    /// The move is proven to draw, and no move does better.
    HoldsTheDraw,
    /// The move is proven to draw, but the position is not: another move may win.
    DrawsButMayMissAWin,
    /// Every move is proven to lose, and none lasts longer than this one.
    LosesLatest,
    /// Every move is proven to lose, and equally soon.
    Hopeless,
    /// Every move is proven to lose, none later than this one, and the line that the search expects
    /// ends in a count of small boards.
    HeadsForALostCount,
    /// The move does something on a board with long lines, such as gomoku's.
    OnLongLines(LineReason),
    /// The move does something in Ultimate.
    InUltimate(BoardReason),
    /// The only reason is the search's estimate.
    Scores(Estimate),
    /// The search gave no estimate for the move.
    BestGuess,
}

impl Reason {
    /// Whether the reason names no proof, no expected gain and nothing that the board shows.
    pub fn is_only_a_guess(self) -> bool {
        matches!(self, Self::Scores(_) | Self::BestGuess)
    }

    /// Whether the reason is too small a matter to explain why a game is won or lost.
    pub fn is_minor(self) -> bool {
        match self {
            Self::InUltimate(_) => true,
            Self::OnLongLines(reason) => matches!(
                reason,
                LineReason::HasRoom
                    | LineReason::HemsIn { .. }
                    | LineReason::Makes { .. }
                    | LineReason::PreparesAFork(_)
            ),
            _ => self.is_only_a_guess(),
        }
    }

    /// Returns the term that the wording uses. No wording uses two terms, so one line can explain
    /// it.
    pub fn term(self) -> Option<Term> {
        match self {
            Self::WinsIn { first_threat, .. } | Self::StartsAForcedWin { first_threat } => {
                first_threat.map(Term::Shape)
            }
            Self::Blocks(shape) => shape.map(Term::Shape),
            Self::BlocksTheFarEnd(four) => Some(Term::Shape(four)),
            Self::ForcesAFoul(_)
            | Self::MayNotBlock(_)
            | Self::HeadsFor { finish: Finish::ForcedFoul(_), .. } => Some(Term::Foul),
            Self::StopsAFork => Some(Term::Fork),
            Self::OnLongLines(reason) => reason.term(),
            Self::InUltimate(reason) => reason.term(),
            _ => None,
        }
    }

    /// Returns the wording of the reason for a move of `mover`'s. With "It" before it, the short
    /// wording fits 20 columns.
    pub fn wording(self, mover: Mark) -> Wording {
        let opponent = mover.opponent();
        match self {
            Self::Wins => Wording::same("wins"),
            Self::EndsInACount(count) => {
                let result = if count.winner == mover { "wins" } else { "loses" };
                Wording::new(
                    format!("{result} on the count of small boards, {count}"),
                    format!("{result} {count}"),
                )
            }
            Self::ForcesAFoul(block) => Wording::new(
                format!(
                    "forces a foul: {opponent}'s only block, {}, would be {}",
                    block.square,
                    block.foul_with_article()
                ),
                "forces a foul",
            ),
            Self::HeadsFor { finish, moves } => heading_for(finish, moves),
            Self::MakesTwoThreats => Wording::new(
                format!("makes two threats, and {opponent} can block only one"),
                "makes two threats",
            ),
            Self::WinsIn { moves, first_threat } => {
                starting_with(format!("wins in {moves}"), first_threat)
            }
            Self::StartsAForcedWin { first_threat } => {
                starting_with("forces a win".into(), first_threat)
            }
            Self::Blocks(None) => {
                Wording::new(format!("blocks the square where {opponent} could win"), "blocks")
            }
            Self::Blocks(Some(four)) => {
                let blocks = format!("blocks {}", four.with_article());
                Wording::new(format!("{blocks} before {opponent} can complete it"), blocks)
            }
            Self::BlocksTheFarEnd(four) => Wording::new(
                format!("blocks the far end of {}, so it cannot win", four.with_article()),
                "blocks a far end",
            ),
            Self::MayNotBlock(block) => Wording::new(
                format!(
                    "loses, as the block at {} would be a foul: {}",
                    block.square,
                    block.foul_with_article()
                ),
                "is lost to a foul",
            ),
            Self::IsTheOnlyMove => {
                Wording::new("is the only move, as every other one loses", "is the only move")
            }
            Self::StopsAFork => Wording::same("stops a fork"),
            Self::HoldsTheDraw => Wording::same("holds the draw"),
            Self::DrawsButMayMissAWin => {
                Wording::new("draws, though another move may win", "may miss a win")
            }
            Self::LosesLatest => {
                Wording::new("holds out longest, though every move loses", "holds out longest")
            }
            Self::Hopeless => Wording::new("loses, but so does every move", "is lost anyway"),
            Self::HeadsForALostCount => Wording::new(
                "loses like every move, likely on the count of small boards",
                "is lost anyway",
            ),
            Self::OnLongLines(reason) => reason.wording(mover),
            Self::InUltimate(reason) => reason.wording(mover),
            Self::Scores(estimate) => {
                let chance = Chance::Estimated(estimate);
                Wording::new(format!("looks best; {mover}'s chance is {chance}"), "looks best")
            }
            Self::BestGuess => Wording::same("is only a guess"),
        }
    }
}

/// Describes a win together with the shape that begins it:
/// `wins in 4, starting with an open three`.
fn starting_with(wins: String, first_threat: Option<Shape>) -> Wording {
    match first_threat {
        Some(shape) => {
            Wording::new(format!("{wins}, starting with {}", shape.with_article()), wins)
        }
        None => Wording::same(wins),
    }
}

/// Describes a win together with the way that it is expected to end.
fn heading_for(finish: Finish, moves: Option<u16>) -> Wording {
    let wins = match moves {
        Some(moves) => format!("wins in {moves}"),
        None => "forces a win".to_owned(),
    };
    let how = match finish {
        Finish::MostBoards(_) => "on the count of small boards".to_owned(),
        Finish::ForcedFoul(block) => format!("by forcing a foul at {}", block.square),
    };
    Wording::new(format!("{wins}, likely {how}"), wins)
}
