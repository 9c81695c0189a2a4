//! Typing a square's name on the board, where its letter may be a key with a job of its own.

use std::time::{Duration, Instant};

use tictactoe::Square;

use super::{Action, Complaint, Context, Key, Model};
use crate::play::Presence;
use crate::text::notation::{read_column, read_square};

/// Digits beyond this length are dropped; by then the row is off every board.
const LONGEST_NAME: usize = 6;
/// A and Space are also how people play, so only a digit that follows this soon is part of a name.
const AFTER_A_SEPARATOR: Duration = Duration::from_millis(1500);

/// Sees each key before the screen does.
#[derive(Debug, Default)]
pub struct NameReader(Option<SquareName>);

/// What a key comes to.
pub enum Reading {
    /// It does its usual job.
    Key,
    /// It is part of a name, and there is nothing to show yet.
    Nothing,
    /// The cursor goes to the named square or, with a complaint, back to where it was.
    Name(Square, Option<Complaint>),
    /// It places a mark on the named square.
    NameThenKey(Square),
}

/// A column letter of the board, and the digits since.
#[derive(Debug)]
struct SquareName {
    text: String,
    /// Where the cursor was before the letter.
    origin: Square,
    letter_has_a_job: bool,
    /// Its keys have done something that cannot be taken back.
    is_spent: bool,
    separated_at: Option<Instant>,
}

impl NameReader {
    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn read(&mut self, key: Key, context: Context, model: &Model) -> Reading {
        let action = model.keymap.action(key, context, model.situation());
        self.0.take_if(|name| name.has_lapsed(model));
        if let Some(reading) = self.0.as_mut().and_then(|name| name.extend(key, action, model)) {
            return reading;
        }
        match std::mem::replace(&mut self.0, SquareName::begin(key, action, context, model)) {
            // After a name that will not do, a mark would land on a square that nobody asked for.
            Some(name) if name.has_digits() && action == Some(Action::Place) => {
                match name.reading(model) {
                    Reading::Name(square, None) => Reading::NameThenKey(square),
                    refused => refused,
                }
            }
            _ => Reading::Key,
        }
    }
}

impl SquareName {
    fn begin(key: Key, action: Option<Action>, context: Context, model: &Model) -> Option<Self> {
        let text = key.as_char()?.to_string();
        read_column(&text, model.series.game().rules()).ok()?;
        let is_on_board = match context {
            // There is no way back to a puzzle, or to a table that the other has left.
            Context::Puzzle => action != Some(Action::Quit),
            _ if model.friend() == Presence::Left => false,
            Context::Board | Context::Paused => !model.is_watching(),
            _ => false,
        };
        is_on_board.then(|| Self {
            text,
            origin: model.cursor,
            letter_has_a_job: action.is_some(),
            is_spent: is_for_good(action, model),
            separated_at: None,
        })
    }

    /// `None` if the key is no part of the name.
    fn extend(&mut self, key: Key, action: Option<Action>, model: &Model) -> Option<Reading> {
        if self.has_digits() && model.keymap.keys(Action::Erase).contains(&key) {
            self.text.pop();
            return Some(self.reading(model));
        }
        match key.as_char()? {
            digit @ '0'..='9' => {
                self.text.extend((self.text.len() < LONGEST_NAME).then_some(digit));
                Some(self.reading(model))
            }
            // So that the 3 of `c-3` cannot place a mark by itself.
            sign if action.is_none() && !sign.is_alphabetic() => Some(Reading::Nothing),
            sign if self.can_be_separated_by(sign) => {
                self.separated_at = Some(model.now);
                if !self.letter_has_a_job {
                    return Some(Reading::Nothing);
                }
                if is_for_good(action, model) {
                    (self.is_spent, self.origin) = (true, model.cursor);
                }
                Some(Reading::Key)
            }
            _ => None,
        }
    }

    fn has_digits(&self) -> bool {
        self.text.len() > 1
    }

    fn can_be_separated_by(&self, sign: char) -> bool {
        let is_bare = !self.has_digits() && self.separated_at.is_none();
        is_bare && format!("{}{sign}1", self.text).parse::<Square>().is_ok()
    }

    fn has_lapsed(&self, model: &Model) -> bool {
        let is_late = self.separated_at.is_some_and(|then| model.now > then + AFTER_A_SEPARATOR);
        let was_play = self.letter_has_a_job && !self.has_digits() && is_late;
        was_play || model.series.record.is_over()
    }

    fn reading(&self, model: &Model) -> Reading {
        let complaint = match read_square(&self.text, model.series.game().rules()) {
            Ok(Some(square)) if self.is_spent => Some(Complaint::LetterIsSpent(square)),
            Ok(Some(square)) => return Reading::Name(square, None),
            Err(why) if self.has_digits() => Some(Complaint::Mistyped(why)),
            _ => None,
        };
        Reading::Name(self.origin, complaint)
    }
}

/// Whether an action cannot be taken back when a digit follows.
fn is_for_good(action: Option<Action>, model: &Model) -> bool {
    match action {
        Some(Action::Redo) => model.situation().can_redo,
        Some(Action::Place | Action::Undo | Action::Tip | Action::Values) => true,
        _ => false,
    }
}
