//! The table's part in a slow game, in which either player moves while the other is away.
//!
//! The series has no timer for such a game. Its club keeps the deadline, and tells the series.

use std::time::{Duration, Instant};

use super::{Occasion, Series};
use crate::play::{Cause, Presence, Refusal, Request, Seat, TableChange};

/// In a slow game, a player who takes this long over a move loses on time.
pub const TIME_FOR_A_SLOW_MOVE: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// What a club has told the table of a slow game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SlowTerms {
    /// The time that the player to move has left, rounded as it is shown.
    pub time_left: Duration,
    /// Whether both players may have one more game going.
    pub has_room_for_another: bool,
}

impl Default for SlowTerms {
    fn default() -> Self {
        Self { time_left: TIME_FOR_A_SLOW_MOVE, has_room_for_another: true }
    }
}

impl Series {
    pub fn is_slow(&self) -> bool {
        self.occasion == Occasion::Slow
    }

    /// Makes this game and those after it slow. Nobody is waited for in such a game, so a player
    /// who has not come yet counts as away.
    pub fn make_slow(&mut self) {
        self.occasion = Occasion::Slow;
        // The table may have been opened by a guest who has since become a member.
        self.stall_timer = None;
        for presence in &mut self.presence {
            if *presence == Presence::Awaited {
                *presence = Presence::Gone;
            }
        }
    }

    /// Notes that the player in `seat` will never be back, so that the game cannot go on.
    pub fn close_seat(&mut self, seat: Seat) {
        self.presence[seat] = Presence::Left;
    }

    pub fn is_at_the_table(&self, seat: Seat) -> bool {
        self.presence[seat] == Presence::Here
    }

    /// Ends the game as a loss on time for the player to move, if it still goes on.
    pub(in crate::play) fn time_out(&mut self, now: Instant) -> TableChange {
        match self.record.seat_to_move() {
            Some(seat) => self.forfeit(seat, Cause::Time, now),
            None => TableChange::BoardUnchanged,
        }
    }

    /// Only a proposal needs both players. One that follows the end of a game would set a game
    /// going again, and so needs room for that too.
    pub(super) fn check_slow_request(&self, request: Request) -> Result<(), Refusal> {
        if self.presence.contains(&Presence::Left) {
            return Err(Refusal::FriendHasLeft);
        }
        if !matches!(request, Request::Propose(_)) {
            return Ok(());
        }
        if self.presence != [Presence::Here; 2] {
            return Err(Refusal::NeedsBothPlayers);
        }
        if self.record.is_over() && !self.slow_terms.has_room_for_another {
            return Err(Refusal::TooManyGames);
        }
        Ok(())
    }
}
