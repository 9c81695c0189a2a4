//! When the terminal's bell rings, on the full screen and in plain mode.

use std::time::Duration;

use derive_more::{Display, FromStr};

use super::{Person, Presence, Series, Stall};

/// Whether the terminal's bell rings for a player who may have looked away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr)]
pub enum Bell {
    #[default]
    On,
    Off,
}

impl Bell {
    /// A turn that comes after a wait of this length is announced.
    pub const LONG_WAIT: Duration = Duration::from_secs(10);

    /// Whether a change at the table calls for the bell: an opponent has sat down, the turn of
    /// `person` has come after a long wait, or a move is overdue. `waited` is the time since they
    /// last acted.
    pub fn is_due(before: &Series, after: &Series, person: Person, waited: Duration) -> bool {
        if !after.record.seats(person) {
            return false;
        }
        let is_opponent_here =
            |series: &Series| series.opponents_presence(person) == Presence::Here;
        let has_sat_down = is_opponent_here(after) && !is_opponent_here(before);
        let has_turn_come = after.is_turn_of(person) && !before.is_turn_of(person);
        let is_move_overdue = match after.stall() {
            stall if stall == before.stall() => false,
            Some(Stall::Warned) => after.is_turn_of(person),
            Some(Stall::Claimable) => true,
            None => false,
        };
        has_sat_down || is_move_overdue || (has_turn_come && waited >= Self::LONG_WAIT)
    }
}
