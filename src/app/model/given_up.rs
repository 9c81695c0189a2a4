//! A game that Restart or a new game has pushed aside. If it was lost, its review is offered for the
//! first moves of the new game, so that the lesson is not erased unseen. On the ladder, such a game
//! counts as resigned.

use tictactoe::Mark;

use crate::app::Model;
use crate::play::{Cause, Decision, GameKind, GameRecord, SavedGame};
use crate::text::words::about_climb;

/// The offer ends when the new game has this many marks.
pub const MARKS_WHEN_FORGOTTEN: usize = 4;

#[derive(Debug)]
pub struct GivenUp {
    pub record: GameRecord,
    /// The person who was losing. This is `None` until the coach has looked.
    pub loser: Option<Mark>,
}

impl GivenUp {
    /// Returns `None` if the game has nothing to review.
    pub fn new(record: &GameRecord) -> Option<Self> {
        let is_worth_a_look =
            record.has_a_persons_mark() && !record.is_over() && record.swap2_stage().is_none();
        is_worth_a_look.then(|| Self { record: record.clone(), loser: None })
    }
}

impl Model {
    /// Whether a new game on the board of the settings would resign that board's unfinished one.
    pub fn would_resign_by_starting(&self) -> bool {
        self.unfinished_on(self.settings.rules).iter().any(|kept| kept.record.has_a_rung_at_stake())
    }

    /// Forgets a game that is being pushed aside. A ladder game is recorded as a loss, and the player
    /// is told so.
    pub fn give_up(&mut self, SavedGame { id, mut record }: SavedGame) {
        if !record.has_a_rung_at_stake() {
            return self.forget_game(id);
        }
        record.decision = Some(Decision::lost_by(record.first_mark, Cause::Resignation));
        record.kind = GameKind::Settled;
        if let Some(climb) = self.count(SavedGame { id, record: record.clone() }) {
            let climb = about_climb(climb, &record).long;
            self.notices.push_back(format!("{climb}: you resigned the last game"));
        }
    }
}
