//! The menu, and the shorter lists that work like it.

use clap::ValueEnum;
use tictactoe::Level;

use super::{App, Context, Effect, Playing, Screen};
use crate::play::{GameRecord, Person, PlayAs, Player, Proposal, Request, Series, Setting};
use crate::text::rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    StartCpu,
    StartTwoPlayers,
    Invite,
    Level,
    PlayAs,
    Board,
    Help,
    Exit,
    Resume,
    Restart,
    MainMenu,
    PlayAgain,
    Review,
    /// A guest's way out, in place of the main menu.
    Leave,
    Stay,
    ReallyLeave,
}

impl Item {
    pub fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::StartCpu => "Start: you vs CPU",
            Self::StartTwoPlayers => "Start: two players",
            Self::Invite => "Invite a friend",
            Self::Level => "CPU level",
            Self::PlayAs => "You play",
            Self::Board => "Board",
            Self::Help => "Controls/Help",
            Self::Exit => "Exit",
            Self::Resume => "Resume",
            Self::Restart => "Restart",
            Self::MainMenu => "Main menu",
            Self::PlayAgain => "Play again",
            Self::Review => "Review",
            Self::Leave | Self::ReallyLeave => "Leave",
            Self::Stay => "Stay",
        }
    }

    pub fn is_setting(self) -> bool {
        matches!(self, Self::Level | Self::PlayAs | Self::Board)
    }
}

/// A way through anything that wraps around.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
}

impl Step {
    pub(super) fn beside(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Next { 1 } else { count - 1 }) % count
    }

    /// The neighbour of `current` in `values`, or the first value if it is not among them.
    fn through<T: Copy + PartialEq>(self, values: &[T], current: T) -> T {
        let index = values.iter().position(|&value| value == current);
        let next = index.map_or(0, |index| self.beside(index, values.len()));
        values.get(next).copied().unwrap_or(current)
    }
}

impl App {
    /// The rows of the list that is showing.
    pub fn items(&self) -> Vec<Item> {
        use Item::*;
        let way_out = if self.person != Person::LOCAL { Leave } else { MainMenu };
        let all: &[Item] = match self.context() {
            Context::Menu | Context::Setting => {
                &[Continue, StartCpu, StartTwoPlayers, Invite, Level, PlayAs, Board, Help, Exit]
            }
            Context::Paused => &[Resume, Restart, Help, way_out],
            Context::List => &[Stay, ReallyLeave],
            Context::Result => &[PlayAgain, Review, way_out],
            _ => &[],
        };
        let is_offered = |item: &Item| match item {
            Continue => self.unfinished.is_some(),
            Invite => cfg!(feature = "ssh"),
            Restart => self.is_alone(),
            _ => true,
        };
        all.iter().copied().filter(is_offered).collect()
    }

    pub(super) fn open_menu(&mut self) {
        let selected = if self.unfinished.is_some() { Item::Continue } else { Item::StartCpu };
        self.screen = Screen::Menu { selected };
    }

    pub(super) fn select(&mut self, step: Step) {
        if let Some(selected) = self.screen.selected() {
            self.screen.select(step.through(&self.items(), selected));
        }
    }

    pub(super) fn adjust(&mut self, step: Step) {
        let now = self.settings;
        let change = match self.screen.selected() {
            Some(Item::Level) => Setting::Level(step.through(Level::ALL, now.level)),
            Some(Item::PlayAs) => {
                Setting::PlayAs(step.through(PlayAs::value_variants(), now.play_as))
            }
            Some(Item::Board) => Setting::Rules(step.through(&rules::named(), now.rules)),
            _ => return,
        };
        self.settings = now.with([change]);
        self.effects.push(Effect::SaveSetting(change));
    }

    pub(super) fn choose(&mut self) {
        let Some(item) = self.screen.selected() else { return };
        match item {
            Item::Continue => {
                if let Some(record) = self.unfinished.clone() {
                    self.continue_game(record);
                }
            }
            Item::StartCpu => self.start(Player::Cpu(self.settings.level)),
            Item::StartTwoPlayers => self.start(Player::LOCAL),
            Item::Invite => self.effects.push(Effect::Host(self.series_to_host())),
            Item::Level | Item::PlayAs | Item::Board => self.adjust(Step::Next),
            Item::Help => self.open_help(),
            Item::Exit => self.effects.push(Effect::Quit),
            Item::Resume | Item::Stay => self.back(),
            Item::Restart => {
                self.open(self.series.restarted());
                self.show_new_game();
            }
            Item::MainMenu | Item::Leave => self.leave(),
            Item::PlayAgain => self.request(Request::Propose(Proposal::AnotherGame)),
            Item::Review => self.open_review(),
            Item::ReallyLeave => self.part(),
        }
    }

    fn open(&mut self, series: Series) {
        self.series = series.clone().into();
        self.effects.push(Effect::Open(series));
    }

    pub(super) fn start(&mut self, opponent: Player) {
        self.open(self.series.next(
            self.settings.rules,
            [Player::LOCAL, opponent],
            self.settings.play_as,
        ));
        self.show_new_game();
    }

    fn continue_game(&mut self, record: GameRecord) {
        let was_on_the_table = *self.series.record() == record;
        self.open(self.series.resumed(record, self.settings.play_as));
        if was_on_the_table {
            self.screen = Screen::Playing(Playing::default());
        } else {
            self.show_new_game();
        }
    }
}
