//! The list of finished games. It loads them a page at a time, starting from the newest.

use std::sync::Arc;

use super::menu;
use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Subject, Transition};
use crate::app::{Action, Context, Effect, Model, Situation};
use crate::club::{FinishedGame, LobbyView};
use crate::play::{GameRecord, Page, PageCursor, Person, TournamentNumber};

/// This many games past the selection are prefetched, which is more rows than any window has.
const READ_AHEAD: usize = 200;

#[derive(Debug)]
pub struct PastGames {
    /// The games that have been read so far, the newest first.
    pub games: Vec<GameRecord>,
    pub source: Source,
    /// The index of the selected game.
    pub index: usize,
    pub older: Older,
    /// Whether the player has asked for the oldest game, so that the selection follows each page.
    wants_oldest: bool,
}

/// Where the games of a list come from.
#[derive(Debug)]
pub enum Source {
    /// The player's own record.
    Own,
    /// A club's recent games, as it last sent them.
    Recent(Vec<Arc<FinishedGame>>),
    Tournament(TournamentNumber),
}

/// The games that are older than those read so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Older {
    /// The page that ends here has been requested. The latest page has no cursor.
    BeingRead(Option<PageCursor>),
    /// The next page ends here, and is not needed yet.
    Unread(PageCursor),
    Nothing,
}

impl PastGames {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::ReadGames(None));
        Self {
            games: Vec::new(),
            source: Source::Own,
            index: 0,
            older: Older::BeingRead(None),
            wants_oldest: false,
        }
    }

    /// Lists a club's recent games, for a watcher.
    pub fn of_club(lobby: &LobbyView) -> Self {
        Self {
            games: lobby.recent_games.iter().map(|game| game.record.clone()).collect(),
            source: Source::Recent(lobby.recent_games.clone()),
            index: 0,
            older: Older::Nothing,
            wants_oldest: false,
        }
    }

    pub fn of_tournament(number: TournamentNumber, model: &mut Model) -> Self {
        model.effects.push(Effect::ReadTournamentGames(number, None));
        Self {
            games: Vec::new(),
            source: Source::Tournament(number),
            index: 0,
            older: Older::BeingRead(None),
            wants_oldest: false,
        }
    }

    /// Whether the games are a club's, in which case this list covers the lobby.
    pub fn is_of_club(&self) -> bool {
        !matches!(self.source, Source::Own)
    }

    /// Returns who is looking, which decides whether a side is called "You".
    pub fn viewer(&self) -> Person {
        if self.is_of_club() { Person::Watcher } else { Person::Owner }
    }

    /// Shows a club's latest games. The selection stays with its game or, if that has dropped off
    /// the list, goes to the oldest.
    fn follow_club(&mut self, lobby: &LobbyView) {
        let latest = &lobby.recent_games;
        let shown = match &self.source {
            Source::Recent(shown) if shown != latest => shown,
            _ => return,
        };
        let same_game = match shown.get(self.index) {
            Some(selected) => latest.iter().position(|game| game.number == selected.number),
            None => Some(0),
        };
        let index = same_game.unwrap_or(latest.len().saturating_sub(1));
        *self = Self { index, ..Self::of_club(lobby) };
    }

    fn add_page(&mut self, page: Page) {
        self.games.extend(page.games);
        self.older = page.older.map_or(Older::Nothing, Older::Unread);
        if self.wants_oldest {
            self.index = self.games.len().saturating_sub(1);
        }
    }

    fn move_selection(&mut self, message: &Message) {
        self.wants_oldest = match message.action() {
            Some(Action::Last) => true,
            Some(Action::Up | Action::Previous) => self.index == 0,
            _ => false,
        };
        self.index = selection_after(message, self.index, self.games.len());
    }

    fn read_ahead(&mut self, model: &mut Model) {
        if let Older::Unread(end) = self.older
            && self.index + READ_AHEAD > self.games.len()
        {
            self.older = Older::BeingRead(Some(end));
            model.effects.push(match self.source {
                Source::Tournament(number) => Effect::ReadTournamentGames(number, Some(end)),
                _ => Effect::ReadGames(Some(end)),
            });
        }
    }
}

impl State for PastGames {
    fn context(&self, _: &Model) -> Context {
        if self.games.is_empty() { Context::Reading } else { Context::LongList }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.games.len(), model)
    }

    fn follows_club(&self) -> bool {
        matches!(self.source, Source::Recent(_))
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            if self.is_of_club() {
                return Transition::Uncover;
            }
            return Transition::LearnMenu(menu::Item::PastGames);
        }
        match message {
            // A page that an earlier visit to this screen requested is stale.
            Message::Games { end, page } if self.older == Older::BeingRead(end) => {
                self.add_page(page);
            }
            Message::Lobby(lobby) => self.follow_club(&lobby),
            Message::Key(..) | Message::Click(_) => {
                self.move_selection(&message);
                if chooses(&message, self.index)
                    && let Some(record) = self.games.get(self.index)
                {
                    return Transition::analysis(Subject::seen_by(record, self.viewer()));
                }
            }
            _ => {}
        }
        self.read_ahead(model);
        Transition::Stay
    }
}
