//! The state machine: Menu, Help, Playing and Result, each with its own state and update.
//!
//! [`App::update`] is pure. It is told the time, and asks for all I/O and thinking by returning
//! [`Effect`]s.

mod choices;
mod cursor;
mod event;
pub mod help;
pub mod keymap;
pub mod leaving;
pub mod lobby;
pub mod menu;
mod model;
pub mod past_games;
pub mod playing;
pub mod puzzle;
pub mod result;
pub mod review;
mod seat_choice;
mod square_name;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod whereabouts;

use std::time::Instant;

use enum_dispatch::enum_dispatch;
use tictactoe::{Rules, Square};

pub use choices::Choices;
pub use event::{Complaint, Effect, Event, Invitation, Reach, Step, Target};
pub use keymap::{Action, Context, Key};
pub use model::{Model, Venue, Window};
pub use state::{Subject, Transition};

use crate::coach::{Job, Task};
use crate::play::club::{Place, Welcome};
use crate::play::{Progress, Settings, Viewer};
use help::Help;
use leaving::Leaving;
use lobby::Lobby;
use menu::Menu;
use past_games::PastGames;
use playing::Playing;
use puzzle::Puzzling;
use result::GameResult;
use review::Reviewing;
use seat_choice::SeatChoice;
use square_name::{NameReader, Reading};
use state::{Message, State};

#[enum_dispatch(State)]
#[derive(Debug)]
pub enum Screen {
    Menu,
    Lobby,
    SeatChoice,
    PastGames,
    Help,
    Playing,
    Puzzle(Puzzling),
    Result(GameResult),
    Review(Reviewing),
    Leaving,
}

#[derive(Debug)]
pub struct App {
    pub model: Model,
    pub screen: Screen,
    /// The screens under Help, a review or a question. The lowest still follows the game.
    covered: Vec<Screen>,
    /// Kept here because the letter of a name may have left the board for another screen.
    square_names: NameReader,
    left: Option<(Screen, model::LeftTable)>,
    job: Option<Job>,
    last_revision: u64,
}

impl App {
    /// Opens on the model's game if it has one, and otherwise on the menu.
    pub fn new(mut model: Model) -> Self {
        let screen =
            if model.is_at_table() { new_game(&mut model) } else { Menu::new(&model).into() };
        let square_names = NameReader::default();
        Self {
            model,
            screen,
            covered: Vec::new(),
            square_names,
            left: None,
            job: None,
            last_revision: 0,
        }
    }

    /// The app of someone who has come in over SSH, and their view of a table if they begin at one.
    pub fn visiting(
        venue: Venue,
        settings: Settings,
        welcome: Welcome,
        now: Instant,
    ) -> (Self, Option<Viewer>) {
        let mut model = Model::new(settings, Vec::new(), now);
        model.venue = venue;
        let (mut app, mut view) = (Self::new(model), None);
        match welcome {
            Welcome::Menu => {}
            Welcome::Denied(denial) => app.model.notices.push_back(denial.to_string()),
            Welcome::WatchOrTakeTheSeat => app.go(Transition::SeatChoice),
            Welcome::At(Place { viewer, seating }) => {
                app.model.sit(seating);
                app.go(Transition::NewGame);
                view = Some(viewer);
            }
        }
        (app, view)
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.model.now = now;
        match event {
            Event::Key(key) => self.press(self.model.keymap.unshifted(key)),
            Event::Click(target) => {
                self.square_names.forget();
                self.take_input(Message::Click(target));
            }
            Event::Paste(text) if self.screen.takes_a_paste() => {
                self.take_input(Message::Paste(text))
            }
            Event::Paste(_) => {}
            Event::Games(end, page) => self.report(Message::Games(end, page)),
            Event::Practice(practice) => self.report(Message::Practice(practice)),
            Event::Resize(width, height) => {
                self.model.window = Window { columns: width, rows: height }
            }
            Event::Stats(stats, notice) => {
                self.model.stats.merge(stats);
                self.model.notices.extend(notice);
            }
            Event::Notice(notice) => self.model.notices.push_back(notice),
            Event::Hosting(invitation) => {
                self.model.begin_hosting(invitation);
                self.go(Transition::NewGame);
            }
            Event::Lobby(listings) => self.report(Message::Lobby(listings)),
            Event::Seated(seating) => {
                self.model.sit(seating);
                self.go(Transition::NewGame);
            }
            Event::News(news) => {
                let progress = news.progress;
                self.model.hear(news);
                match progress {
                    Progress::Visited(_) => {}
                    Progress::Noted => self.report(Message::TableChanged),
                    Progress::Moved | Progress::Finished => self.report(Message::BoardChanged),
                    Progress::NewGame => self.go(Transition::NewGame),
                }
            }
            Event::Refused(refusal) => self.report(Message::Refused(refusal)),
            Event::Answer(revision, answer) => {
                if self.job.take_if(|job| job.revision == revision).is_some() {
                    let transition = self.screen.update(Message::Answer(answer), &mut self.model);
                    self.go(transition);
                }
            }
        }
        self.direct_thinking();
        std::mem::take(&mut self.model.effects)
    }

