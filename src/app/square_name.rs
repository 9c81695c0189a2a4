//! Typing a square's name on the board, where its letter may be a key with a job of its own.

use tictactoe::Square;

use super::{Action, Complaint, Key, Model};
use crate::text::notation::{read_column, read_square};

/// More digits than this cannot mend a row.
const LONGEST_NAME: usize = 6;

/// A column letter of the board, and the digits since.
#[derive(Debug)]
pub struct SquareName {
    name: String,
    /// Where the cursor was before the letter.
    pub origin: Square,
    /// The letter has done something that cannot be taken back.
    is_spent: bool,
}

impl SquareName {
    /// To be called before the key has its usual effect.
    pub fn begin(key: Key, action: Option<Action>, model: &Model) -> Option<Self> {
        let name = key.as_char()?.to_string();
        read_column(&name, model.series.game().rules()).ok()?;
        let is_spent = match action {
            Some(Action::Redo) => model.situation().can_redo,
            Some(Action::Place | Action::Undo | Action::Tip | Action::Values) => true,
            _ => false,
        };
        Some(Self { name, origin: model.cursor, is_spent })
    }

    pub fn has_digits(&self) -> bool {
        self.name.len() > 1
    }

    pub fn push(&mut self, digit: char) {
        self.name.extend((self.name.len() < LONGEST_NAME).then_some(digit));
    }

    pub fn erase(&mut self) {
        self.name.truncate((self.name.len() - 1).max(1));
    }

    pub fn square(&self, model: &Model) -> Result<Square, Complaint> {
        let square = read_square(&self.name, model.series.game().rules());
        match square.map_err(Complaint::Mistyped)?.unwrap_or(self.origin) {
            square if self.is_spent => Err(Complaint::LetterIsSpent(square)),
            square => Ok(square),
        }
    }
}
