//! The endings that players bring about: resigning, agreeing to a draw, and claiming the win.

use std::time::Instant;

use super::Series;
use crate::play::{Cause, Decision, GameKind, Person, Refusal, Seat, TableChange};

impl Series {
    /// Whether `person` can accept a draw that is on offer. Two people who share a keyboard can.
    pub fn is_draw_offered_to(&self, person: Person) -> bool {
        match self.draw_offer {
            Some(offerer) => self.record.player(offerer.other()) == person.into(),
            None => false,
        }
    }

    pub(super) fn resign(&mut self, person: Person, now: Instant) -> Result<TableChange, Refusal> {
        let seat = self.acting_seat(person)?;
        Ok(self.forfeit(seat, Cause::Resignation, now))
    }

    pub(super) fn offer_draw(
        &mut self,
        person: Person,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        let seat = self.acting_seat(person)?;
        if !self.record.is_between_people() {
            return Err(Refusal::NotYourGame);
        }
        // Two offers that cross are an agreement.
        if self.draw_offer == Some(seat.other()) {
            return Ok(self.decide(Decision::AGREED_DRAW, now));
        }
        self.draw_offer = Some(seat);
        Ok(TableChange::BoardUnchanged)
    }

    pub(super) fn accept_draw(
        &mut self,
        person: Person,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        if !self.is_draw_offered_to(person) {
            return Err(Refusal::NoDrawOffered);
        }
        Ok(self.decide(Decision::AGREED_DRAW, now))
    }

    pub(super) fn claim_win(
        &mut self,
        person: Person,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        let seat = self.acting_seat(person)?;
        if !self.can_be_claimed_by(person) {
            return Err(Refusal::NothingToClaim);
        }
        let cause = if self.can_be_claimed() { Cause::Abandoned } else { Cause::Time };
        Ok(self.forfeit(seat.other(), cause, now))
    }

    /// Ends the game as a loss for the player in `seat`.
    pub(in crate::play) fn forfeit(
        &mut self,
        seat: Seat,
        cause: Cause,
        now: Instant,
    ) -> TableChange {
        self.decide(Decision::lost_by(self.record.mark_of(seat), cause), now)
    }

    /// Ends the game. One that ends before both players have moved counts for nothing.
    pub(super) fn decide(&mut self, decision: Decision, now: Instant) -> TableChange {
        self.stop_clock(now);
        if !self.record.have_both_moved() {
            self.record.kind = GameKind::Settled;
        }
        self.record.decision = Some(decision);
        self.record.forget_undone();
        self.draw_offer = None;
        self.note_board_change();
        self.start_timers(now);
        self.score_if_over()
    }

    /// Returns the seat for which `person` speaks. At a shared keyboard, that is the seat to move.
    fn acting_seat(&self, person: Person) -> Result<Seat, Refusal> {
        if !self.record.seats(person) || self.record.is_puzzle() {
            return Err(Refusal::NotYourGame);
        }
        let seat_to_move = self.record.seat_to_move().ok_or(Refusal::GameIsOver)?;
        Ok(self.record.only_seat_of(person).unwrap_or(seat_to_move))
    }
}
