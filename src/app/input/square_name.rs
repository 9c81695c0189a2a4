//! Parses a square's name as it is typed on the board, such as `c3`.
//!
//! The letter may also be bound to an action: A moves the cursor, and Q leaves. The action runs at
//! once. If a digit follows, the action is undone and the two keys are parsed as a name.

use std::time::{Duration, Instant};

use tictactoe::{Rules, Square};

use crate::app::screens::state::State;
use crate::app::{Action, Context, InputError, Key, Model, Screen};
use crate::play::Presence;
use crate::text::notation::{parse_column, parse_square};

/// Digits beyond this length are dropped, because by then the row is off every board.
const MAX_NAME_LEN: usize = 6;
/// A and then Space is also how people play, so a digit has to follow within this time to make the
/// three keys a name.
const SEPARATOR_TIMEOUT: Duration = Duration::from_millis(1500);

/// Sees each key before the screen does.
#[derive(Debug, Default)]
pub struct SquareNameParser {
    name: Option<SquareName>,
}

/// What a key means, given the keys before it.
pub enum KeyMeaning {
    /// The key runs its usual action.
    Key,
    /// The key is part of a name, and there is nothing to show yet.
    Nothing,
    /// The cursor goes to the named square or, on an error, back to where it was.
    Name { cursor: Square, input_error: Option<InputError> },
    /// The key places a mark on the square that was named.
    PlaceOn(Square),
}

/// A board on which a square can be named, as it is when the name begins.
#[derive(Debug, Clone, Copy)]
pub struct NamedBoard {
    kind: BoardKind,
    rules: Rules,
    cursor: Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum BoardKind {
    Table,
    /// The analysis board can undo each of its own actions.
    Analysis,
}

impl NamedBoard {
    /// Returns the board of a screen, if the player can place a mark on it.
    pub fn on(screen: &Screen, model: &Model) -> Option<Self> {
        let table = &model.table;
        // There is no way back to a table that the other player has left.
        let can_play = !table.is_watching() && table.opponents_presence() != Presence::Left;
        match (screen, screen.context(model)) {
            (Screen::Analysis(board), Context::Analysis | Context::SettingUp) => {
                Some(Self { kind: BoardKind::Analysis, rules: board.rules(), cursor: board.cursor })
            }
            (_, Context::Board | Context::Paused | Context::Puzzle) if can_play => {
                let rules = table.series.game().rules();
                Some(Self { kind: BoardKind::Table, rules, cursor: table.cursor })
            }
            _ => None,
        }
    }

    /// Whether an action cannot be undone if its key turns out to be part of a name.
    fn is_irreversible(self, action: Option<Action>, model: &Model) -> bool {
        match (self.kind, action) {
            (_, Some(Action::Place)) => true,
            (BoardKind::Table, Some(Action::Redo)) => model.situation().can_redo,
            (BoardKind::Table, Some(Action::Undo | Action::Tip | Action::Values)) => true,
            (BoardKind::Table, Some(Action::Quit)) => model.table.is_from_analysis(),
            (BoardKind::Analysis, Some(Action::PlayOn)) => true,
            _ => false,
        }
    }
}

/// A column's letter, and the digits that have followed it.
#[derive(Debug)]
struct SquareName {
    text: String,
    board: NamedBoard,
    is_letter_bound: bool,
    /// Whether one of the keys has run an action that cannot be undone.
    had_irreversible_action: bool,
    /// When a separator, such as the space in `c 3`, was typed.
    separated_at: Option<Instant>,
}

impl SquareNameParser {
    pub fn reset(&mut self) {
        self.name = None;
    }

