//! A club's lobby, where a visitor opens a table, joins one or watches one, and finds the rest of
//! the club.

use std::sync::Arc;

use super::lists::ClubList;
use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Action, Context, Effect, Key, Model, Paste, Situation};
use crate::club::{
    Agenda, ChallengeOutcome, ChallengeRequest, ChallengeStatus, ChallengeView, ClubRequest, Code,
    Denial, KeptTable, Listing, LobbyView, Privacy, TournamentStage,
};

/// The longest code that can be typed, with its hyphens and a little to spare.
const MAX_TYPED_LEN: usize = 16;
const OPEN_TABLE_ROWS: [Row; 2] = [Row::Open(Privacy::Listed), Row::Open(Privacy::Private)];

/// The list has the rows for the player's own table, their challenges, the tables to join, the
/// club's other screens, and last the games to watch, of which there may be hundreds.
#[derive(Debug, Default)]
pub struct Lobby {
    pub view: Arc<LobbyView>,
    agenda: Arc<Agenda>,
    /// The rows between the tables to join and those to watch.
    rest_of_club: Vec<Row<'static>>,
    /// The index of the selected row.
    pub index: usize,
    /// The code typed so far, while one is being entered.
    pub typed: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row<'a> {
    Open(Privacy),
    /// The player's own table, and then the row that closes it, replace those that open one.
    OwnTable(&'a KeptTable),
    CloseTable,
    Challenge(&'a ChallengeView),
    Table(&'a Listing),
    ChallengeSomeone,
    YourGames,
    EnterCode,
    StartTournament,
    JoinTournament,
    /// A tournament that the visitor cannot join.
    SeeTournament,
    PastTournaments,
    Standings,
    RecentGames,
    People,
    AddKey,
    RememberMe,
}

impl Row<'_> {
    /// Whether two rows are the same, even if a table's details may have changed between them.
    fn is_same_as(self, other: Row) -> bool {
        match (self, other) {
            (Row::Table(one), Row::Table(other)) => one.id == other.id,
            (Row::OwnTable(_), Row::OwnTable(_)) => true,
            (Row::Challenge(one), Row::Challenge(other)) => one.is_same_as(other),
            _ => self == other,
        }
    }
}

impl Lobby {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::Club(ClubRequest::Browse));
        Self::showing(Arc::default(), model)
    }

    fn showing(view: Arc<LobbyView>, model: &Model) -> Self {
        let mut rest_of_club = vec![Row::EnterCode];
        if model.venue.member().is_some() {
            rest_of_club.insert(0, Row::ChallengeSomeone);
        }
        if !model.venue.slow_games().is_empty() {
            rest_of_club.push(Row::YourGames);
        }
        rest_of_club.extend(tournament_rows(&view, model));
        rest_of_club.extend([Row::Standings, Row::RecentGames, Row::People]);
        if model.venue.member().is_some() {
            rest_of_club.push(Row::AddKey);
        }
        if model.venue.offers_to_remember() {
            rest_of_club.push(Row::RememberMe);
        }
        Self { view, agenda: model.venue.agenda(), rest_of_club, ..Self::default() }
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let own_table = self.agenda.table.as_ref();
        let is_anothers = |listing: &&Listing| own_table.is_none_or(|own| own.id != listing.id);
        let mut rows = match own_table {
            Some(table) => vec![Row::OwnTable(table), Row::CloseTable],
            None => OPEN_TABLE_ROWS.to_vec(),
        };
        rows.extend(self.agenda.challenges.iter().map(Row::Challenge));
        rows.extend(self.view.to_join.iter().filter(is_anothers).map(Row::Table));
        rows.extend(&self.rest_of_club);
        rows.extend(self.view.to_watch.iter().filter(is_anothers).map(Row::Table));
        rows
    }

    /// Applies a lobby update. The selection stays with its row, so that Enter does not choose one
    /// that has moved into its place. If its row has gone, the harmless `Enter a code` is selected.
    pub fn refresh(&mut self, view: Arc<LobbyView>, model: &Model) {
        let mut next = Self { typed: self.typed.take(), ..Self::showing(view, model) };
        let selected = self.rows()[self.index];
        let position = |wanted| next.rows().iter().position(|row| row.is_same_as(wanted));
        next.index = position(selected).or_else(|| position(Row::EnterCode)).unwrap_or(0);
        *self = next;
    }

    pub fn select(&mut self, wanted: Row) {
        self.index =
            self.rows().iter().position(|row| row.is_same_as(wanted)).unwrap_or(self.index);
    }

