//! A club's lists: the standings, who is here, and the members that share a visitor's SSH key. The
//! first two follow the club while they are open, and the selection stays with its row.

use std::sync::Arc;
use std::time::Instant;

use super::standings::Standings;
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
    Standings(Standings),
    People(Vec<Attendee>),
    /// The visitor chooses which of these members they are, and goes on to the table.
    OwnNames {
        members: Vec<Member>,
        table_code: Code,
    },
}

impl ClubList {
    /// Lists the standings, with the player's own row selected.
    pub fn standings(best_first: Arc<[Ranking]>, model: &Model) -> Self {
        let standings = Standings::new(best_first, model);
        let own_row = standings.position(|ranking| Some(ranking.member) == model.venue.member());
        Self { rows: Rows::Standings(standings), index: own_row.unwrap_or(0) }
    }

    pub fn people(lobby: &LobbyView) -> Self {
        Self { rows: Rows::People(lobby.people.clone()), index: 0 }
    }

    pub fn own_names(members: Vec<Member>, table_code: Code) -> Self {
        Self { rows: Rows::OwnNames { members, table_code }, index: 0 }
    }

    pub fn row_count(&self) -> usize {
        match &self.rows {
            Rows::Standings(standings) => standings.row_count(),
            Rows::People(people) => people.len(),
            Rows::OwnNames { members, .. } => members.len(),
        }
    }

    /// Applies any news of the club that the message has.
    fn follow_club(&mut self, message: &Message, model: &mut Model) {
        let mut same_row = None;
        match (&mut self.rows, message) {
            (Rows::People(people), Message::Lobby(lobby)) => {
                same_row = people.get(self.index).and_then(|selected| {
                    lobby.people.iter().position(|person| person.name == selected.name)
                });
                people.clone_from(&lobby.people);
            }
            (Rows::Standings(standings), Message::Lobby(_)) => standings.note_change_at_club(model),
            (Rows::Standings(standings), Message::Tick) => standings.ask_if_due(model),
            (Rows::Standings(standings), Message::Standings(best_first))
                if !standings.are_made_from(best_first) =>
            {
                let latest = Standings::new(best_first.clone(), model);
                same_row = standings.row(self.index).and_then(|(_, selected)| {
                    latest.position(|it| it.member == selected.member && it.rules == selected.rules)
                });
                *standings = latest;
            }
            _ => {}
        }
        self.index = same_row.unwrap_or(self.index).min(self.row_count().saturating_sub(1));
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

    fn follows_club(&self) -> bool {
        true
    }

    fn deadline(&self) -> Option<Instant> {
        match &self.rows {
            Rows::Standings(standings) => standings.deadline(),
            Rows::People(_) | Rows::OwnNames { .. } => None,
        }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.follow_club(&message, model);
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
