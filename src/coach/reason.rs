//! The reasons that the coach can give for a move, and their wording. `explain` picks among them.

use std::fmt;

use super::chance::{Chance, Estimate};
use crate::text::words::{Wording, number_word};

/// Why a move is good, in the game's own terms. Each reason reads as what follows "It".
///
/// A `length` is the number of marks in a shape: an open three has the length 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the game with a win.
    Wins,
    /// The move is proven to win, and leaves two ways to complete a line.
    MakesTwoThreats,
    /// The move is proven to win in so many of the mover's own moves.
    WinsIn(u16),
    /// The move is proven to win, though not how soon.
    StartsAForcedWin,
    /// The opponent could win on this square. On the smallest boards the shape has no name.
    Blocks { length: Option<u8> },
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
    /// The move leaves a line that lacks one mark.
    MakesAThreat { length: u8 },
    /// The move closes one of the opponent's [open runs](super::lines::open_runs).
    BlocksOpenRun { length: u8 },
    /// The move makes an [open run](super::lines::open_runs).
    MakesOpenRun { length: u8 },
    /// In Ultimate, the move wins a small board.
    TakesABoard,
    /// In Ultimate, the move takes away the opponent's only way to win a small board at once.
    SavesABoard,
    /// In Ultimate, the reply cannot win a small board, as it could after another move.
    SendsWhereNothingIsTaken,
    /// In Ultimate, the reply is bound to one small board, as it would not be after another move.
    KeepsAFreeChoice,
    /// There is nothing to name but the search's estimate.
    Scores(Estimate),
    /// There is not even an estimate.
    BestGuess,
}

impl Reason {
    /// Whether the reason names neither a proof nor anything that can be seen on the board.
    pub fn is_only_a_guess(self) -> bool {
        matches!(self, Self::Scores(_) | Self::BestGuess)
    }

    fn wording(self) -> Wording {
        match self {
            Self::Wins => Wording::same("wins"),
            Self::MakesTwoThreats => Wording::same("makes two threats"),
            Self::WinsIn(moves) => Wording::same(format!("wins in {moves}")),
            Self::StartsAForcedWin => Wording::new("starts a forced win", "forces a win"),
            Self::Blocks { length: None } => Wording::same("blocks"),
            Self::Blocks { length: Some(length) } => closed_shape("blocks", length),
            Self::StopsAFork => Wording::same("stops a fork"),
            Self::HoldsTheDraw => Wording::same("holds the draw"),
            Self::DrawsButMayMissAWin => {
                Wording::new("draws, though another move may win", "may miss a win")
            }
            Self::LosesLatest => Wording::same("delays the loss"),
            Self::Hopeless => Wording::same("loses, as all do"),
            Self::MakesAThreat { length } => closed_shape("makes", length),
            Self::BlocksOpenRun { length } => open_shape("blocks", length),
            Self::MakesOpenRun { length } => open_shape("makes", length),
            Self::TakesABoard => Wording::new("takes a small board", "takes a board"),
            Self::SavesABoard => Wording::new("saves a small board", "saves a board"),
            Self::SendsWhereNothingIsTaken => {
                Wording::new("sends them where nothing can be taken", "gives no board")
            }
            Self::KeepsAFreeChoice => {
                Wording::new("keeps a free choice from them", "gives no choice")
            }
            Self::Scores(estimate) => {
                let chance = Chance::Estimated(estimate);
                Wording::new(format!("has a chance of {chance}"), format!("scores {chance:#}"))
            }
            Self::BestGuess => Wording::same("is a best guess"),
        }
    }
}

/// Words a reason such as `blocks a four`.
fn closed_shape(verb: &str, length: u8) -> Wording {
    let name = number_word(length);
    let article = if name == "eight" { "an" } else { "a" };
    Wording::same(format!("{verb} {article} {name}"))
}

/// Words a reason such as `makes an open three`.
fn open_shape(verb: &str, length: u8) -> Wording {
    let name = number_word(length);
    Wording::new(format!("{verb} an open {name}"), format!("{verb} open {name}"))
}

/// The alternate form, `{:#}`, fits 20 columns together with the "It" before it.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wording { long, short } = self.wording();
        f.write_str(if f.alternate() { &short } else { &long })
    }
}
