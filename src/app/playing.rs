//! The Playing screen: the cursor, placing marks, the coach and the pause.

use tictactoe::{Rules, Square};

use super::Action::*;
use super::state::{Message, State, Transition};
use super::{Action, Choices, Complaint, Context, Invitation, Key, Model, Target, cursor};
use crate::coach::{self, Advice, Answer, Task};
use crate::play::{Presence, Proposal, Refusal, Request};
use crate::text::notation::{read_column, read_square};

/// Room for any spelling of a square, such as `s, 19`.
const LONGEST_TYPED: usize = 8;

#[derive(Debug, Default)]
pub struct Playing {
    pub mode: Mode,
    /// Why the last key was refused.
    pub complaint: Option<Complaint>,
    /// About the position on the board, once it has been asked for and worked out.
    pub advice: Option<Advice>,
    pub wants_tip: bool,
    pub wants_values: bool,
}

#[derive(Debug, Default)]
pub enum Mode {
    #[default]
    Board,
    Typing(String),
    Paused(Choices<Item>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Restart,
    Help,
    Leave,
}

impl State for Playing {
    fn context(&self, model: &Model) -> Context {
        match self.mode {
            _ if model.friend() == Presence::Awaited => Context::Waiting,
            Mode::Board => model.board_context(),
            Mode::Typing(_) => Context::Typing,
            Mode::Paused(_) => Context::Paused,
        }
    }

    fn board(&self, model: &Model) -> Option<Rules> {
        (self.context(model) != Context::Waiting).then(|| model.series.game().rules())
    }

    fn task(&self, model: &Model) -> Option<Task> {
        let lacks_advice = (self.wants_tip || self.wants_values) && self.advice.is_none();
        let game = || model.series.game().clone();
        let cpu_move = model.series.cpu_to_move().map(|level| Task::CpuMove(game(), level));
        let task = cpu_move.or_else(|| lacks_advice.then(|| Task::Advice(game())));
        task.filter(|_| matches!(self.mode, Mode::Board | Mode::Typing(_)))
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let is_over = model.series.record.is_over();
        match message {
            Message::Key(..) | Message::Click(_) => return self.take_input(&message, model),
            Message::Named(square, complaint) => {
                (model.cursor, self.complaint, self.mode) = (square, complaint, Mode::Board);
            }
            Message::BoardChanged if is_over => return Transition::Game,
            Message::BoardChanged => self.look_afresh(model),
            Message::TableChanged if model.friend() != Presence::Gone => {
                self.complaint.take_if(|it| *it == Complaint::Refused(Refusal::FriendIsAway));
            }
            Message::Refused(refusal) => self.complaint = Some(Complaint::Refused(refusal)),
            Message::Answer(Answer::CpuMove(level, Some(square))) => {
                model.request(Request::PlaceForCpu(level, square));
            }
            Message::Answer(Answer::Advice(advice)) => {
                self.advice = Some(advice);
                self.point_at_tip(model);
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl Playing {
    pub(super) fn new(model: &mut Model) -> Self {
        let mut playing = Self::default();
        playing.look_afresh(model);
        playing
    }

    /// The tip, once it has been asked for and worked out.
    pub fn tip(&self) -> Option<&coach::Tip> {
        self.advice.as_ref().filter(|_| self.wants_tip)?.tip.as_ref()
    }

    pub fn values(&self) -> Option<&coach::Values> {
        self.advice.as_ref().filter(|_| self.wants_values).map(|advice| &advice.values)
    }

    fn look_afresh(&mut self, model: &mut Model) {
        (self.advice, self.wants_tip, self.complaint) = (None, false, None);
        let jump = cursor::jump_to_open_board(model.cursor, model.series.game());
        model.cursor = jump.filter(|_| model.is_my_turn()).unwrap_or(model.cursor);
    }

    fn take_input(&mut self, message: &Message, model: &mut Model) -> Transition {
        self.complaint = None;
        let (rules, action) = (model.series.game().rules(), message.action());
        let help = Transition::Help(model.board_context(), rules);
        match &mut self.mode {
            _ if action == Some(Help) => return help,
            Mode::Board => match (message, action) {
                (_, Some(Back | Quit)) => return Transition::Leave,
                (Message::Key(key, _), Some(Number)) => {
                    let mut numbered = model.keymap.keys(Number).iter().zip(rules.squares());
                    let square =
                        numbered.find_map(|(each, square)| (each == key).then_some(square));
                    place(square.unwrap_or(model.cursor), model);
                }
                (_, Some(action)) => self.act(action, model),
                (Message::Key(Key::Char(digit @ '0'..='9'), _), _) if !model.is_watching() => {
                    self.complaint =
                        read_column(&digit.to_string(), rules).err().map(Complaint::Mistyped);
                }
                (&Message::Click(Target::Square(square)), _) => place(square, model),
                _ => {}
            },
            Mode::Typing(text) => match (message, action) {
                (_, Some(Choose)) => {
                    match read_square(text, rules) {
                        Ok(Some(square)) => place(square, model),
                        Ok(None) => {}
                        Err(why) => self.complaint = Some(Complaint::Mistyped(why)),
                    }
                    self.mode = Mode::Board;
                }
                (_, Some(Erase)) => _ = text.pop(),
                (_, Some(Back)) => self.mode = Mode::Board,
                (&Message::Key(Key::Char(c @ ' '..='~'), _), _) if text.len() < LONGEST_TYPED => {
                    text.push(c)
                }
                _ => {}
            },
            Mode::Paused(items) => match (items.update(message), action) {
                (Some(Item::Resume), _) | (_, Some(Pause | Back)) => self.mode = Mode::Board,
                (Some(Item::Restart), _) => {
                    model.restart();
                    return Transition::NewGame;
                }
                (Some(Item::Help), _) => return help,
                (Some(Item::Leave), _) | (_, Some(Quit)) => {
                    self.mode = Mode::Board;
                    return Transition::Leave;
                }
                (None, _) => {}
            },
        }
        Transition::Stay
    }

    fn act(&mut self, action: Action, model: &mut Model) {
        let rules = model.series.game().rules();
        match action {
            Left | Right if model.friend() == Presence::Awaited => {
                if let Some(Invitation { lines, .. }) = model.invitation_mut() {
                    lines.rotate_left(if action == Right { 1 } else { lines.len() - 1 });
                }
            }
            Up | Left | Down | Right => {
                model.cursor = cursor::moved(model.cursor, action, rules);
            }
            Place => place(model.cursor, model),
            Type => self.mode = Mode::Typing(String::new()),
            Undo => model.request(Request::Propose(Proposal::Undo)),
            Redo => model.request(Request::Redo),
            Tip if !model.is_my_turn() => {
                self.complaint = Some(Complaint::Refused(Refusal::OutOfTurn))
            }
            Tip => {
                self.wants_tip = true;
                self.point_at_tip(model);
                model.request(Request::NoteCoaching);
            }
            Values => {
                self.wants_values ^= true;
                model.request(Request::NoteCoaching);
            }
            Pause => {
                let resume = [(Item::Resume, "Resume"), (Item::Restart, "Restart")];
                let others = [(Item::Help, "Controls/Help"), (Item::Leave, model.way_out())];
                let items = Choices::new(&[resume, others].concat());
                self.mode = Mode::Paused(items.only_if(Item::Restart, model.is_alone()));
            }
            _ => {}
        }
    }

    fn point_at_tip(&self, model: &mut Model) {
        model.cursor = self.tip().map_or(model.cursor, |tip| tip.square);
    }
}

fn place(square: Square, model: &mut Model) {
    model.cursor = square;
    model.request(Request::Place(square));
}
