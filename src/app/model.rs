//! What outlives the screens.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use tictactoe::{Rules, Square};

use super::keymap::{Context, Digits, Keymap, Layout, Situation};
use super::{Effect, Invitation};
use crate::play::club::{ClubRequest, Seating};
use crate::play::*;

/// Whose program this is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Own,
    /// A host's. There is no menu.
    HostsTable,
    /// A server's.
    Club,
}

/// Whether the game on the board becomes its board's unfinished one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Keeping {
    Always,
    /// It comes from Restart or a review, and no person has played on it yet.
    OncePlayed,
    /// It comes from a review, and would oust a real game.
    Never,
}

#[derive(Debug)]
pub struct Model {
    pub venue: Venue,
    pub person: Person,
    /// The table's series, as last heard. Only the table can change it.
    pub series: Arc<Series>,
    pub cursor: Square,
    pub settings: Settings,
    /// `--board`, which a pasted game that names none is read on.
    pub flagged_board: Option<Rules>,
    pub keymap: Keymap,
    pub stats: Stats,
    /// The games that Continue brings back: one for each board, the latest first.
    pub unfinished: Vec<GameRecord>,
    /// The first is showing, until the next key.
    pub notices: VecDeque<String>,
    /// While at someone else's table, or at a club's.
    pub seating: Option<Seating>,
    /// Who has come to a host's table or gone from it, until the next key.
    pub last_visit: Option<Visit>,
    /// By a flag or in the menu. Otherwise a host and a friend swap sides.
    pub has_chosen_mark: bool,
    pub(super) is_at_table: bool,
    keeping: Keeping,
    pub(super) window: (u16, u16),
    pub(super) now: Instant,
    pub(super) effects: Vec<Effect>,
    pub(super) invitation: Option<Invitation>,
}

impl Model {
    pub fn new(settings: Settings, unfinished: Vec<GameRecord>, now: Instant) -> Self {
        Self {
            venue: Venue::Own,
            seating: None,
            last_visit: None,
            has_chosen_mark: settings.play_as != PlayAs::default(),
            person: Person::LOCAL,
            series: no_series(settings),
            cursor: settings.rules.centre(),
            settings,
            flagged_board: None,
            keymap: Keymap::new(Layout::default(), Digits::default()),
            stats: Stats::default(),
            unfinished,
            notices: VecDeque::new(),
            is_at_table: false,
            keeping: Keeping::Always,
            window: (80, 24),
            now,
            effects: Vec::new(),
            invitation: None,
        }
    }

    pub fn is_alone(&self) -> bool {
        self.series.record.is_private_to(self.person)
    }

    pub fn is_my_turn(&self) -> bool {
        self.series.is_turn_of(self.person)
    }

    pub fn friend(&self) -> Presence {
        let is_watching = self.person == Person::WATCHER;
        if is_watching { Presence::Here } else { self.series.opponents_presence(self.person) }
    }

    pub fn is_host(&self) -> bool {
        self.invitation.is_some()
    }

    pub(super) fn would_let_a_friend_down(&self) -> bool {
        let plays_a_friend = !self.is_alone() && self.series.record.seats(self.person);
        plays_a_friend && matches!(self.friend(), Presence::Here | Presence::Gone)
    }

    pub fn situation(&self) -> Situation {
        let record = &self.series.record;
        let (can_redo, is_watching) = (!record.undone.is_empty(), !record.seats(self.person));
        let has_other_addresses = self.invitation.as_ref().is_some_and(|it| it.lines.len() > 1);
        Situation {
            rules: record.game.rules(),
            is_alone: self.is_alone(),
            can_redo,
            is_watching,
            has_other_addresses,
        }
    }

