//! A [`Call`] is something at the club that wants the player. It shows beside the key bar on every
//! screen, and takes none of that screen's keys: the player answers it when they choose.

use std::sync::Arc;

use crate::club::{Agenda, KeptTable, SlowGameId, TableId};
use crate::play::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call<'a> {
    /// This opponent has sat down, and waits for the player.
    ToTable(TableId, &'a Name),
    /// This member has joined the player's table, and so begun a slow game.
    ToSlowGame(SlowGameId, &'a Name),
}

/// The player's agenda, from which the calls follow.
#[derive(Debug, Default)]
pub struct Calls {
    pub agenda: Arc<Agenda>,
}

impl Calls {
    /// Takes a new agenda, and returns whether it calls for the bell.
    pub fn receive(&mut self, agenda: Arc<Agenda>) -> bool {
        let call = call_to_table(&agenda);
        let has_new_opponent = call.is_some() && call != call_to_table(&self.agenda);
        self.agenda = agenda;
        has_new_opponent
    }

    /// Returns the most pressing call.
    pub fn current(&self) -> Option<Call<'_>> {
        call_to_table(&self.agenda)
    }
}

fn call_to_table(agenda: &Agenda) -> Option<Call<'_>> {
    if let Some(KeptTable { id, opponent: Some(name) }) = &agenda.table {
        return Some(Call::ToTable(*id, name));
    }
    agenda.joined_game.as_ref().map(|(id, name)| Call::ToSlowGame(*id, name))
}
