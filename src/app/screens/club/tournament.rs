//! The tournament's screen shows its live standings. An entrant waits here between games, and may
//! watch one meanwhile.

use std::sync::Arc;

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model, Situation};
use crate::club::{ClubRequest, LobbyView, MemberId, Placing, TournamentView};

#[derive(Debug)]
pub struct Tournament {
    lobby: Arc<LobbyView>,
    member: Option<MemberId>,
    /// The index of the selected row.
    pub index: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Row<'a> {
    Join,
    /// Choosing an entrant watches their game.
    Entrant(&'a Placing),
    /// An entrant leaves the tournament by this row, and anyone else just the screen.
    Leave,
}

impl Tournament {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::Club(ClubRequest::Browse));
        model.venue.set_follows_tournament(true);
        Self { lobby: Arc::default(), member: model.venue.member(), index: 0 }
    }

    /// Returns the tournament, once the club's first update has arrived.
    pub fn view(&self) -> Option<&TournamentView> {
        self.lobby.tournament.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.view().is_some_and(|view| view.stage.is_open())
    }

    /// Whether the player is waiting to be paired.
    pub fn is_waiting(&self) -> bool {
        let own_entry = self.placings().iter().find(|placing| is_entry_of(self.member, placing));
        self.is_open() && own_entry.is_some_and(|placing| placing.entrant.is_in)
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        if self.is_open() && !self.is_waiting() && self.member.is_some() {
            rows.push(Row::Join);
        }
        rows.extend(self.placings().iter().map(Row::Entrant));
        rows.push(Row::Leave);
        rows
    }

    fn placings(&self) -> &[Placing] {
        self.view().map_or(&[], |view| &view.placings)
    }

    fn index_of(&self, member: Option<MemberId>) -> Option<usize> {
        let is_theirs = |row: &Row| matches!(row, Row::Entrant(it) if is_entry_of(member, it));
        self.rows().iter().position(is_theirs)
    }

    /// Applies new standings. The selection stays with its entrant, and begins on the player's own
    /// row.
    fn refresh(&mut self, lobby: Arc<LobbyView>) {
        let is_first_news = self.view().is_none();
        let followed = match self.rows()[self.index] {
            Row::Entrant(placing) => placing.member,
            Row::Leave if !is_first_news => None,
            Row::Join | Row::Leave => self.member,
        };
        let was_on_last_row = !is_first_news && self.index + 1 == self.rows().len();
        let was_on_join = self.index == 0 && matches!(self.rows()[0], Row::Join);

        self.lobby = lobby;
        let offers_to_join = matches!(self.rows()[0], Row::Join);
        self.index = if was_on_last_row {
            self.rows().len() - 1
        } else if offers_to_join && (is_first_news || was_on_join) {
            0
        } else {
            self.index_of(followed).unwrap_or(0)
        };
    }

    fn choose_row(&self, model: &mut Model) -> Transition {
        match self.rows()[self.index] {
            Row::Join => model.effects.push(Effect::Club(ClubRequest::JoinTournament)),
            Row::Entrant(Placing { game: Some((table, _)), .. }) => {
                model.effects.push(Effect::Club(ClubRequest::Watch(*table)));
            }
            Row::Entrant(_) => {}
            Row::Leave => return self.leave(model),
        }
        Transition::Stay
    }

    fn leave(&self, model: &mut Model) -> Transition {
        // Esc only goes back on other screens, so say that here it also withdraws the player.
        if self.is_waiting() {
            model.notices.push_front("You have left the tournament".into());
        }
        model.effects.push(Effect::Club(ClubRequest::LeaveTournament));
        model.venue.set_follows_tournament(false);
        Transition::Lobby
    }
}

impl State for Tournament {
    fn context(&self, _: &Model) -> Context {
        Context::LongList
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.rows().len(), model)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            // The tournament has been called off.
            Message::Lobby(lobby) if lobby.tournament.is_none() => return self.leave(model),
            Message::Lobby(lobby) => self.refresh(lobby),
            _ if message.is_back_or_quit() => return self.leave(model),
            _ => {
                self.index = selection_after(&message, self.index, self.rows().len());
                if chooses(&message, self.index) {
                    return self.choose_row(model);
                }
            }
        }
        Transition::Stay
    }
}

/// A guest has no entry, and that of a removed member is nobody's.
fn is_entry_of(member: Option<MemberId>, placing: &Placing) -> bool {
    member.is_some() && placing.member == member
}
