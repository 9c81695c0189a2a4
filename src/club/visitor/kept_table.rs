//! A visitor's open table stays open while they do something else. They are *awaited* at it, and
//! their agenda tells them when someone sits down.

use super::seats::JoinedTable;
use crate::club::state::ClubState;
use crate::club::{Denial, Holder, MemberId, TableId, Visitor};
use crate::play::{Presence, Viewer};

impl Visitor {
    /// Whether this visitor has a seat in a live game that has yet to begin.
    pub(super) fn can_step_away(&self, state: &ClubState) -> bool {
        self.current_seat(state).is_some_and(|(id, _)| {
            let entry = &state.tables[&id];
            entry.slow.is_none() && entry.last_reported.game().moves().is_empty()
        })
    }

    /// Gets up from the table, and keeps the seat.
    pub(super) fn step_away(&mut self, state: &mut ClubState, viewer: &mut Option<Viewer>) {
        // Dropping the viewer marks the player as gone, so it has to come first.
        *viewer = None;
        if let Some((id, seat)) = self.current_seat(state)
            && let Some(entry) = state.tables.get_mut(&id)
        {
            entry.await_visitor(seat, self.id);
        }
        state.refresh_agenda(self.id);
    }

    pub(super) fn return_to_table(
        &mut self,
        state: &mut ClubState,
        id: TableId,
    ) -> Result<JoinedTable, Denial> {
        let seats = state.seats_awaiting(self.id);
        let &(_, seat) = seats.iter().find(|(table, _)| *table == id).ok_or(Denial::NoSuchTable)?;
        self.sit(state, id, seat)
    }

    /// Makes the table that a guest has opened the member's that they have become.
    pub(super) fn hold_open_table_as(&self, state: &mut ClubState, member: MemberId) {
        for (id, seat) in state.seats_awaiting(self.id) {
            if let Some(entry) = state.tables.get_mut(&id)
                && entry.holder(seat.other()).is_none()
                && let Some(holder) = entry.holder(seat).cloned()
            {
                let name = self.profile.name.clone();
                entry.set_holder(seat, Holder { name, member: Some(member), key: None, ..holder });
                state.save_table(id);
            }
        }
    }

    /// Marks this visitor as away from the tables at which they are awaited, as the visit is over.
    pub(super) fn stop_being_awaited(&self, state: &mut ClubState) {
        for (id, seat) in state.seats_awaiting(self.id) {
            if let Some(entry) = state.tables.get_mut(&id) {
                entry.set_occupant(seat, None);
                entry.announce(seat, Presence::Gone);
            }
        }
    }
}
