//! Decodes raw input into keys, clicks and pastes.
//!
//! Keys do not always arrive whole. Over a slow link an arrow's escape sequence may be split
//! between packets, Enter may come as a return and a line feed, and a letter may be from another
//! layout.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::sequence::{self, Sequence};
use crate::app::input::keymap::latin_key;
use crate::app::{Key, Paste, Step};
use crate::tui::RawInput;

/// An Esc is held back for this long, in case it is the start of a sequence.
const ESC_TIMEOUT: Duration = Duration::from_millis(100);
/// A sequence or a paste that has been silent for this long is not going to end.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
const LONGEST_SEQUENCE: usize = 24;
const LONGEST_PASTE: usize = 64 * 1024;
const END_OF_PASTE: &str = "\x1b[201~";

const ESC: RawInput = RawInput::Key(Key::Esc);
const BELL: RawInput = RawInput::Ctrl('g');
const BACKSPACE: RawInput = RawInput::Ctrl('h');
const LINE_FEED: RawInput = RawInput::Ctrl('j');

/// One decoded input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Position),
    Wheel(Step),
    Paste(Paste),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-L.
    Repaint,
}

/// What the decoder is in the middle of.
#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    /// A line feed that comes next belongs to the same Enter.
    AfterReturn,
    /// An Esc is being held back.
    AfterEsc,
    /// An Esc has been passed on, but the rest of its sequence may still come.
    AfterLateEsc,
    /// This much of a sequence has come after its Esc.
    InSequence(String),
    InPaste {
        text: String,
        is_too_long: bool,
    },
    /// The terminal is sending a message of its own, which ends with a bell or with `Esc \`.
    InMessage {
        is_after_esc: bool,
    },
}

#[derive(Debug, Default)]
pub struct Decoder {
    /// Whether a name is being typed, so that a letter is not turned into its key's Latin one.
    pub keeps_letters: bool,
    state: State,
    deadline: Option<Instant>,
    /// The inputs that the current call has found so far.
    inputs: Vec<Input>,
}

impl Decoder {
    /// Returns when [`expire`](Self::expire) has to be called, if no input arrives first.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Gives up waiting if the deadline has passed, and returns the Esc if one was being held.
    pub fn expire(&mut self, now: Instant) -> Option<Input> {
        if self.deadline? > now {
            return None;
        }
        self.deadline = None;
        if matches!(self.state, State::AfterEsc) {
            self.state = State::AfterLateEsc;
            return Some(Input::Key(Key::Esc));
        }
        self.state = State::Idle;
        None
    }

    /// Takes one piece of raw input, and returns the inputs that it completes.
    pub fn feed(&mut self, raw_input: RawInput, now: Instant) -> Vec<Input> {
        let late_esc = self.expire(now);
        self.inputs.extend(late_esc);

        let state = mem::take(&mut self.state);
        self.state = self.next_state(state, raw_input);
        self.restart_timeout(now);
        mem::take(&mut self.inputs)
    }

    /// Restarts the timeout for the rest of a sequence, as if its latest character had come `now`.
    pub fn restart_timeout(&mut self, now: Instant) {
        self.deadline = match self.state {
            State::Idle | State::AfterReturn | State::AfterLateEsc => None,
            State::AfterEsc => Some(now + ESC_TIMEOUT),
            State::InSequence(_) | State::InPaste { .. } | State::InMessage { .. } => {
                Some(now + SEQUENCE_TIMEOUT)
            }
        };
    }

    fn next_state(&mut self, state: State, raw_input: RawInput) -> State {
        // Ctrl-C works in the middle of anything.
        if raw_input.is_ctrl('c') {
            return self.begin(raw_input);
        }
        let character = match raw_input {
            RawInput::Key(Key::Char(character)) => Some(character),
            _ => None,
        };
        match (state, character) {
            (State::InMessage { is_after_esc: true }, Some('\\')) => State::Idle,
            (State::InMessage { .. }, _) if raw_input == BELL => State::Idle,
            (State::InMessage { .. }, _) => State::InMessage { is_after_esc: raw_input == ESC },
            (State::InPaste { text, is_too_long }, _) => {
                self.add_to_paste(text, is_too_long, raw_input)
            }
            (State::InSequence(body), Some(next)) => self.add_to_sequence(body, next),
            (State::AfterEsc, Some(']' | 'P')) => State::InMessage { is_after_esc: false },
            (State::AfterEsc, Some('O')) => State::InSequence("O".into()),
            (State::AfterEsc | State::AfterLateEsc, Some('[')) => State::InSequence("[".into()),
            (State::AfterEsc, _) => {
                self.inputs.push(Input::Key(Key::Esc));
                self.begin(raw_input)
            }
            (State::AfterReturn, _) if raw_input == LINE_FEED => State::Idle,
            _ => self.begin(raw_input),
        }
    }

    /// Handles raw input that continues no earlier sequence.
    fn begin(&mut self, raw_input: RawInput) -> State {
        let input = match raw_input {
            ESC => return State::AfterEsc,
            LINE_FEED => Input::Key(Key::Enter),
            BACKSPACE => Input::Key(Key::Backspace),
            RawInput::Key(Key::Char(character)) if !self.keeps_letters => {
                Input::Key(Key::Char(latin_key(character)))
            }
            RawInput::Key(key) => Input::Key(key),
            RawInput::Ctrl(character) => match latin_key(character) {
                'c' => Input::Interrupt,
                'z' => Input::Suspend,
                'l' => Input::Repaint,
                _ => Input::Key(Key::Null),
            },
            RawInput::Click(position) => Input::Click(position),
            RawInput::Wheel(step) => Input::Wheel(step),
        };
        self.inputs.push(input);
        if raw_input == RawInput::Key(Key::Enter) { State::AfterReturn } else { State::Idle }
    }

    fn add_to_sequence(&mut self, mut body: String, next: char) -> State {
        if !sequence::is_last(&body, next) {
            if body.len() < LONGEST_SEQUENCE {
                body.push(next);
            }
            return State::InSequence(body);
        }
        match sequence::parse(&body, next) {
            Sequence::RawInput(raw_input) => self.begin(raw_input),
            Sequence::SpecialKey(key) => {
                self.inputs.push(Input::Key(key));
                State::Idle
            }
            Sequence::StartOfPaste => State::InPaste { text: String::new(), is_too_long: false },
            Sequence::Ignored => State::Idle,
        }
    }

    fn add_to_paste(&mut self, mut text: String, is_too_long: bool, raw_input: RawInput) -> State {
        text.push(match raw_input {
            RawInput::Key(Key::Char(character)) => character,
            ESC => '\x1b',
            RawInput::Key(Key::Enter) | LINE_FEED => '\n',
            _ => ' ',
        });
        if let Some(pasted) = text.strip_suffix(END_OF_PASTE) {
            let paste = if is_too_long { Paste::TooLong } else { Paste::Text(pasted.into()) };
            self.inputs.push(Input::Paste(paste));
            return State::Idle;
        }
        if text.len() > LONGEST_PASTE {
            return State::InPaste { text: unfinished_ending(&text).into(), is_too_long: true };
        }
        State::InPaste { text, is_too_long }
    }
}

/// Returns the tail of `text` that may be the start of the sequence that ends a paste.
fn unfinished_ending(text: &str) -> &str {
    match text.rfind('\x1b') {
        Some(start) if text.len() - start < END_OF_PASTE.len() => &text[start..],
        _ => "",
    }
}
