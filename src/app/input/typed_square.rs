//! The two ways to give a square by its own keys: its name after the key for typing, and its
//! number.

use tictactoe::{Rules, Square};

use super::keymap::Keymap;
use crate::app::screens::state::Message;
use crate::app::{Action, Key};
use crate::text::notation::{Mistyped, parse_square};

/// The longest text that can be typed. Any spelling of a square fits, such as `s, 19`.
const MAX_TYPED_LEN: usize = 8;

/// How the typing of a name has ended.
pub enum Typed {
    Square(Square),
    Mistyped(Mistyped),
    Cancelled,
}

/// Applies a key to the name that is being typed. Returns `None` while the typing goes on.
pub fn edit_name(text: &mut String, message: &Message, rules: Rules) -> Option<Typed> {
    match *message {
        Message::Key(_, Some(Action::Choose)) => {
            return Some(match parse_square(text, rules) {
                Ok(Some(square)) => Typed::Square(square),
                Ok(None) => Typed::Cancelled,
                Err(mistyped) => Typed::Mistyped(mistyped),
            });
        }
        Message::Key(_, Some(Action::Back)) => return Some(Typed::Cancelled),
        Message::Key(_, Some(Action::Erase)) => _ = text.pop(),
        Message::Key(Key::Char(typed @ ' '..='~'), _) if text.len() < MAX_TYPED_LEN => {
            text.push(typed);
        }
        _ => {}
    }
    None
}

/// Returns the square of a digit. The keys of [`Action::Number`] are in the order of the squares.
pub fn numbered_square(key: Key, rules: Rules, keymap: &Keymap) -> Option<Square> {
    let index = keymap.keys(Action::Number).iter().position(|&digit| digit == key)?;
    rules.squares().nth(index)
}
