//! The Playing screen moves the cursor, places marks, asks the coach for advice, and pauses.
//!
//! The screen never changes the game itself. [`place`] sends the table a request, and the table's
//! reply arrives as [`Message::BoardChanged`] or [`Message::Refused`].

pub mod opening;
pub mod pause;

use tictactoe::{Rules, Square, StartError};

use super::state::{Message, State, Subject, Transition};
use crate::app::input::cursor;
use crate::app::input::typed_square::{Typed, edit_name, numbered_square};
use crate::app::model::given_up::GivenUp;
use crate::app::{Action, Choices, Context, Key, Model, Step, Target};
use crate::coach::{Advice, Answer, Task, Tip, Values};
use crate::formats::study::StudyError;
use crate::play::{Presence, Proposal, Refusal, Request};
use crate::text::notation::{Mistyped, parse_column};
use opening::SideChoice;
use pause::Item;

#[derive(Debug, Default)]
pub struct Playing {
    pub mode: Mode,
    /// Why the last key did nothing.
    pub input_error: Option<InputError>,
    /// The list that replaces the cursor while the player chooses a side in a Swap2 opening.
    pub side_choice: Option<SideChoice>,
    pub wants_tip: bool,
    pub wants_values: bool,
    /// The coach's advice on the current position, once it has been computed.
    advice: Option<Advice>,
}

#[derive(Debug, Default)]
pub enum Mode {
    /// The keys move the cursor and place marks.
    #[default]
    Board,
    /// A square's name is being typed, and this is the text so far.
    Typing(String),
    Paused(Choices<Item>),
}

/// Why a key did nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum InputError {
    Refused(Refusal),
    Mistyped(Mistyped),
    /// This square was typed, but a key in its name also ran a command that cannot be undone.
    LetterWasCommand(Square),
    /// The analysis board cannot take the move.
    Untried(StudyError),
    /// The position that is being set up would not be one to play from.
    Impossible(StartError),
    /// The coach was asked about squares in a Swap2 opening.
    NoAdvice,
}

impl State for Playing {
    fn context(&self, model: &Model) -> Context {
        if model.table.opponents_presence() == Presence::Awaited {
            return Context::Waiting;
        }
        match self.mode {
            Mode::Board if self.side_choice.is_some() => Context::Choosing,
            Mode::Board => model.board_context(),
            Mode::Typing(_) => Context::Typing,
            Mode::Paused(_) => Context::Paused,
        }
    }

    fn board(&self, model: &Model) -> Option<Rules> {
        let is_waiting = self.context(model) == Context::Waiting;
        if is_waiting { None } else { Some(model.table.series.game().rules()) }
    }

