//! The model is the state that outlives the screens: the settings, the table that the player is at,
//! and their unfinished games. The screens change it, and it collects the [`Effect`]s that follow.

pub mod bell;
pub mod given_up;
pub mod invitation;
pub mod keeping;
pub mod location;
pub mod tables;
pub mod win_animation;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Instant;

use tictactoe::{Mark, Rules, Square};

use super::input::keymap::{Context, Keymap, Situation};
use super::screens::club::ClubVisit;
use super::{Effect, Invitation, Step};
use crate::club::Seating;
use crate::coach::Glossary;
use crate::play::{
    Climb, Cpu, GameId, Ladder, News, Person, PlayAs, Presence, Progress, Request, SavedGame,
    Series, Setting, Settings, Stats, TimeControl, Visit,
};
use crate::text::time::TimeZone;
use given_up::{GivenUp, MARKS_WHEN_FORGOTTEN};
use location::TableLocation;
use tables::blank_series;
use win_animation::WinAnimation;

/// Whose program the player is using.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    /// The player launched the program.
    Own,
    /// The player came over SSH to a friend who hosts. Such a guest has no menu.
    HostsTable,
    /// The player came over SSH to a server.
    Club,
}

/// The size of the window, in character cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}

#[derive(Debug)]
pub struct Model {
    pub venue: Venue,
    pub club: Option<ClubVisit>,
    /// A copy of the table's series, as last heard. Only the table can change the real one.
    pub series: Arc<Series>,
    pub cursor: Square,
    pub settings: Settings,
    /// The board given by `--board`. A pasted game that names no board is read on this one.
    pub flagged_board: Option<Rules>,
    /// The clock that a flag or a stored setting gave. The menu offers it beside the usual ones.
    pub(super) clock_at_launch: Option<TimeControl>,
    /// Whether a flag or the menu chose a mark. Otherwise a host and a friend swap sides.
    pub has_chosen_mark: bool,
    pub keymap: Keymap,
    pub time_zone: TimeZone,
    pub stats: Stats,
    pub glossary: Glossary,
    pub ladder: Ladder,
    /// What the game on the table has done to the player's rung, if it has just ended on the ladder.
    pub climb: Option<Climb>,
    /// The games that Continue brings back, the latest first.
    pub unfinished: Vec<SavedGame>,
    /// The id under which the game on the table is saved.
    pub(super) game_id: GameId,
    /// Messages for the player. The first one shows until the next key.
    pub notices: VecDeque<String>,
    pub(super) window: Window,
    /// The time of the event that is being handled.
    pub(super) now: Instant,
    /// When the player last sat down, asked the table for something, or was called by the bell.
    pub(super) waiting_since: Instant,
    /// The game that the one on the table has replaced, for as long as it may be offered for review.
    pub(super) given_up: Option<GivenUp>,
    /// The line that has just won the game, unless a key has skipped its lighting up.
    pub(super) win_animation: Option<WinAnimation>,
    /// Why a bot has forfeited, until a screen shows that.
    pub(super) unread_forfeit: Option<String>,
    /// The effects that the event being handled has called for so far.
    pub(super) effects: Vec<Effect>,
    pub(super) location: TableLocation,
}

impl Model {
    pub fn new(settings: Settings, unfinished: Vec<SavedGame>, now: Instant) -> Self {
        Self {
            venue: Venue::Own,
            club: None,
            series: blank_series(settings),
            cursor: settings.rules.centre(),
            settings,
            flagged_board: None,
            clock_at_launch: settings.clock,
            has_chosen_mark: settings.play_as != PlayAs::default(),
            keymap: Keymap::default(),
            time_zone: TimeZone::Utc,
            stats: Stats::default(),
            glossary: Glossary::default(),
            ladder: Ladder::default(),
            climb: None,
            unfinished,
            game_id: GameId::random(),
            notices: VecDeque::new(),
            window: Window { columns: 80, rows: 24 },
            now,
            waiting_since: now,
            given_up: None,
            win_animation: None,
            unread_forfeit: None,
            effects: Vec::new(),
            location: TableLocation::NoTable,
        }
    }

    /// Returns who the player is to the table.
    pub fn person(&self) -> Person {
        match &self.location {
            TableLocation::Visiting(seating) => seating.person,
            _ => Person::Owner,
        }
    }

    /// Returns the player's place at a table that a host or a server keeps.
    pub fn seating(&self) -> Option<&Seating> {
        match &self.location {
            TableLocation::Visiting(seating) => Some(seating),
            _ => None,
        }
    }

    pub(super) fn is_at_table(&self) -> bool {
        !matches!(self.location, TableLocation::NoTable)
    }

    /// Whether no other person plays at the table.
    pub fn is_alone(&self) -> bool {
        self.series.record.is_private_to(self.person())
    }

    /// Whether the player has no seat: they watch other people, or two CPUs.
    pub fn is_watching(&self) -> bool {
        !self.series.record.seats(self.person())
    }

    pub fn is_my_turn(&self) -> bool {
        self.series.is_turn_of(self.person())
    }

    /// Returns as much of the winning line as is lit by now.
    pub fn lit_squares(&self) -> Vec<Square> {
        match &self.win_animation {
            Some(win_animation) => win_animation.lit_squares(self.now),
            None => self.series.game().deciding_squares(),
        }
    }

