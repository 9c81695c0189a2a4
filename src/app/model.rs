//! What outlives the screens.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use tictactoe::{Rules, Square};

use super::keymap::{Context, Digits, Keymap, Layout, Situation};
use super::{Effect, Invitation};
use crate::play::*;

#[derive(Debug)]
pub struct Model {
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
    pub(super) is_at_table: bool,
    /// The board comes from Restart or a review, and is not kept until a person has played on it.
    is_tentative: bool,
    pub(super) window: (u16, u16),
    pub(super) now: Instant,
    pub(super) effects: Vec<Effect>,
    pub(super) invitation: Option<Invitation>,
}

impl Model {
    pub fn new(settings: Settings, unfinished: Vec<GameRecord>, now: Instant) -> Self {
        Self {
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
            is_tentative: false,
            window: (80, 24),
            now,
            effects: Vec::new(),
            invitation: None,
        }
    }

    /// For someone who has joined a host's table.
    pub fn guest(series: Arc<Series>, now: Instant) -> Self {
        let local = Self::new(Settings::default(), Vec::new(), now);
        Self { person: Person::GUEST, series, is_at_table: true, ..local }
    }

    pub fn is_alone(&self) -> bool {
        self.series.record.is_private_to(self.person)
    }

    pub fn is_my_turn(&self) -> bool {
        self.series.is_turn_of(self.person)
    }

    pub fn friend(&self) -> Presence {
        self.series.opponents_presence(self.person)
    }

    pub fn situation(&self) -> Situation {
        let record = &self.series.record;
        let (can_redo, is_watching) = (!record.undone.is_empty(), record.is_between_cpus());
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
        Series::new(self.settings.rules, [Player::LOCAL, Player::GUEST], self.settings.play_as)
    }

    pub fn start(&mut self, players: [Player; 2]) {
        self.open(self.series.next(self.settings.rules, players, self.settings.play_as));
    }

    pub(super) fn change(&mut self, setting: Setting) {
        self.settings = self.settings.with([setting]);
        self.effects.push(Effect::SaveSetting(setting));
    }

    pub(super) fn open(&mut self, series: Series) {
        (self.series, self.is_at_table, self.is_tentative) = (series.clone().into(), true, false);
        self.effects.push(Effect::Open(series));
    }

    /// Gives the game up, so that Continue no longer offers it.
    pub(super) fn restart(&mut self) {
        if self.unfinished.contains(&self.series.record) {
            self.forget_game();
        }
        self.open(self.series.restarted());
        self.is_tentative = true;
    }

    pub(super) fn try_out(&mut self, record: GameRecord) {
        self.open(self.series.resumed(record, self.settings.play_as));
        self.is_tentative = true;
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

    pub(super) fn leave_table(&mut self) {
        // An untouched game is worth keeping, but not in place of one that has begun.
        let is_free =
            !self.situation().is_watching && !self.unfinished.iter().any(GameRecord::is_begun);
        if self.invitation.take().is_some() {
            self.series = no_series(self.settings);
            self.effects.push(Effect::StopHosting);
        } else if self.series.record.is_puzzle {
            self.series = no_series(self.settings);
        } else if is_free
            && self.is_at_table
            && !self.is_tentative
            && self.series.game().outcome().is_none()
        {
            self.unfinished = vec![self.series.record.clone()];
        }
        self.is_at_table = false;
    }

    /// A guest has no menu to go to.
    pub(super) fn way_out(&self) -> &'static str {
        if self.person == Person::GUEST { "Leave" } else { "Main menu" }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.is_tentative &= !matches!(request, Request::Place(_) | Request::Redo);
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
        let record = &self.series.record;
        if !record.is_kept() || self.is_tentative {
            return progress;
        }
        if progress == Progress::Finished {
            self.stats.count(record);
            self.effects.push(Effect::Record(record.clone()));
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