    fn task(&self, model: &Model) -> Option<Task> {
        if matches!(self.mode, Mode::Paused(_)) {
            return None;
        }
        if let Some(task) = Task::for_cpu_to_move(&model.table.series) {
            return Some(task);
        }
        if model.table.is_in_opening() {
            return opening::task(self.side_choice.as_ref(), model);
        }
        let game = model.table.series.game();
        if (self.wants_tip || self.wants_values) && self.advice.is_none() {
            return Some(Task::Advice(game.clone()));
        }
        match &model.table.given_up {
            Some(GivenUp { record, loser: None }) => {
                Some(Task::FindLoser(Box::new(record.clone())))
            }
            _ => None,
        }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            Message::Key(..) | Message::Click(_) => return self.handle_input(&message, model),
            Message::Named { cursor, input_error } => {
                model.table.cursor = cursor;
                self.input_error = input_error;
                self.mode = Mode::Board;
            }
            Message::BoardChanged if model.table.series.record.is_over() => {
                return Transition::Game;
            }
            Message::BoardChanged => {
                self.refresh_pause_list(model);
                self.reset_for_new_position(model);
            }
            Message::TableChanged => {
                self.refresh_pause_list(model);
                let was_told_to_wait =
                    self.input_error == Some(InputError::Refused(Refusal::FriendIsAway));
                if was_told_to_wait && model.table.opponents_presence() != Presence::Gone {
                    self.input_error = None;
                }
            }
            Message::Suspended if model.table.can_stop_clock() => {
                self.mode = Mode::Paused(pause::list(model));
            }
            Message::Refused(refusal) => self.input_error = Some(InputError::Refused(refusal)),
            Message::Answer(Answer::CpuMove(cpu, Some(square))) => {
                model.request(Request::PlaceForCpu(cpu, square));
            }
            Message::Answer(Answer::Swap2Move(cpu, Some(step))) => match &mut self.side_choice {
                Some(choice) => choice.set_tip(step),
                None => model.request(Request::for_cpu(cpu, step)),
            },
            Message::Answer(Answer::Loser(None)) => model.table.given_up = None,
            Message::Answer(Answer::Loser(loser)) => {
                if let Some(given_up) = &mut model.table.given_up {
                    given_up.loser = loser;
                }
            }
            Message::Answer(Answer::Advice(advice)) => {
                self.advice = Some(advice);
                self.move_cursor_to_tip(model);
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl Playing {
    pub fn new(model: &mut Model) -> Self {
        let mut playing = Self::default();
        playing.reset_for_new_position(model);
        playing
    }

    /// Returns the tip, once it has been requested and computed.
    pub fn tip(&self) -> Option<&Tip> {
        if self.wants_tip { self.best_move() } else { None }
    }

    /// Returns the coach's move, once it has been computed, even if it is not to be shown.
    pub fn best_move(&self) -> Option<&Tip> {
        self.advice.as_ref()?.tip.as_ref()
    }

    /// Returns the squares' values, once they have been requested and computed.
    pub fn values(&self) -> Option<&Values> {
        if self.wants_values { Some(&self.advice.as_ref()?.values) } else { None }
    }

    /// Clears the state that applied only to the previous position. Values stay switched on from
    /// move to move.
    fn reset_for_new_position(&mut self, model: &mut Model) {
        model.progress.glossary.note(self.tip().and_then(|tip| tip.reason.term()));
        self.advice = None;
        self.wants_tip = false;
        self.input_error = None;
        self.side_choice = SideChoice::if_due(model);
        if model.table.is_in_opening() {
            self.wants_values = false;
        }
        if model.table.is_my_turn()
            && let Some(square) =
                cursor::jump_to_open_board(model.table.cursor, model.table.series.game())
        {
            model.table.cursor = square;
        }
    }

    fn handle_input(&mut self, message: &Message, model: &mut Model) -> Transition {
        self.input_error = None;
        if message.action() == Some(Action::Help) {
            return help(model);
        }
        if message.action() == Some(Action::Review)
            && let Some(given_up) = model.table.given_up.take()
        {
            return Transition::analysis(Subject::played(&given_up.record, model));
        }
        match &mut self.mode {
            Mode::Board if message.is_back_or_quit() => return Transition::Leave,
            Mode::Board => self.handle_board_input(message, model),
            Mode::Typing(_) => self.edit_square(message, model),
            Mode::Paused(items) => {
                let chosen = match message.action() {
                    Some(Action::Pause | Action::Back) => Some(Item::Resume),
                    Some(Action::Quit) => Some(Item::Leave),
                    _ => items.update(message),
                };
                if let Some(item) = chosen {
                    return self.choose(item, model);
                }
            }
        }
        Transition::Stay
    }

    fn handle_board_input(&mut self, message: &Message, model: &mut Model) {
        if let Some(choice) = &mut self.side_choice
            && !matches!(message.action(), Some(Action::Undo | Action::Redo | Action::Pause))
        {
            return choice.handle_input(message, model);
        }
        match *message {
            Message::Click(Target::Square(square)) => place(square, model),
            Message::Key(key, Some(Action::Number)) => place_by_number(key, model),
            Message::Key(_, Some(action)) => self.handle_action(action, model),
            // A large board has no numbered squares, so the error says to start with a letter.
            Message::Key(Key::Char(digit @ '0'..='9'), None) if !model.table.is_watching() => {
                if let Err(mistyped) =
                    parse_column(&digit.to_string(), model.table.series.game().rules())
                {
                    self.input_error = Some(InputError::Mistyped(mistyped));
                }
            }
            _ => {}
        }
    }

    fn handle_action(&mut self, action: Action, model: &mut Model) {
        let is_waiting = model.table.opponents_presence() == Presence::Awaited;
        match action {
            Action::Left if is_waiting => model.table.show_other_address(Step::Previous),
            Action::Right if is_waiting => model.table.show_other_address(Step::Next),
            Action::Up | Action::Left | Action::Down | Action::Right => {
                let game = model.table.series.game();
                let in_reach = cursor::squares_in_reach(game);
                model.table.cursor =
                    cursor::moved(model.table.cursor, action, game.rules(), in_reach);
            }
            Action::Place => place(model.table.cursor, model),
            Action::Type => self.mode = Mode::Typing(String::new()),
            Action::Undo => model.request(Request::Propose(Proposal::Undo)),
            Action::Redo => model.request(Request::Redo),
            Action::Tip | Action::Values if model.table.is_in_opening() => {
                self.input_error = Some(InputError::NoAdvice);
            }
            Action::Tip => self.ask_for_tip(model),
            Action::Values => {
                self.wants_values = !self.wants_values;
                model.request(Request::NoteCoaching);
            }
            Action::Pause => self.mode = Mode::Paused(pause::list(model)),
            _ => {}
        }
    }

    fn edit_square(&mut self, message: &Message, model: &mut Model) {
        let Mode::Typing(text) = &mut self.mode else {
            return;
        };
        let Some(typed) = edit_name(text, message, model.table.series.game().rules()) else {
            return;
        };
        self.mode = Mode::Board;
        match typed {
            Typed::Square(square) => place(square, model),
            Typed::Mistyped(mistyped) => self.input_error = Some(InputError::Mistyped(mistyped)),
            Typed::Cancelled => {}
        }
    }

    fn choose(&mut self, item: Item, model: &mut Model) -> Transition {
        match item {
            Item::Resume => {}
            Item::Restart => {
                model.restart();
                return Transition::NewGame;
            }
            Item::OfferDraw => model.request(Request::OfferDraw),
            Item::AcceptDraw => model.request(Request::AcceptDraw),
            Item::ClaimWin => model.request(Request::ClaimWin),
            Item::Resign => model.request(Request::Resign),
            Item::Bell => {
                model.toggle_bell();
                self.refresh_pause_list(model);
                return Transition::Stay;
            }
            Item::Help => return help(model),
            // Unpause first, so that a player who cancels the confirmation returns to the board.
            Item::Leave => {
                self.mode = Mode::Board;
                return Transition::Leave;
            }
        }
        self.mode = Mode::Board;
        Transition::Stay
    }

    fn refresh_pause_list(&mut self, model: &Model) {
        if let Mode::Paused(items) = &mut self.mode {
            pause::refresh(items, model);
        }
    }

    fn ask_for_tip(&mut self, model: &mut Model) {
        if !model.table.is_my_turn() {
            self.input_error = Some(InputError::Refused(Refusal::OutOfTurn));
            return;
        }
        self.wants_tip = true;
        self.move_cursor_to_tip(model);
        model.request(Request::NoteCoaching);
    }

    fn move_cursor_to_tip(&self, model: &mut Model) {
        if let Some(tip) = self.tip() {
            model.table.cursor = tip.square;
        }
    }
}

fn help(model: &Model) -> Transition {
    Transition::Help { keys_of: model.board_context(), rules: model.table.series.game().rules() }
}

fn place(square: Square, model: &mut Model) {
    if cursor::squares_in_reach(model.table.series.game()).contains(&square) {
        model.table.cursor = square;
    }
    model.request(Request::Place(square));
}

fn place_by_number(key: Key, model: &mut Model) {
    if let Some(square) = numbered_square(key, model.table.series.game().rules(), &model.keymap) {
        place(square, model);
    }
}
