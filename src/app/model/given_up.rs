//! A game that Restart or a new game has replaced. If it was lost, its review is offered for the
//! first moves of the new game, so that the player can still see what went wrong. On the ladder,
//! such a game counts as resigned.

use tictactoe::Mark;

use crate::play::GameRecord;

/// The offer ends when the new game has this many marks.
pub const MARKS_TO_END_REVIEW_OFFER: usize = 4;

#[derive(Debug)]
pub struct GivenUp {
    pub record: GameRecord,
    /// The person who was losing. This is `None` until the coach has analysed the game.
    pub loser: Option<Mark>,
}

impl GivenUp {
    /// Returns `None` if the game has nothing to review.
    pub fn new(record: &GameRecord) -> Option<Self> {
        let is_reviewable =
            record.has_a_persons_mark() && !record.is_over() && record.swap2_stage().is_none();
        is_reviewable.then(|| Self { record: record.clone(), loser: None })
    }
}
