//! A club's lists: the standings, who is here, and the members that share a visitor's SSH key. Each
//! is a snapshot from when it was opened, so that rows do not move while they are read.

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model, Situation};
use crate::club::{Attendee, ClubRequest, Code, LobbyView, Member, Ranking};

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
    /// The visitor chooses which of these members they are, and goes on to the table.
    OwnNames {
        members: Vec<Member>,
        table_code: Code,
    },
}

impl ClubList {
    /// Lists the standings board by board, beginning with the menu's. The player's own row is
    /// selected.
    pub fn standings(best_first: &[Ranking], model: &Model) -> Self {
        let mut by_board = best_first.to_vec();
        by_board.sort_by_cached_key(|ranking| {
            (ranking.rules != model.settings.rules, ranking.rules.to_string())
        });
        let mut rows = Vec::new();
        for board in by_board.chunk_by(|one, other| one.rules == other.rules) {
            rows.extend((1..).zip(board.iter().cloned()));
        }
        let own_row =
            rows.iter().position(|(_, ranking)| Some(ranking.member) == model.venue.member());
        Self { rows: Rows::Standings(rows), index: own_row.unwrap_or(0) }
    }

    pub fn people(lobby: &LobbyView) -> Self {
        Self { rows: Rows::People(lobby.people.clone()), index: 0 }
    }

    pub fn own_names(members: Vec<Member>, table_code: Code) -> Self {
        Self { rows: Rows::OwnNames { members, table_code }, index: 0 }
    }

    pub fn row_count(&self) -> usize {
        match &self.rows {
            Rows::Standings(rankings) => rankings.len(),
            Rows::People(people) => people.len(),
            Rows::OwnNames { members, .. } => members.len(),
        }
    }
}

impl State for ClubList {
    fn context(&self, _: &Model) -> Context {
        match self.rows {
            Rows::OwnNames { .. } => Context::LongList,
            _ if self.row_count() == 0 => Context::Reading,
            _ => Context::ListToRead,
        }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.row_count(), model)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.index = selection_after(&message, self.index, self.row_count());

        let Rows::OwnNames { members, table_code } = &self.rows else {
            return if message.is_back_or_quit() { Transition::Uncover } else { Transition::Stay };
        };
        if message.is_back_or_quit() {
            model.effects.push(Effect::Quit);
        } else if chooses(&message, self.index) {
            model.effects.push(Effect::Club(ClubRequest::ComeAs(members[self.index].id)));
            model.effects.push(Effect::Club(ClubRequest::Enter(*table_code)));
        }
        Transition::Stay
    }
}
