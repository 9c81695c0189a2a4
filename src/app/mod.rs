//! The game's state machine. An [`App`] is a [`Model`] and the current [`Screen`]. The simple game
//! has four screens: Menu, Help, Playing and Result.
//!
//! [`App::update`] does no I/O. It takes an [`Event`] and the time, and returns the [`Effect`]s for
//! the front end to carry out. It passes the event to a screen as a [`Message`], and the screen
//! returns a [`Transition`], which says which screen comes next.
//!
//! For example, Enter on the board reaches the Playing screen as [`Action::Place`]. The screen
//! emits an [`Effect::Request`] to the table, which owns the game and checks the move. The new
//! position comes back as [`Event::News`].

mod answering;
mod club_news;
mod effect;
mod event;
pub mod input;
mod model;
mod navigation;
pub mod screens;
mod slow_games;
mod sync;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Instant;

use tictactoe::{Rules, Square};

pub use answering::ANSWER_KEY;
pub use effect::Effect;
pub use event::{Event, Paste, Target};
pub use input::choices::{Choice, Choices, Step};
pub use input::keymap::{Action, Context, Key, Situation};
pub use model::calls::Call;
pub use model::invitation::{Invitation, Reach, SshLine};
pub use model::venue::Venue;
pub use model::{Model, Window};
pub use screens::Screen;
pub use screens::playing::InputError;
pub use screens::result::next_step::NextStep;
pub use screens::state::{Subject, Transition};
pub use sync::bot_turns::BotInstruction;

use crate::club::ClubRequest;
use crate::coach::Job;
use crate::play::{News, Request, TableChange};
use input::square_name::{KeyMeaning, NamedBoard, SquareNameParser};
use navigation::LeftBoard;

use screens::menu::Menu;
use screens::playing::{Mode, Playing};
use screens::state::{Message, State};

#[derive(Debug)]
pub struct App {
    pub model: Model,
    pub screen: Screen,
    /// The stack of screens under the current one, such as Playing under Help. The first is the
    /// base screen, which still receives the game's updates.
    covered: Vec<Screen>,
    /// The analysis board and the screens under it, while the player plays on from it.
    set_aside: Vec<Screen>,
    /// Parses typed square names, such as `q5`. The app owns the parser, because the letter may
    /// also be a key that switches to another screen.
    square_names: SquareNameParser,
    /// The board that the player last left for the menu. It is restored if the key that left it
    /// turns out to begin a square's name.
    left_board: Option<LeftBoard>,
    /// Whether the player has chosen to leave, and waits only for the table's answer to a last
    /// request.
    is_leaving: bool,
    /// Where the player is going, from when they answer a club's call until they have left their
    /// own table.
    answering: Option<answering::Destination>,
    /// The background job, such as a CPU's search, whose answer is still pending.
    job: Option<Job>,
    /// The number of the latest job. An answer with another number is stale, and is dropped.
    last_job_revision: u64,
    /// What the bots at the table were last told to do.
    bot_instruction: BotInstruction,
}

impl App {
    /// Starts on the model's game if it has one, and otherwise on the menu.
    pub fn new(model: Model) -> Self {
        let mut app = Self {
            screen: Menu::new(&model).into(),
            model,
            covered: Vec::new(),
            set_aside: Vec::new(),
            square_names: SquareNameParser::default(),
            left_board: None,
            is_leaving: false,
            answering: None,
            job: None,
            last_job_revision: 0,
            bot_instruction: BotInstruction::default(),
        };
        if app.model.table.exists() {
            app.go(Transition::NewGame);
        }
        app
    }

