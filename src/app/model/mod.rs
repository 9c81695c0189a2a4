//! The [`Model`] is the state that outlives the screens, in one struct for each concern. The
//! screens change it, and it collects the [`Effect`]s that follow.
//!
//! The changes that touch several concerns at once are in [`tables`], [`requests`] and [`saving`].

pub mod calls;
pub mod given_up;
pub mod invitation;
pub mod location;
mod requests;
mod saving;
mod table;
pub mod tables;
mod unfinished;
pub mod venue;
mod win_animation;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tictactoe::{Mark, Rules};

use super::Effect;
use super::input::keymap::{Context, Keymap, Situation};
use crate::coach::Glossary;
use crate::play::{
    Bell, Cpu, Ladder, PlayAs, Presence, SavedGame, Setting, Settings, Stats, TimeControl,
};
use crate::text::time::TimeZone;
use invitation::Invitation;
use location::TableLocation;
use table::TableView;
use unfinished::UnfinishedGames;
use venue::Venue;

#[derive(Debug)]
pub struct Model {
    pub settings: Settings,
    pub table: TableView,
    pub unfinished: UnfinishedGames,
    pub progress: PlayerProgress,
    pub venue: Venue,
    pub launch: LaunchOptions,
    pub keymap: Keymap,
    pub window: Window,
    /// Messages for the player. The first one shows until the next key.
    pub notices: VecDeque<String>,
    /// The time of the event that is being handled.
    pub now: Instant,
    /// The effects that the event being handled has produced so far.
    pub(super) effects: Vec<Effect>,
}

/// What the player has achieved and been taught.
#[derive(Debug, Default)]
pub struct PlayerProgress {
    pub stats: Stats,
    pub ladder: Ladder,
    pub glossary: Glossary,
}

/// What the flags and the environment say about this run, beyond the settings.
#[derive(Debug)]
pub struct LaunchOptions {
    /// The board given by `--board`. A pasted game that names no board is parsed on this one.
    pub flagged_board: Option<Rules>,
    /// The clock that a flag or a stored setting gave. The menu offers it beside the usual ones.
    pub clock: Option<TimeControl>,
    /// Whether a flag or the menu chose a mark. Otherwise a host and a friend swap sides.
    pub has_chosen_mark: bool,
    pub time_zone: TimeZone,
}

/// The size of the window, in character cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}

impl Model {
    pub fn new(settings: Settings, unfinished: Vec<SavedGame>, now: Instant) -> Self {
        let launch = LaunchOptions {
            flagged_board: None,
            clock: settings.clock,
            has_chosen_mark: settings.play_as != PlayAs::default(),
            time_zone: TimeZone::Utc,
        };
        Self {
            settings,
            table: TableView::none(settings, now),
            unfinished: UnfinishedGames { games: unfinished },
            progress: PlayerProgress::default(),
            venue: Venue::Own,
            launch,
            keymap: Keymap::default(),
            window: Window { columns: 80, rows: 24 },
            notices: VecDeque::new(),
            now,
            effects: Vec::new(),
        }
    }

    /// Dismisses the notice and the "joined" or "left" banner. Called on a key press or a click.
    pub fn dismiss_notice(&mut self) {
        self.notices.pop_front();
        if let TableLocation::Hosting { last_attendance, .. } = &mut self.table.location {
            *last_attendance = None;
        }
    }

    /// Returns the facts that decide which keys work.
    pub fn situation(&self) -> Situation {
        let record = &self.table.series.record;
        Situation {
            rules: self.table.series.game().rules(),
            is_alone: self.table.is_alone(),
            has_a_bot: self.table.is_in_a_game_with_a_bot(),
            is_undo_barred: self.table.exists()
                && self.table.series.check_undo_is_not_barred().is_err(),
            can_undo: self.table.series.check_can_undo().is_ok()
                && self.table.opponents_presence() != Presence::Left,
            has_lost_game: self.table.given_up_loser().is_some(),
            has_mistakes: false,
            is_asking: false,
            is_from_analysis: self.table.is_from_analysis(),
            has_long_list: false,
            can_redo: record.can_redo(),
            is_watching: self.table.is_watching(),
            is_at_open_table: self.table.is_open_at_club(),
            has_other_addresses: self
                .table
                .invitation()
                .is_some_and(Invitation::has_other_addresses),
        }
    }

    /// Returns the label of the row that leaves a game.
    pub fn exit_label(&self) -> &'static str {
        if self.table.is_from_analysis() {
            "Analysis board"
        } else if self.venue.is_hosts_table() {
            "Leave"
        } else if self.venue.follows_tournament() {
            "Tournament"
        } else if self.returns_to_your_games() {
            "Your games"
        } else {
            "Main menu"
        }
    }

    /// Whether leaving the table leads to the list of slow games. It does for a player of one,
    /// unless the list would then be empty.
    pub fn returns_to_your_games(&self) -> bool {
        let is_over =
            self.table.series.record.is_over() || self.table.opponents_presence() == Presence::Left;
        self.table.is_playing_slow_game() && (!is_over || self.venue.slow_games().len() > 1)
    }

    /// Returns the key binding context for the board.
    pub fn board_context(&self) -> Context {
        if self.table.series.record.is_puzzle() {
            Context::Puzzle
        } else if self.table.is_watching() {
            Context::Watching
        } else {
            Context::Board
        }
    }

    pub fn change_setting(&mut self, setting: Setting) {
        self.settings = self.settings.with([setting]);
        if matches!(setting, Setting::PlayAs(_)) {
            self.launch.has_chosen_mark = true;
        }
        self.effects.push(Effect::SaveSetting(setting));
    }

    pub fn toggle_bell(&mut self) {
        let bell = match self.settings.bell {
            Bell::On => Bell::Off,
            Bell::Off => Bell::On,
        };
        self.change_setting(Setting::Bell(bell));
    }

    /// Returns the time that a player has left, or `None` if the game has no clock.
    pub fn time_left(&self, mark: Mark) -> Option<Duration> {
        self.table.series.time_left(mark, self.now)
    }

    /// Returns the CPU that the settings choose.
    pub fn chosen_cpu(&self) -> Cpu {
        self.settings.level.cpu(self.progress.ladder.progress_on(self.settings.rules).rung)
    }
}
