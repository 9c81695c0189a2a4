//! The lists that cover the lobby: the standings, and who is here. Each stays as it was when it was
//! opened, so that it holds still to be read.

use crate::app::choices::{selection_after, situation_with_list};
use crate::app::state::{Message, State, Transition};
use crate::app::{Context, Model, Situation};
use crate::play::club::{Attendee, LobbyView, Ranking};

#[derive(Debug)]
pub struct ClubList {
    pub rows: Rows,
    /// The index of the selected row.
    pub index: usize,
}

#[derive(Debug)]
pub enum Rows {
    /// Each ranking comes with its rank on its own board.
    Standings(Vec<(usize, Ranking)>),
    People(Vec<Attendee>),
}

impl ClubList {
    /// Lists the standings board by board, beginning with the menu's. The player's own row is selected.
    pub(super) fn standings(best_first: &[Ranking], model: &Model) -> Self {
        let mut by_board = best_first.to_vec();
        by_board.sort_by_cached_key(|ranking| {
            (ranking.rules != model.settings.rules, ranking.rules.to_string())
        });
        let mut rows = Vec::new();
        for board in by_board.chunk_by(|one, other| one.rules == other.rules) {
            rows.extend((1..).zip(board.iter().cloned()));
        }
        let own_row = rows.iter().position(|(_, ranking)| Some(ranking.member) == model.member());
        Self { rows: Rows::Standings(rows), index: own_row.unwrap_or(0) }
    }

    pub(super) fn people(lobby: &LobbyView) -> Self {
        Self { rows: Rows::People(lobby.people.clone()), index: 0 }
    }

    pub fn row_count(&self) -> usize {
        match &self.rows {
            Rows::Standings(rankings) => rankings.len(),
            Rows::People(people) => people.len(),
        }
    }
}

impl State for ClubList {
    fn context(&self, _: &Model) -> Context {
        if self.row_count() == 0 { Context::Reading } else { Context::ListToRead }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.row_count(), model)
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        if message.is_way_out() {
            return Transition::Uncover;
        }
        self.index = selection_after(&message, self.index, self.row_count());
        Transition::Stay
    }
}
