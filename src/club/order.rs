//! What an operator's command asks of a club. The command runs in a process of its own, so its
//! order reaches the club through the database.

use std::time::Instant;

use super::{Club, MemberId, OneTimeCode};
use crate::play::{Name, TournamentNumber};

/// A club carries out each order once: within a second if it is running, and otherwise at its next
/// start. By then the command may have made the same change in the database.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    Remove(MemberId),
    RemoveGuest(Name),
    Rename(MemberId, Name),
    Ban(MemberId),
    Unban(MemberId),
    Recover(MemberId, OneTimeCode),
    CancelTournament(TournamentNumber),
}

impl Club {
    pub fn carry_out(&self, order: Order) {
        let mut state = self.lock();
        match order {
            Order::Remove(member) => state.forget(member),
            Order::RemoveGuest(name) => state.remove_guest(&name),
            Order::Rename(member, name) => state.rename(member, name),
            Order::Ban(member) => state.ban(member, Instant::now()),
            Order::Unban(member) => state.unban(member),
            Order::Recover(member, code) => {
                state.edit_member(member, |member| member.set_one_time_code(code));
            }
            Order::CancelTournament(number) => state.cancel_tournament(number),
        }
    }
}