    /// The invitation, for as long as the friend still has to use it.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref().filter(|_| self.friend() != Presence::Here)
    }

    pub fn series_to_host(&self) -> Series {
        let play_as = if self.has_chosen_mark { self.settings.play_as } else { PlayAs::Alternate };
        Series::new(self.settings.rules, [Player::LOCAL, Player::GUEST], play_as)
    }

    pub fn start(&mut self, players: [Player; 2]) {
        self.open(self.series.next(self.settings.rules, players, self.settings.play_as));
    }

    pub(super) fn change(&mut self, setting: Setting) {
        self.settings = self.settings.with([setting]);
        self.has_chosen_mark |= matches!(setting, Setting::PlayAs(_));
        self.effects.push(Effect::SaveSetting(setting));
    }

    pub(super) fn open(&mut self, series: Series) {
        (self.series, self.is_at_table, self.keeping) =
            (series.clone().into(), true, Keeping::Always);
        self.effects.push(Effect::Open(series));
    }

    /// Gives the game up, so that Continue no longer offers it.
    pub(super) fn restart(&mut self) {
        if self.unfinished.contains(&self.series.record) {
            self.forget_game();
        }
        self.open(self.series.restarted());
        self.keeping = Keeping::OncePlayed;
    }

    pub(super) fn try_out(&mut self, record: GameRecord) {
        let is_rival =
            |kept: &GameRecord| kept.is_begun() && kept.game.rules() == record.game.rules();
        let keeping =
            if self.unfinished.iter().any(is_rival) { Keeping::Never } else { Keeping::OncePlayed };
        self.open(self.series.resumed(record, self.settings.play_as));
        self.keeping = keeping;
    }

    pub(super) fn open_puzzle(&mut self, record: GameRecord) {
        self.open(Series::of(record));
    }

    fn forget_game(&mut self) {
        let rules = self.series.game().rules();
        self.unfinished.retain(|kept| kept.game.rules() != rules);
        self.effects.push(Effect::ForgetGame(rules));
    }

    pub(super) fn begin_hosting(&mut self, invitation: Invitation) {
        (self.series, self.invitation) = (self.series_to_host().into(), Some(invitation));
    }

    pub(super) fn sit(&mut self, seating: Seating) {
        (self.person, self.series) = (seating.person, seating.series.clone());
        self.seating = Some(seating);
    }

    pub(super) fn leave_table(&mut self) {
        if self.seating.is_some() {
            self.effects.push(Effect::Club(ClubRequest::Leave));
        }
        // An untouched game is worth keeping, but not in place of one that has begun.
        let is_free =
            !self.situation().is_watching && !self.unfinished.iter().any(GameRecord::is_begun);
        if self.invitation.take().is_some() {
            self.series = no_series(self.settings);
            self.effects.push(Effect::StopHosting);
        } else if self.seating.take().is_some() || self.series.record.is_puzzle {
            self.series = no_series(self.settings);
        } else if is_free
            && self.is_at_table
            && self.keeping == Keeping::Always
            && self.series.game().outcome().is_none()
        {
            self.unfinished = vec![self.series.record.clone()];
        }
        (self.person, self.is_at_table, self.last_visit) = (Person::LOCAL, false, None);
    }

    /// A guest has no menu to go to.
    pub(super) fn way_out(&self) -> &'static str {
        if self.venue == Venue::HostsTable { "Leave" } else { "Main menu" }
    }

    pub(super) fn request(&mut self, request: Request) {
        if self.keeping == Keeping::OncePlayed
            && matches!(request, Request::Place(_) | Request::Redo)
        {
            self.keeping = Keeping::Always;
        }
        self.effects.push(Effect::Request(self.series.revision, request));
    }

    /// The keys that are in force on the board.
    pub(super) fn board_context(&self) -> Context {
        match self.series.record.is_puzzle {
            true => Context::Puzzle,
            _ if self.situation().is_watching => Context::Watching,
            _ => Context::Board,
        }
    }

    /// Takes the table's word, and brings the disk up to date with it.
    pub(super) fn hear(&mut self, News { series, progress }: News) -> Progress {
        let before = std::mem::replace(&mut self.series, series);
        self.keeping = if progress == Progress::NewGame { Keeping::Always } else { self.keeping };
        let record = &self.series.record;
        if let (Progress::Visited(visit), true) = (progress, self.is_host()) {
            self.last_visit = Some(visit);
        }
        if !record.is_kept() || !record.seats(self.person) || self.keeping != Keeping::Always {
            return progress;
        }
        if progress == Progress::Finished {
            let record = record.as_seen_by(self.person);
            self.stats.count(&record);
            self.effects.push(Effect::Record(record));
        }
        if self.is_alone() && record.is_begun() && record != &before.record {
            self.unfinished.retain(GameRecord::is_begun);
            if record.game.outcome().is_some() {
                self.forget_game();
            } else {
                record.put_first_in(&mut self.unfinished);
                self.effects.push(Effect::SaveGame(record.clone()));
            }
        }
        progress
    }
}

fn no_series(settings: Settings) -> Arc<Series> {
    Series::new(settings.rules, [Player::LOCAL; 2], settings.play_as).into()
}