    pub fn context(&self) -> Context {
        self.screen.context(&self.model)
    }

    pub fn board(&self) -> Option<Rules> {
        self.screen.board(&self.model)
    }

    /// The mouse is then needed for selecting it.
    pub fn shows_text_to_copy(&self) -> bool {
        let shows_code = self.context() == Context::Waiting && self.model.venue == Venue::Club;
        self.model.open_invitation().is_some() || shows_code || self.context() == Context::Sharing
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.model.keymap.action(key, self.context(), self.model.situation())
    }

    fn press(&mut self, key: Key) {
        let pressed = Message::Key(key, self.action_for(key));
        let context = self.context();
        match self.square_names.read(key, context, &self.model) {
            Reading::Key => self.take_input(pressed),
            Reading::Nothing => {}
            Reading::Name(square, complaint) => self.point_at(square, complaint),
            Reading::NameThenKey(square) => {
                self.point_at(square, None);
                self.take_input(pressed);
            }
        }
    }

    /// Comes back to the board first, in case the letter of the square's name has left it.
    fn point_at(&mut self, square: Square, complaint: Option<Complaint>) {
        self.uncover();
        if matches!(self.screen, Screen::Menu(_))
            && let Some((screen, table)) = self.left.take()
        {
            self.model.return_to(table);
            self.screen = screen;
        }
        self.report(Message::Named(square, complaint));
    }

    fn take_input(&mut self, message: Message) {
        if self.screen.ignores(&message, &self.model) {
            return;
        }
        // Help has no line for a notice, so it has not been read yet.
        if self.context() != Context::Help {
            self.model.dismiss_notice();
        }
        let transition = self.screen.update(message, &mut self.model);
        self.go(transition);
    }

    fn report(&mut self, message: Message) {
        let screen = self.covered.first_mut().unwrap_or(&mut self.screen);
        let transition = screen.update(message, &mut self.model);
        self.go(transition);
    }

    pub fn go(&mut self, transition: Transition) {
        let model = &mut self.model;
        let stays_up = self.screen.stays_up_through(&transition, model);
        let next = match transition {
            Transition::Stay => return,
            Transition::Help(context, rules) => {
                return self.cover(Help::new(context, rules).into());
            }
            Transition::Review(subject) => {
                let review = Reviewing::new(*subject, model);
                return self.cover(review.into());
            }
            Transition::Lobby => Lobby::new(model).into(),
            Transition::SeatChoice => SeatChoice::new().into(),
            Transition::PastGames => PastGames::new(model).into(),
            Transition::Puzzles => Puzzling::new(0, model).into(),
            Transition::Uncover => return self.uncover(),
            Transition::Leave if model.would_let_a_friend_down() => {
                return self.cover(Leaving::new().into());
            }
            Transition::Leave | Transition::Menu if model.venue == Venue::HostsTable => {
                return model.effects.push(Effect::Quit);
            }
            Transition::Leave | Transition::Menu => {
                let table = model.leave_table();
                let menu = Menu::new(model).into();
                let screen = std::mem::replace(&mut self.screen, menu);
                self.left = table.map(|table| (screen, table));
                self.covered.clear();
                return;
            }
            Transition::Game => game(model),
            Transition::NewGame => new_game(model),
        };
        if stays_up {
            self.covered = vec![next];
        } else {
            (self.screen, self.covered) = (next, Vec::new());
        }
    }

    fn cover(&mut self, screen: Screen) {
        self.covered.push(std::mem::replace(&mut self.screen, screen));
    }

    fn uncover(&mut self) {
        self.covered.pop().into_iter().for_each(|covered| self.screen = covered);
    }

    /// What to think about is derived from the state, so no screen has to remember to start or
    /// cancel a search.
    fn direct_thinking(&mut self) {
        let wanted = self.screen.task(&self.model);
        if wanted.as_ref() == self.job.as_ref().map(|job| &job.task) {
            return;
        }
        self.last_revision += 1;
        let pause = self.model.series.record.cpu_pause();
        self.job = wanted.map(|task| {
            let not_before = matches!(task, Task::CpuMove(..) | Task::Judge(..))
                .then_some(self.model.now + pause);
            Job { task, revision: self.last_revision, not_before }
        });
        self.model.effects.push(self.job.clone().map_or(Effect::StopThinking, Effect::Think));
    }
}

/// Playing or Result, whichever the position calls for.
fn game(model: &mut Model) -> Screen {
    match model.series.record.ending() {
        Some(_) => GameResult::new(model).into(),
        None => Playing::new(model).into(),
    }
}

fn new_game(model: &mut Model) -> Screen {
    model.cursor = model.series.game().rules().centre();
    game(model)
}
