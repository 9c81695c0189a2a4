//! The kinds of mistake that a lesson can mend.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// The player could have completed a line, of marks or of small boards, and did not.
    MissedWin,
    /// The player left a line that needed one more mark.
    MissedBlock,
    /// The player could have made two threats at once, such as an open four or a four-three.
    MissedFork,
    /// The player let the opponent do so, as by leaving an open three.
    AllowedFork,
    /// In Ultimate, the player sent the opponent to a small board that the opponent could win.
    GaveBoardAway,
    /// In Ultimate, the player sent the opponent to a closed board, which is a free choice.
    GaveFreeChoice,
    /// In renju, X let O make a four whose block was forbidden.
    CaughtByFoul,
}