    /// Handles one event, and returns the effects for the front end to carry out.
    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.model.now = now;
        let was_in_lobby = self.is_in_lobby();
        let is_input = matches!(event, Event::Key(_) | Event::Click(_));
        if is_input {
            self.model.table.win_animation = None;
            // The CPU does not move behind a pause or a menu, so time spent there does not count as
            // waiting when deciding whether to ring the bell.
            if self.model.table.is_alone() {
                self.model.table.waiting_since = now;
            }
        }
        match event {
            Event::Key(key) if self.answers_call(key) => self.answer_call(),
            Event::Click(Target::Call) => self.answer_call(),
            Event::Key(key) => self.handle_key(self.model.keymap.unshifted(key)),
            Event::Click(target) => {
                self.square_names.reset();
                self.handle_input(Message::Click(target));
            }
            Event::Paste(paste) => {
                if self.screen.accepts_paste() {
                    self.handle_input(Message::Paste(paste));
                }
            }
            Event::Resize(window) => self.model.window = window,
            Event::Wheel(step) => {
                if self.context() == Context::Analysis {
                    self.handle_input(Message::Wheel(step));
                }
            }
            Event::Tick => {
                if self.screen.deadline().is_some_and(|deadline| deadline <= now) {
                    self.notify_screen(Message::Tick);
                }
            }
            Event::Suspend => self.notify_base_screen(Message::Suspended),
            Event::Close => self.close(),
            Event::Answer { revision, answer } => self.handle_answer(revision, answer),
            Event::BotMoved(square) => self.model.request(Request::PlaceForBot(square)),
            Event::BotForfeited { cause, message } => self.model.forfeit_for_bot(cause, message),
            Event::Stats { stats, notice } => {
                self.model.progress.stats.add_earlier(stats);
                self.model.notices.extend(notice);
            }
            Event::Games { end, page } => {
                self.notify_first(
                    |screen| matches!(screen, Screen::PastGames(_)),
                    Message::Games { end, page },
                );
            }
            Event::Tournaments(records) => self.notify_screen(Message::Tournaments(records)),
            Event::Practice(practice) => self.notify_base_screen(Message::Practice(practice)),
            Event::PuzzleProgress { progress, today } => {
                self.notify_base_screen(Message::PuzzleProgress { progress, today });
            }
            Event::History(history) => self.notify_base_screen(Message::History(history)),
            Event::Studies(studies) => self.notify_screen(Message::Studies(studies)),
            Event::ChangedElsewhere { games, ladder } => {
                self.model.progress.ladder = ladder;
                for (id, change) in games {
                    self.handle_change_elsewhere(id, change);
                }
            }
            Event::Recognised { profile, settings, unfinished, ladder } => {
                let window = self.model.window;
                self.model = Model::new(settings, unfinished, now);
                self.model.window = window;
                self.model.progress.ladder = ladder;
                self.model.venue = Venue::club_as(profile);
                self.go(Transition::Menu);
            }
            Event::Notice(notice) => self.model.notices.push_back(notice),
            Event::Hosting(invitation) => {
                self.model.begin_hosting(invitation);
                self.go(Transition::NewGame);
            }
            Event::Club(news) => self.handle_club_news(news),
            Event::News(news) => self.handle_table_news(news),
            Event::Refused(refusal) => self.notify_base_screen(Message::Refused(refusal)),
        }
        self.sync_calls(is_input);
        // Unsubscribing here covers every exit from the lobby, so no screen has to do it.
        if was_in_lobby && !self.is_in_lobby() {
            self.model.effects.push(Effect::Club(ClubRequest::StopBrowsing));
            self.dismiss_ended_challenges();
        }
        self.sync_clock();
        self.sync_thinking();
        self.sync_bots();
        mem::take(&mut self.model.effects)
    }

    /// Returns when the screen will next change without input. The front end must send
    /// [`Event::Tick`] then.
    pub fn deadline(&self) -> Option<Instant> {
        let win_animation = self.model.table.win_animation.as_ref();
        let next_square_lit =
            win_animation.and_then(|win_animation| win_animation.next_change(self.model.now));
        let deadlines = [next_square_lit, self.next_change_of_clock(), self.screen.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Returns the context that decides which key bindings are active.
    pub fn context(&self) -> Context {
        self.screen.context(&self.model)
    }

    pub fn situation(&self) -> Situation {
        self.screen.situation(&self.model)
    }

    /// Returns the board that has to fit the window, if the screen shows one.
    pub fn board(&self) -> Option<Rules> {
        self.screen.board(&self.model)
    }

    /// Whether the screen shows text that the player may want to select with the mouse.
    pub fn shows_text_to_copy(&self) -> bool {
        let shows_codes = self.context() == Context::Waiting && self.model.venue.club().is_some();
        let shows_members_code = matches!(self.screen, Screen::MembersCode(_) | Screen::KeyCode(_));
        let shows_a_game = self.context() == Context::Sharing;
        shows_codes
            || shows_members_code
            || shows_a_game
            || self.model.table.open_invitation().is_some()
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.model.keymap.action(key, self.context(), self.situation())
    }

    /// Whether the screen shows an unfinished game in which both players have moved.
    pub fn is_mid_game(&self) -> bool {
        matches!(self.screen, Screen::Playing(_)) && self.model.table.series.record.is_under_way()
    }

    /// Whether the Playing screen is the current one, and is not paused.
    fn is_board_in_play(&self) -> bool {
        match &self.screen {
            Screen::Playing(Playing { mode, .. }) => !matches!(mode, Mode::Paused(_)),
            _ => false,
        }
    }

    fn handle_key(&mut self, key: Key) {
        let action = self.action_for(key);
        let pressed = Message::Key(key, action);
        let board = NamedBoard::on(&self.screen, &self.model);
        match self.square_names.parse_key(key, action, board, &self.model) {
            KeyMeaning::Key => self.handle_input(pressed),
            KeyMeaning::Nothing => {}
            KeyMeaning::Name { cursor, input_error } => self.move_cursor_to(cursor, input_error),
            KeyMeaning::PlaceOn(square) => {
                self.move_cursor_to(square, None);
                self.handle_input(pressed);
            }
        }
    }

    /// Moves the cursor to a typed square. If the square's letter switched screens, this first
    /// returns to the board.
    fn move_cursor_to(&mut self, cursor: Square, input_error: Option<InputError>) {
        let named = Message::Named { cursor, input_error };
        if matches!(self.screen, Screen::Analysis(_)) {
            return self.notify_screen(named);
        }
        self.return_to_board();
        self.notify_base_screen(named);
    }

    /// Passes a key, a click or a paste to the current screen.
    fn handle_input(&mut self, message: Message) {
        if self.screen.ignores(&message, &self.model) {
            return;
        }
        // Help has no line for a notice, so the player cannot have read it there.
        if self.context() != Context::Help {
            self.model.dismiss_notice();
        }
        self.notify_screen(message);
    }

    /// Passes a message to the current screen, and goes where that leads.
    fn notify_screen(&mut self, message: Message) {
        let transition = self.screen.update(message, &mut self.model);
        self.go(transition);
    }

    fn handle_table_news(&mut self, news: News) {
        let change = news.change;
        self.model.apply_news(news);
        if self.is_leaving {
            return self.go(Transition::Menu);
        }
        match change {
            TableChange::Attendance(_) => {}
            TableChange::BoardUnchanged => self.notify_base_screen(Message::TableChanged),
            TableChange::Moved | TableChange::Finished => {
                self.notify_base_screen(Message::BoardChanged)
            }
            TableChange::NewGame => self.go(Transition::NewGame),
        }
    }

    /// Passes a message to the base screen, which tracks the game even while it is covered.
    fn notify_base_screen(&mut self, message: Message) {
        self.notify_first(|_| true, message);
    }

    /// Passes a message to the lowest of the open screens that is wanted, if there is one.
    fn notify_first(&mut self, is_wanted: fn(&Screen) -> bool, message: Message) {
        let covered = self.covered.iter_mut();
        let wanted = covered.chain([&mut self.screen]).find(|screen| is_wanted(screen));
        if let Some(screen) = wanted {
            let transition = screen.update(message, &mut self.model);
            self.go(transition);
        }
    }
}
