//! The ways in which a bot loses a game without being outplayed.

mod likely_cause;
mod missing_script;
mod transcript;

use std::time::Duration;

use derive_more::Display;
use tictactoe::MoveError;

use crate::play::{Cause, ForfeitKind};
use crate::text::words::printable;
pub(super) use likely_cause::Evidence;
pub(super) use missing_script::missing_script;
pub(super) use transcript::Transcript;

/// What a bot did wrong. Each variant is displayed as the rest of a sentence about the bot.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum ForfeitReason {
    #[display("could not be started: {_0}")]
    CannotStart(String),
    /// The text is the exit status, or says that the bot closed its output.
    #[display("ended before it had moved ({_0})")]
    Exited(String),
    #[display("gave no answer within {} ms", _0.as_millis())]
    TooSlow(Duration),
    #[display("flooded its output")]
    Flooded,
    #[display("does not read its input")]
    DoesNotRead,
    /// The text says what was expected.
    #[display("did not answer with {_0}")]
    Unreadable(&'static str),
    #[display("played an illegal move: {_0}")]
    Illegal(MoveError),
}

impl ForfeitReason {
    /// Returns the reason without its details, as records and JSON give it.
    pub fn kind(&self) -> ForfeitKind {
        match self {
            Self::CannotStart(_) => ForfeitKind::CannotStart,
            Self::Exited(_) => ForfeitKind::Crash,
            Self::TooSlow(_) => ForfeitKind::Timeout,
            Self::Flooded => ForfeitKind::Flood,
            Self::DoesNotRead => ForfeitKind::UnreadInput,
            Self::Unreadable(_) => ForfeitKind::StrayOutput,
            Self::Illegal(_) => ForfeitKind::IllegalMove,
        }
    }
}

/// The reason for a forfeit, with the context that the bot's author needs to debug it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forfeit {
    pub reason: ForfeitReason,
    /// The lines that give the likely cause and quote the bot. They are safe for a terminal.
    details: Vec<String>,
}

impl Forfeit {
    pub(super) fn cannot_start(why: String) -> Self {
        Self { reason: ForfeitReason::CannotStart(why), details: Vec::new() }
    }

    pub(super) fn new(reason: ForfeitReason, evidence: &Evidence) -> Self {
        let mut details = Vec::new();
        if let Some(cause) = evidence.likely_cause(&reason) {
            details.push(format!("Likely cause: {cause}"));
        }
        details.extend(evidence.transcript.quoted());
        Self { reason, details }
    }

    /// Explains the forfeit to the bot's author. The text follows the bot's name or "it", may have
    /// several lines, and is safe for a terminal. The caller shows the board.
    pub fn explanation(&self) -> String {
        let mut lines = vec![format!("{}.", printable(&self.reason.to_string()))];
        lines.extend(self.details.iter().cloned());
        lines.join("\n")
    }

    /// Returns the cause of the ending that is recorded for the game.
    pub fn cause(&self) -> Cause {
        Cause::Forfeit(self.reason.kind())
    }
}
