//! What an operator's command asks of a club. The command runs in a process of its own, so its
//! order reaches the club through the database.

use super::{Club, MemberId};

/// A club carries out each order once: within a second if it is running, and otherwise at its next
/// start. By then the command may have made the same change in the database.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    Remove(MemberId),
}

impl Club {
    pub fn carry_out(&self, order: Order) {
        let mut state = self.lock();
        match order {
            Order::Remove(member) => state.forget(member),
        }
    }
}
