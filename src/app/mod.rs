//! The state machine: Menu, Help, Playing and Result.
//!
//! [`App::update`] is pure. It is told the time, and asks for all I/O and thinking by returning
//! [`Effect`]s.

mod ending;
mod event;
mod help;
pub mod keymap;
mod link;
mod lists;
mod playing;
mod screen;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tictactoe::{Rules, Square};

pub use event::{Effect, Event, Invitation, Target};
pub use help::HelpLine;
pub use keymap::{Action, Context, Key, Keymap, Situation};
pub use lists::{Item, Step};
pub use screen::{Complaint, Ending, Mode, Playing, Screen, Stage};

use crate::coach::{Answer, Job, Task};
use crate::play::{
    GameRecord, Person, PlayAs, Player, Presence, Proposal, Request, Series, Settings, Stats,
};

/// The CPU's mark comes no sooner than this after yours, so that both moves can be seen.
const CPU_PAUSE: Duration = Duration::from_millis(300);

/// The public fields are for drawing; only `update` changes them.
#[derive(Debug, Clone)]
pub struct App {
    pub screen: Screen,
    /// The game on the table. It outlives the screens, as does the cursor.
    pub series: Arc<Series>,
    pub cursor: Square,
    person: Person,
    invitation: Option<Invitation>,
    pub settings: Settings,
    pub keymap: Keymap,
    pub stats: Stats,
    /// The game that Continue brings back.
    pub unfinished: Option<GameRecord>,
    /// The first is showing, until the next key.
    pub notices: VecDeque<String>,
    size: (u16, u16),
    now: Instant,
    job: Option<Job>,
    last_revision: u64,
    effects: Vec<Effect>,
}

impl App {
    /// Opens the menu or, given an opponent, a game.
    pub fn new(
        settings: Settings,
        unfinished: Option<GameRecord>,
        opponent: Option<Player>,
        now: Instant,
    ) -> Self {
        let mut app = Self {
            screen: Screen::Playing(Playing::default()),
            series: Series::new(settings.rules, [Player::LOCAL, Player::LOCAL], PlayAs::X).into(),
            cursor: settings.rules.centre(),
            person: Person::LOCAL,
            invitation: None,
            settings,
            stats: Stats::default(),
            unfinished,
            keymap: Keymap::default(),
            notices: VecDeque::new(),
            size: (80, 24),
            now,
            job: None,
            last_revision: 0,
            effects: Vec::new(),
        };
        match opponent {
            Some(opponent) => app.start(opponent),
            None => app.open_menu(),
        }
        app
    }

