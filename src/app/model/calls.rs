//! A [`Call`] is something at the club that wants the player. It shows beside the key bar on every
//! screen, and takes none of that screen's keys: the player answers it when they choose.

use std::sync::Arc;

use crate::club::{Agenda, KeptTable, TableId};
use crate::play::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call<'a> {
    /// This opponent has sat down, and waits for the player.
    ToTable(TableId, &'a Name),
}

/// The player's agenda, from which the calls follow.
#[derive(Debug, Default)]
pub struct Calls {
    pub agenda: Arc<Agenda>,
}

impl Calls {
    /// Takes a new agenda, and returns whether it calls for the bell.
    pub fn receive(&mut self, agenda: Arc<Agenda>) -> bool {
        let has_new_opponent = call_to_table(&agenda).is_some() && agenda.table != self.agenda.table;
        self.agenda = agenda;
        has_new_opponent
    }

    /// Returns the most pressing call.
    pub fn current(&self) -> Option<Call<'_>> {
        call_to_table(&self.agenda)
    }
}

fn call_to_table(agenda: &Agenda) -> Option<Call<'_>> {
    let KeptTable { id, opponent } = agenda.table.as_ref()?;
    Some(Call::ToTable(*id, opponent.as_ref()?))
}
