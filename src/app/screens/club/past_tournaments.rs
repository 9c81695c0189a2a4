//! The club's earlier tournaments: a list of them, and the final table of the one that is chosen.

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model, Situation};
use crate::club::TournamentRecord;

#[derive(Debug)]
pub struct PastTournaments {
    /// The tournaments, the newest first. There are none until they have been read.
    pub records: Vec<TournamentRecord>,
    /// The index of the selected tournament.
    pub index: usize,
    /// The index of the selected row in that tournament's table, while the table is open.
    pub table_row: Option<usize>,
}

impl PastTournaments {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::ReadTournaments);
        Self { records: Vec::new(), index: 0, table_row: None }
    }

    fn row_count(&self) -> usize {
        match self.table_row {
            Some(_) => self.records[self.index].rows.len(),
            None => self.records.len(),
        }
    }
}

impl State for PastTournaments {
    fn context(&self, _: &Model) -> Context {
        if self.records.is_empty() { Context::Reading } else { Context::LongList }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.row_count(), model)
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        let count = self.row_count();
        match (message, self.table_row) {
            (Message::Tournaments(mut records), _) => {
                records.retain(|record| !record.is_running);
                *self = Self { records, index: 0, table_row: None };
            }
            (message, None) if message.is_back_or_quit() => return Transition::Uncover,
            (message, Some(_)) if message.is_back_or_quit() => self.table_row = None,
            (message, None) => {
                self.index = selection_after(&message, self.index, count);
                self.table_row = (count > 0 && chooses(&message, self.index)).then_some(0);
            }
            (message, Some(row)) => {
                let row = selection_after(&message, row, count);
                self.table_row = Some(row);
                if chooses(&message, row) {
                    return Transition::TournamentGames(self.records[self.index].info.number);
                }
            }
        }
        Transition::Stay
    }
}