    /// Returns the presence of the player's human opponent, or `Here` if they have none.
    pub fn friend(&self) -> Presence {
        if self.person() == Person::Watcher {
            Presence::Here
        } else {
            self.series.opponents_presence(self.person())
        }
    }

    /// Whether leaving would end the game of a friend who is there, or who may come back.
    pub(super) fn would_let_a_friend_down(&self) -> bool {
        let plays_a_friend = !self.is_alone() && !self.is_watching();
        let is_friend_in_it = matches!(self.friend(), Presence::Here | Presence::Gone);
        plays_a_friend && is_friend_in_it && !self.series.record.is_over()
    }

    pub fn is_host(&self) -> bool {
        self.invitation().is_some()
    }

    fn invitation(&self) -> Option<&Invitation> {
        match &self.location {
            TableLocation::Hosting { invitation, .. } => Some(invitation),
            _ => None,
        }
    }

    pub(super) fn show_other_address(&mut self, step: Step) {
        if let TableLocation::Hosting { invitation, .. } = &mut self.location {
            invitation.show_other_address(step);
        }
    }

    /// Returns the invitation for as long as the friend still has to use it.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        if self.friend() == Presence::Here { None } else { self.invitation() }
    }

    /// Returns who has come to a host's table, or gone from it, since the host's last key.
    pub fn last_visit(&self) -> Option<Visit> {
        match self.location {
            TableLocation::Hosting { last_visit, .. } => last_visit,
            _ => None,
        }
    }

    /// Takes down the notice and the news of a visit, which a key shows to have been read.
    pub(super) fn dismiss_notice(&mut self) {
        self.notices.pop_front();
        if let TableLocation::Hosting { last_visit, .. } = &mut self.location {
            *last_visit = None;
        }
    }

    /// Returns who was losing the game that has just been given up, if its review is on offer.
    pub fn lost_by(&self) -> Option<Mark> {
        self.given_up.as_ref()?.loser
    }

    /// Returns the facts that decide which keys work.
    pub fn situation(&self) -> Situation {
        let record = &self.series.record;
        Situation {
            rules: self.series.game().rules(),
            is_alone: self.is_alone(),
            has_a_bot: self.is_in_a_game_with_a_bot(),
            is_undo_barred: self.is_at_table() && self.series.check_undo_is_not_barred().is_err(),
            can_undo: self.series.check_can_undo().is_ok() && self.friend() != Presence::Left,
            has_lost_game: self.lost_by().is_some(),
            has_mistakes: false,
            has_better_move: false,
            has_long_list: false,
            can_redo: record.can_redo(),
            is_watching: self.is_watching(),
            has_other_addresses: self.invitation().is_some_and(Invitation::has_other_addresses),
        }
    }

    /// Returns the set of keys that is in force on the board.
    pub(super) fn board_context(&self) -> Context {
        if self.series.record.is_puzzle() {
            Context::Puzzle
        } else if self.is_watching() {
            Context::Watching
        } else {
            Context::Board
        }
    }

    /// Returns the label of the row that leaves a game. A host's guest has no menu to go to.
    pub(super) fn way_out(&self) -> &'static str {
        match self.venue {
            Venue::HostsTable => "Leave",
            Venue::Club if self.follows_tournament() => "Tournament",
            Venue::Club | Venue::Own => "Main menu",
        }
    }

    pub(super) fn change(&mut self, setting: Setting) {
        self.settings = self.settings.with([setting]);
        if matches!(setting, Setting::PlayAs(_)) {
            self.has_chosen_mark = true;
        }
        self.effects.push(Effect::SaveSetting(setting));
    }

    /// Returns the CPU that the settings choose.
    pub fn chosen_cpu(&self) -> Cpu {
        self.settings.level.cpu(self.ladder.standing_on(self.settings.rules).rung)
    }

    /// Asks the table for something. The answer comes back as news, or as a refusal.
    pub(super) fn request(&mut self, request: Request) {
        if matches!(request, Request::Place(_) | Request::Choose(_) | Request::Redo) {
            self.location.begin_saving();
        }
        let is_for_a_program = matches!(
            request,
            Request::PlaceForCpu(..) | Request::ChooseForCpu(..) | Request::PlaceForBot(_)
        );
        if !is_for_a_program {
            self.waiting_since = self.now;
        }
        self.effects.push(Effect::Request { revision: self.series.revision, request });
    }

    /// Takes in news from the table, and brings the disk up to date with it.
    pub(super) fn hear(&mut self, news: News) {
        let before = mem::replace(&mut self.series, news.series);
        self.ring_bell_for_news(&before);
        if self.series.game() != before.game() {
            self.climb = None;
            self.set_rating_change(None);
            self.win_animation = WinAnimation::of(self.series.game(), self.now);
        }
        if self.series.game().moves().len() >= MARKS_WHEN_FORGOTTEN {
            self.given_up = None;
        }
        match news.progress {
            Progress::Finished => self.add_to_record(),
            Progress::NewGame => {
                self.game_id = GameId::random();
                self.location.begin_saving();
            }
            Progress::Visited(visit) => {
                if let TableLocation::Hosting { last_visit, .. } = &mut self.location {
                    *last_visit = Some(visit);
                }
            }
            Progress::Noted | Progress::Moved => {}
        }
        if self.location.saves_moves() && self.series.record != before.record {
            self.save_game(&before.record);
        }
    }
}
