//! What a bot did to forfeit a game, as a record keeps it.

use derive_more::Display;

/// Files and JSON give a kind by the word that it is displayed as, so those words never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum ForfeitKind {
    #[display("cannot-start")]
    CannotStart,
    /// The bot exited, with any status, when it had to move.
    #[display("crash")]
    Crash,
    #[display("timeout")]
    Timeout,
    #[display("flood")]
    Flood,
    #[display("unread-input")]
    UnreadInput,
    /// The bot's answer could not be read as a move.
    #[display("stray-output")]
    StrayOutput,
    #[display("illegal-move")]
    IllegalMove,
}

impl ForfeitKind {
    pub const ALL: [Self; 7] = [
        Self::CannotStart,
        Self::Crash,
        Self::Timeout,
        Self::Flood,
        Self::UnreadInput,
        Self::StrayOutput,
        Self::IllegalMove,
    ];

    /// Returns the kind that has this word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.to_string().eq_ignore_ascii_case(word))
    }
}
