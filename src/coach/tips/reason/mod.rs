//! The reasons that the coach can give for a move, and their wording. `explain` picks among them.
//!
//! This file has the reasons that every board shares.

mod long_lines;
mod plan;
mod ultimate;

use tictactoe::Mark;

use crate::coach::chance::{Chance, Estimate};
use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tactics::finish::BoardCount;
use crate::coach::tactics::large_board::BoardLine;
use crate::coach::tactics::shape::Shape;
use crate::coach::{Listener, Term};
use crate::text::words::Wording;
pub use long_lines::LineReason;
pub use plan::{Plan, Threat};
pub use ultimate::{BadReplies, BoardReason};

/// Why a move is good, in the game's own terms. Each reason reads as what follows "It".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the game with a win.
    Wins,
    /// The move ends a game of Ultimate that the count of small boards decides, for either player.
    EndsInACount(BoardCount),
    /// The move leaves a four that X may not block, and so wins.
    ForcesAFoul(ForbiddenBlock),
    /// The move is proven to win, and leaves two ways to complete a line.
    MakesTwoThreats,
    /// The move is proven to win, in `moves` of the mover's own moves if that is known.
    ForcesAWin { moves: Option<u16>, plan: Option<Plan> },
    /// The opponent could win on this square. On the smallest boards their shape has no name.
    Blocks(Option<Shape>),
    /// The opponent could win on this square, and still can on another.
    BlocksOneOfTwo,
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
    /// Every move is proven to lose, none later than this one, and the line that the search expects
    /// ends with the opponent holding this line of boards.
    HeadsForALostLine(BoardLine),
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

    /// Returns the term that the wording uses. No wording uses two terms, so one line can explain
    /// it.
    pub fn term(self) -> Option<Term> {
        match self {
            Self::ForcesAWin { plan, .. } => plan?.term(),
            Self::Blocks(shape) => shape.map(Term::Shape),
            Self::BlocksTheFarEnd(four) => Some(Term::Shape(four)),
            Self::ForcesAFoul(_) | Self::MayNotBlock(_) => Some(Term::Foul),
            Self::StopsAFork => Some(Term::Fork),
            Self::OnLongLines(reason) => reason.term(),
            Self::InUltimate(reason) => reason.term(),
            _ => None,
        }
    }

    /// Returns the wording of the reason for a move of `mark`'s. With "It" before it, the short
    /// wording fits 20 columns.
    pub fn wording(self, mark: Mark, listener: Listener) -> Wording {
        let mover = listener.name_for(mark);
        let opponent = listener.name_for(mark.opponent());
        let opponents = opponent.possessive();
        let holds_out = format!("holds out as long as any move, but {opponent} can force a win");
        match self {
            Self::Wins => Wording::same("wins"),
            Self::EndsInACount(count) => {
                let result = if count.winner == mark { "wins" } else { "loses" };
                Wording::new(
                    format!("{result} on the count of small boards, {count}"),
                    format!("{result} {count}"),
                )
            }
            Self::ForcesAFoul(block) => Wording::new(
                format!(
                    "forces a foul: {opponents} only block, {}, would be {}",
                    block.square,
                    block.foul_with_article()
                ),
                "forces a foul",
            ),
            Self::MakesTwoThreats => Wording::new(
                format!("makes two threats, and {opponent} can block only one"),
                "makes two threats",
            ),
            Self::ForcesAWin { moves, plan } => {
                let wins = match moves {
                    Some(moves) => format!("wins in {moves}"),
                    None => "forces a win".to_owned(),
                };
                match plan {
                    Some(plan) => Wording::new(plan.describe(&wins, mark, listener), wins),
                    None => Wording::same(wins),
                }
            }
            Self::Blocks(None) => {
                Wording::new(format!("blocks {opponents} winning move"), "blocks")
            }
            Self::Blocks(Some(four)) => Wording::new(
                format!("blocks {opponents} {four}, which would win next move"),
                format!("blocks {}", four.with_article()),
            ),
            Self::BlocksOneOfTwo => Wording::new(
                format!("blocks one threat, but {opponent} can still win with another"),
                "blocks only one",
            ),
            Self::BlocksTheFarEnd(four) => Wording::new(
                format!("blocks the far end of {opponents} {four}, so it cannot win"),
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
            Self::LosesLatest => Wording::new(
                format!("holds out longest, but {opponent} can force a win"),
                "holds out longest",
            ),
            Self::Hopeless => Wording::new(holds_out, "is lost anyway"),
            Self::HeadsForALostCount => Wording::new(
                format!("{holds_out}, likely with more small boards"),
                "is lost anyway",
            ),
            Self::HeadsForALostLine(line) => {
                Wording::new(format!("{holds_out}, likely with {line} of boards"), "is lost anyway")
            }
            Self::OnLongLines(reason) => reason.wording(mark, listener),
            Self::InUltimate(reason) => reason.wording(mark, listener),
            Self::Scores(estimate) => {
                let chance = Chance::Estimated(estimate);
                let long = format!("looks best, and gives {mover} a chance of {chance}");
                Wording::new(long, "looks best")
            }
            Self::BestGuess => Wording::same("is only a guess"),
        }
    }
}