    fn choose_row(&mut self, model: &mut Model) -> Transition {
        let settings = model.settings;
        let request = match self.rows()[self.index] {
            Row::Open(privacy) => {
                ClubRequest::Open(settings.rules, settings.opening, settings.clock, privacy)
            }
            Row::Table(listing) if listing.opponent.is_none() => ClubRequest::Join(listing.id),
            Row::Table(listing) => ClubRequest::Watch(listing.id),
            Row::OwnTable(table) => ClubRequest::ReturnTo(table.id),
            Row::CloseTable => ClubRequest::CloseTable,
            Row::Challenge(challenge) => match challenge.status {
                ChallengeStatus::Ended(ChallengeOutcome::Accepted(id)) => {
                    ClubRequest::OpenSlowGame(id)
                }
                ChallengeStatus::Ended(_) => {
                    ClubRequest::Challenge(ChallengeRequest::Dismiss(challenge.other))
                }
                ChallengeStatus::Received | ChallengeStatus::Sent => {
                    return Transition::Challenge(challenge.clone());
                }
            },
            Row::ChallengeSomeone => return Transition::Opponents,
            Row::Standings => ClubRequest::Standings,
            Row::AddKey => ClubRequest::AddKey,
            Row::RememberMe => ClubRequest::RememberMe,
            Row::EnterCode => {
                self.typed = Some(String::new());
                return Transition::Stay;
            }
            Row::StartTournament => return Transition::TournamentSetup,
            Row::JoinTournament => {
                model.effects.push(Effect::Club(ClubRequest::JoinTournament));
                return Transition::Tournament;
            }
            Row::YourGames => return Transition::YourGames,
            Row::SeeTournament => return Transition::Tournament,
            Row::PastTournaments => return Transition::PastTournaments,
            Row::RecentGames => return Transition::RecentGames(self.view.clone()),
            Row::People => return Transition::ClubList(ClubList::people(&self.view)),
        };
        model.effects.push(Effect::Club(request));
        Transition::Stay
    }

    fn edit_code(&mut self, message: Message, model: &mut Model) {
        let code = self.typed.get_or_insert_default();
        match message {
            Message::Key(_, Some(Action::Choose)) => {
                enter(code, model);
                self.typed = None;
            }
            Message::Key(_, Some(Action::Back)) => self.typed = None,
            Message::Key(_, Some(Action::Erase)) => _ = code.pop(),
            Message::Key(Key::Char(character), _) => append(code, &character.to_string()),
            Message::Paste(Paste::Text(text)) => append(code, &text),
            _ => {}
        }
    }
}

/// Returns the rows about tournaments. A guest can only look at them.
fn tournament_rows(view: &LobbyView, model: &Model) -> Vec<Row<'static>> {
    let is_member = model.venue.member().is_some();
    let mut rows = Vec::new();
    let stage = view.tournament.as_ref().map(|tournament| tournament.stage);
    if is_member && stage.is_none_or(TournamentStage::has_ended) {
        rows.push(Row::StartTournament);
    }
    match stage {
        Some(TournamentStage::Open { .. }) if is_member => rows.push(Row::JoinTournament),
        Some(_) => rows.push(Row::SeeTournament),
        None => {}
    }
    if view.has_past_tournaments {
        rows.push(Row::PastTournaments);
    }
    rows
}

/// Adds those characters of `text` that a code can have, as far as there is room.
fn append(code: &mut String, text: &str) {
    code.extend(text.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-'));
    code.truncate(MAX_TYPED_LEN);
}

fn enter(typed: &str, model: &mut Model) {
    match Code::parse(typed) {
        Some(code) => model.effects.push(Effect::Club(ClubRequest::Enter(code))),
        None => model.notices.push_front(Denial::WrongCode.to_string()),
    }
}

impl State for Lobby {
    fn context(&self, _: &Model) -> Context {
        if self.typed.is_some() { Context::Entry } else { Context::LongList }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.rows().len(), model)
    }

    fn accepts_paste(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if let Message::Lobby(view) = message {
            self.refresh(view, model);
        } else if self.typed.is_some() || matches!(message, Message::Paste(_)) {
            self.edit_code(message, model);
        } else if message.is_back_or_quit() {
            return Transition::Menu;
        } else {
            self.index = selection_after(&message, self.index, self.rows().len());
            if chooses(&message, self.index) {
                return self.choose_row(model);
            }
        }
        Transition::Stay
    }
}