    /// A guest's view of the host's series.
    pub fn guest(series: Arc<Series>, now: Instant) -> Self {
        let mut app = Self {
            series,
            person: Person::GUEST,
            ..Self::new(Settings::default(), None, None, now)
        };
        app.show_new_game();
        app
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Key(key) => self.press(key),
            Event::Click(target) => self.click(target),
            Event::Resize { width, height } => self.size = (width, height),
            Event::Answer(revision, answer) => self.take_answer(revision, answer),
            Event::Stats(record) => self.stats.merge(record),
            Event::Notice(notice) => self.notices.push_back(notice),
            Event::Hosting(invitation) => self.begin_hosting(invitation),
            Event::News(news) => self.hear(news),
            Event::Refused(refusal) => self.refuse(Complaint::Refused(refusal)),
        }
        self.direct_thinking();
        std::mem::take(&mut self.effects)
    }

    pub fn person(&self) -> Person {
        self.person
    }

    /// The board being played or, in the menu, the one chosen.
    pub fn rules(&self) -> Rules {
        match self.screen.beneath_help() {
            Screen::Menu { .. } => self.settings.rules,
            _ => self.series.game().rules(),
        }
    }

    pub fn context(&self) -> Context {
        match &self.screen {
            Screen::Menu { selected } if selected.is_setting() => Context::Setting,
            Screen::Menu { .. } => Context::Menu,
            Screen::Help { .. } => Context::Help,
            _ if self.friend() == Presence::Awaited => Context::Waiting,
            Screen::Playing(playing) => match playing.mode {
                Mode::Board => Context::Board,
                Mode::Typing(_) => Context::Typing,
                Mode::Paused { .. } => Context::Paused,
                Mode::Leaving { .. } => Context::List,
            },
            Screen::Result(ending) => match ending.stage {
                Stage::Choices { .. } => Context::Result,
                Stage::Review { .. } => Context::Review,
                Stage::Leaving { .. } => Context::List,
            },
        }
    }

    pub fn situation(&self) -> Situation {
        let can_redo = !self.series.record().undone.is_empty();
        Situation { rules: self.rules(), is_alone: self.is_alone(), can_redo }
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.keymap.action(key, self.context(), self.situation())
    }

    fn press(&mut self, key: Key) {
        if self.has_just_ended() && matches!(key, Key::Enter | Key::Char(' ')) {
            return;
        }
        self.clear_messages();
        match (self.action_for(key), self.context(), key) {
            (Some(action), ..) => self.act(action),
            (_, Context::Help, _) => self.turn_page(),
            (_, Context::Typing, Key::Char(typed @ ' '..='~')) => self.edit_typed(Some(typed)),
            _ => {}
        }
    }

    fn click(&mut self, target: Target) {
        if self.has_just_ended() {
            return;
        }
        self.clear_messages();
        match (target, self.context()) {
            (Target::Square(square), Context::Board) if self.rules().contains(square) => {
                self.place_at(square);
            }
            (Target::Item(item), _) if self.items().contains(&item) => {
                self.screen.select(item);
                self.choose();
            }
            (Target::Arrow(item, step), _) if self.items().contains(&item) => {
                self.screen.select(item);
                self.adjust(step);
            }
            (Target::Page, Context::Help) => self.turn_page(),
            _ => {}
        }
    }

    fn clear_messages(&mut self) {
        // Help has no line for a notice, so it has not been read yet.
        if self.context() != Context::Help {
            self.notices.pop_front();
        }
        if let Some(playing) = self.playing() {
            playing.refusal = None;
        }
    }

    fn act(&mut self, action: Action) {
        let context = self.context();
        let step = if matches!(action, Action::Up | Action::Left | Action::Previous) {
            Step::Previous
        } else {
            Step::Next
        };
        match action {
            Action::Left | Action::Right if context == Context::Board => {
                self.move_cursor(Some(step), None)
            }
            Action::Up | Action::Down if context == Context::Board => {
                self.move_cursor(None, Some(step))
            }
            Action::Place => self.place_at(self.cursor),
            Action::Number(number) => {
                if let Some(square) = self.rules().squares().nth(number.into()) {
                    self.place_at(square);
                }
            }
            Action::Type => self.set_mode(Mode::Typing(String::new())),
            Action::Erase => self.edit_typed(None),
            Action::Choose if context == Context::Typing => self.submit_typed(),
            Action::Undo => self.request(Request::Propose(Proposal::Undo)),
            Action::Redo => self.request(Request::Redo),
            Action::Tip => self.ask_for_tip(),
            Action::Values => self.consult_coach(|playing| playing.wants_values ^= true),
            Action::Pause if context == Context::Paused => self.back(),
            Action::Pause => self.set_mode(Mode::Paused { selected: Item::Resume }),
            Action::Help => self.open_help(),
            Action::Up | Action::Down | Action::Next | Action::Previous => self.select(step),
            Action::Left | Action::Right if context == Context::Review => self.browse(step),
            Action::Left | Action::Right => self.adjust(step),
            Action::Choose if context == Context::Review => self.play_on(),
            Action::Choose => self.choose(),
            Action::Back | Action::Quit => match (context, action) {
                (Context::Menu | Context::Setting, _) => self.effects.push(Effect::Quit),
                (Context::Board | Context::Waiting | Context::Result, _)
                | (Context::Paused, Action::Quit) => self.leave(),
                _ => self.back(),
            },
        }
    }

    fn back(&mut self) {
        match &mut self.screen {
            Screen::Menu { .. } => {}
            Screen::Help { back, .. } => self.screen = (**back).clone(),
            Screen::Playing(playing) => playing.mode = Mode::Board,
            Screen::Result(ending) => ending.stage = Stage::Choices { selected: Item::PlayAgain },
        }
    }

    /// What should be thought about now. Because this is derived from the state, no key handler
    /// has to remember to start or cancel a search.
    fn wanted_task(&self) -> Option<Task> {
        match &self.screen {
            Screen::Playing(Playing {
                mode: Mode::Board | Mode::Typing(_),
                advice,
                wants_tip,
                wants_values,
                ..
            }) => {
                let lacks_advice = (*wants_tip || *wants_values) && advice.is_none();
                self.series
                    .cpu_to_move()
                    .map(Task::CpuMove)
                    .or(lacks_advice.then_some(Task::Advice))
            }
            Screen::Result(Ending { stage: Stage::Review { .. }, review: None, .. }) => {
                Some(Task::Review)
            }
            _ => None,
        }
    }

    fn direct_thinking(&mut self) {
        let wanted = self.wanted_task().map(|task| (task, self.series.game()));
        if wanted == self.job.as_ref().map(|job| (job.task, &job.game)) {
            return;
        }
        self.last_revision += 1;
        let revision = self.last_revision;
        self.job = wanted.map(|(task, game)| Job {
            task,
            game: game.clone(),
            revision,
            not_before: matches!(task, Task::CpuMove(_)).then_some(self.now + CPU_PAUSE),
        });
        self.effects.push(self.job.clone().map_or(Effect::StopThinking, Effect::Think));
    }

    fn take_answer(&mut self, revision: u64, answer: Answer) {
        if self.job.take_if(|job| job.revision == revision).is_none() {
            return;
        }
        match answer {
            Answer::CpuMove(square) => {
                if let Some((level, square)) = self.series.cpu_to_move().zip(square) {
                    self.request(Request::PlaceForCpu(level, square));
                }
            }
            Answer::Advice(advice) => self.take_advice(advice),
            Answer::Review(review) => self.take_review(review),
        }
    }
}
