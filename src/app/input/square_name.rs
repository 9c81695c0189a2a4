//! Reads a square's name as it is typed on the board, such as `c3`.
//!
//! The letter may be a key with a job of its own: A moves the cursor, and Q leaves. The key does its
//! job at once. If a digit follows, the job is taken back and the two are read as a name.

use std::time::{Duration, Instant};

use tictactoe::{Rules, Square};

use crate::app::{Action, Context, InputError, Key, Model};
use crate::play::Presence;
use crate::text::notation::{read_column, read_square};

/// Digits beyond this length are dropped, because by then the row is off every board.
const LONGEST_NAME: usize = 6;
/// A and then Space is also how people play, so a digit has to follow within this time to make the
/// three keys a name.
const TIME_AFTER_A_SEPARATOR: Duration = Duration::from_millis(1500);

/// Sees each key before the screen does.
#[derive(Debug, Default)]
pub struct NameReader {
    name: Option<SquareName>,
}

/// What a key means, given the keys before it.
pub enum Meaning {
    /// The key does its usual job.
    Key,
    /// The key is part of a name, and there is nothing to show yet.
    Nothing,
    /// The cursor goes to the named square or, with a complaint, back to where it was.
    Name { cursor: Square, input_error: Option<InputError> },
    /// The key places a mark on the square that was named.
    PlaceOn(Square),
}

/// A column's letter, and the digits that have followed it.
#[derive(Debug)]
struct SquareName {
    text: String,
    rules: Rules,
    /// Where the cursor was before the letter.
    origin: Square,
    letter_has_a_job: bool,
    /// Whether one of the keys has done something that cannot be taken back.
    is_spent: bool,
    /// When a separator, such as the space in `c 3`, was typed.
    separated_at: Option<Instant>,
}

impl NameReader {
    pub fn forget(&mut self) {
        self.name = None;
    }

    pub fn read(&mut self, key: Key, context: Context, model: &Model) -> Meaning {
        let action = model.keymap.action(key, context, model.situation());
        if self.name.as_ref().is_some_and(|name| name.has_lapsed(model)) {
            self.forget();
        }
        if let Some(name) = &mut self.name
            && let Some(meaning) = name.extend(key, action, model)
        {
            return meaning;
        }

        // The key is no part of the old name, and may begin a new one.
        let finished = self.name.take();
        self.name = SquareName::begin(key, action, context, model);
        match finished {
            Some(name) if name.has_digits() && action == Some(Action::Place) => name.placed(),
            _ => Meaning::Key,
        }
    }
}

impl SquareName {
    /// Begins a name, if the key is the letter of a column on a board that the player can play on.
    fn begin(key: Key, action: Option<Action>, context: Context, model: &Model) -> Option<Self> {
        let text = key.as_char()?.to_string();
        let rules = model.table.series.game().rules();
        let is_on_board = matches!(context, Context::Board | Context::Paused | Context::Puzzle);
        // There is no way back to a table that the other player has left.
        let can_play =
            !model.table.is_watching() && model.table.opponents_presence() != Presence::Left;
        if !is_on_board || !can_play || read_column(&text, rules).is_err() {
            return None;
        }

        Some(Self {
            text,
            rules,
            origin: model.table.cursor,
            letter_has_a_job: action.is_some(),
            is_spent: cannot_be_taken_back(action, model),
            separated_at: None,
        })
    }

    /// Takes the next key, and returns `None` if it is no part of the name.
    fn extend(&mut self, key: Key, action: Option<Action>, model: &Model) -> Option<Meaning> {
        if self.has_digits() && model.keymap.keys(Action::Erase).contains(&key) {
            self.text.pop();
            return Some(self.meaning());
        }

        let typed = key.as_char()?;
        if typed.is_ascii_digit() {
            self.text.push(typed);
            self.text.truncate(LONGEST_NAME);
            Some(self.meaning())
        } else if action.is_none() && !typed.is_alphabetic() {
            // The sign is passed over, so that the 3 of `c-3` cannot place a mark by itself.
            Some(Meaning::Nothing)
        } else if self.can_be_separated_by(typed) {
            Some(self.separate(action, model))
        } else {
            None
        }
    }

    /// Takes a separator that has a job of its own. It does that job only if the letter did one too,
    /// because then the player may be playing, and not typing.
    fn separate(&mut self, action: Option<Action>, model: &Model) -> Meaning {
        self.separated_at = Some(model.now);
        if !self.letter_has_a_job {
            return Meaning::Nothing;
        }
        if cannot_be_taken_back(action, model) {
            self.is_spent = true;
            self.origin = model.table.cursor;
        }
        Meaning::Key
    }

    fn has_digits(&self) -> bool {
        self.text.len() > 1
    }

    fn can_be_separated_by(&self, sign: char) -> bool {
        let is_a_bare_letter = !self.has_digits() && self.separated_at.is_none();
        is_a_bare_letter && format!("{}{sign}1", self.text).parse::<Square>().is_ok()
    }

    /// Whether the keys so far have turned out to be play, or the game has ended.
    fn has_lapsed(&self, model: &Model) -> bool {
        let is_late = self.separated_at.is_some_and(|at| model.now > at + TIME_AFTER_A_SEPARATOR);
        let was_play = self.letter_has_a_job && !self.has_digits() && is_late;
        was_play || model.table.series.record.is_over()
    }

    fn meaning(&self) -> Meaning {
        let input_error = match read_square(&self.text, self.rules) {
            Ok(Some(square)) if self.is_spent => Some(InputError::LetterIsSpent(square)),
            Ok(Some(square)) => return Meaning::Name { cursor: square, input_error: None },
            Err(mistyped) if self.has_digits() => Some(InputError::Mistyped(mistyped)),
            _ => None,
        };
        Meaning::Name { cursor: self.origin, input_error }
    }

    /// Returns what a key that places a mark means after this name. After a name that will not do,
    /// it places nothing, because the mark would land on a square that nobody asked for.
    fn placed(&self) -> Meaning {
        match self.meaning() {
            Meaning::Name { cursor, input_error: None } => Meaning::PlaceOn(cursor),
            refused => refused,
        }
    }
}

fn cannot_be_taken_back(action: Option<Action>, model: &Model) -> bool {
    match action {
        Some(Action::Redo) => model.situation().can_redo,
        Some(Action::Place | Action::Undo | Action::Tip | Action::Values) => true,
        _ => false,
    }
}
