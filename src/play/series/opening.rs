//! The table's part in a Swap2 opening: it sets one up, and takes the players' choices.

use tictactoe::{Swap2, Swap2Choice};

use super::Series;
use crate::play::{Opening, Player, Refusal, TableChange};

impl Series {
    /// Returns the series with this opening for its new game, and for later ones, on any board that
    /// can have it.
    pub fn with_opening(mut self, opening: Opening) -> Self {
        self.opening = opening;
        self.record.swap2 = match opening.on(self.game().rules()) {
            Opening::Free => None,
            Opening::Swap2 => Some(Swap2::default()),
        };
        self
    }

    pub(super) fn choose(
        &mut self,
        player: Player,
        choice: Swap2Choice,
    ) -> Result<TableChange, Refusal> {
        let seat = self.seat_in_turn(player)?;
        let change = self.advance_by_choice(choice)?;
        self.record.forget_undone();
        if self.draw_offer == Some(seat.other()) {
            self.draw_offer = None;
        }
        Ok(change)
    }

    pub(super) fn advance_by_choice(
        &mut self,
        choice: Swap2Choice,
    ) -> Result<TableChange, Refusal> {
        self.record.choose(choice).ok_or(Refusal::NoSuchChoice)?;
        self.note_board_change();
        Ok(TableChange::Moved)
    }
}