    pub fn parse_key(
        &mut self,
        key: Key,
        action: Option<Action>,
        board: Option<NamedBoard>,
        model: &Model,
    ) -> KeyMeaning {
        if self.name.as_ref().is_some_and(|name| name.has_expired(model)) {
            self.reset();
        }
        if let Some(name) = &mut self.name
            && let Some(meaning) = name.extend(key, action, board, model)
        {
            return meaning;
        }

        // The key is no part of the old name, and may begin a new one.
        let finished = self.name.take();
        self.name = board.and_then(|board| SquareName::begin(key, action, board, model));
        // Closing the analysis board could not be undone, so there Q is only a column's letter.
        let names_on_analysis =
            self.name.as_ref().is_some_and(|name| name.board.kind == BoardKind::Analysis);
        if names_on_analysis && action == Some(Action::Quit) {
            return KeyMeaning::Nothing;
        }
        match finished {
            Some(name) if name.has_digits() && action == Some(Action::Place) => name.placed(),
            _ => KeyMeaning::Key,
        }
    }
}

impl SquareName {
    /// Begins a name, if the key is the letter of a column.
    fn begin(key: Key, action: Option<Action>, board: NamedBoard, model: &Model) -> Option<Self> {
        let text = key.as_char()?.to_string();
        parse_column(&text, board.rules).ok()?;
        Some(Self {
            text,
            board,
            is_letter_bound: action.is_some(),
            had_irreversible_action: board.is_irreversible(action, model),
            separated_at: None,
        })
    }

    /// Consumes the next key, and returns `None` if it is no part of the name.
    fn extend(
        &mut self,
        key: Key,
        action: Option<Action>,
        board_now: Option<NamedBoard>,
        model: &Model,
    ) -> Option<KeyMeaning> {
        if self.has_digits() && model.keymap.keys(Action::Erase).contains(&key) {
            self.text.pop();
            return Some(self.meaning());
        }

        let typed = key.as_char()?;
        if typed.is_ascii_digit() {
            self.text.push(typed);
            self.text.truncate(MAX_NAME_LEN);
            Some(self.meaning())
        } else if matches!(action, Some(Action::StepBack | Action::StepForward)) {
            None
        } else if action.is_none() && !typed.is_alphabetic() {
            // The symbol is skipped, so that the 3 of `c-3` cannot place a mark by itself.
            Some(KeyMeaning::Nothing)
        } else if self.can_be_separated_by(typed) {
            Some(self.separate(action, board_now, model))
        } else {
            None
        }
    }

    /// Consumes a separator that is bound to an action. The action runs only if the letter ran one
    /// too, because then the player may be playing, and not typing.
    fn separate(
        &mut self,
        action: Option<Action>,
        board_now: Option<NamedBoard>,
        model: &Model,
    ) -> KeyMeaning {
        self.separated_at = Some(model.now);
        if !self.is_letter_bound {
            return KeyMeaning::Nothing;
        }
        if self.board.is_irreversible(action, model) {
            self.had_irreversible_action = true;
            self.board = board_now.unwrap_or(self.board);
        }
        KeyMeaning::Key
    }

    fn has_digits(&self) -> bool {
        self.text.len() > 1
    }

    fn can_be_separated_by(&self, sign: char) -> bool {
        let is_a_bare_letter = !self.has_digits() && self.separated_at.is_none();
        is_a_bare_letter && format!("{}{sign}1", self.text).parse::<Square>().is_ok()
    }

    /// Whether the keys so far have turned out to be commands and not a name, or the game has
    /// ended.
    fn has_expired(&self, model: &Model) -> bool {
        let is_late = self.separated_at.is_some_and(|at| model.now > at + SEPARATOR_TIMEOUT);
        let was_play = self.is_letter_bound && !self.has_digits() && is_late;
        was_play || (self.board.kind == BoardKind::Table && model.table.series.record.is_over())
    }

    fn meaning(&self) -> KeyMeaning {
        let input_error = match parse_square(&self.text, self.board.rules) {
            Ok(Some(square)) if self.had_irreversible_action => {
                Some(InputError::LetterWasCommand(square))
            }
            Ok(Some(square)) => return KeyMeaning::Name { cursor: square, input_error: None },
            Err(mistyped) if self.has_digits() => Some(InputError::Mistyped(mistyped)),
            _ => None,
        };
        KeyMeaning::Name { cursor: self.board.cursor, input_error }
    }

    /// Returns what a key that places a mark means after this name. After a rejected name, it
    /// places nothing, because the mark would land on a square that nobody asked for.
    fn placed(&self) -> KeyMeaning {
        match self.meaning() {
            KeyMeaning::Name { cursor, input_error: None } => KeyMeaning::PlaceOn(cursor),
            refused => refused,
        }
    }
}
