//! The escape sequences that terminals send for special keys, clicks and pastes.
//!
//! A sequence is given here in two parts: its `body`, which is all that has come after the Esc, and
//! the character that has come next. The Up key, `Esc [ A`, has the body `[` and ends with `A`.

use ratatui::layout::Position;

use crate::app::{Key, Step};
use crate::tui::RawInput;

/// A modern mouse report goes on with `button;column;row`, and ends with `M` for a press.
const MOUSE_REPORT: &str = "[<";
/// An old mouse report goes on with one character each for the button, the column and the row.
const OLD_MOUSE_REPORT: &str = "[M";
/// In an old report, this character stands for the first column or row.
const OLD_ORIGIN: u16 = b'!' as u16;

/// In an old report, this character stands for button 0.
const OLD_FIRST_BUTTON: u16 = b' ' as u16;

const LEFT_BUTTON: u16 = 0;
const WHEEL_UP: u16 = 64;
const WHEEL_DOWN: u16 = 65;

/// The bits that say which modifiers were held with a coded key.
const ALT: u8 = 2;
const CTRL: u8 = 4;

/// What a whole sequence stands for.
pub enum Sequence {
    RawInput(RawInput),
    /// A key that has no character, such as an arrow.
    SpecialKey(Key),
    StartOfPaste,
    /// A report that the game has no use for, such as that of a button's release.
    Ignored,
}

/// Whether `next` is the last character of a sequence.
pub fn is_last(body: &str, next: char) -> bool {
    if let Some(report) = body.strip_prefix(OLD_MOUSE_REPORT) {
        return report.chars().count() == 2;
    }
    // The Linux console's function keys start with two brackets.
    let is_still_the_start = body == "[" && matches!(next, '[' | 'M');
    !is_still_the_start && ('@'..='~').contains(&next)
}

pub fn parse(body: &str, last: char) -> Sequence {
    let raw_input = if let Some(report) = body.strip_prefix(MOUSE_REPORT) {
        mouse_report(report, last)
    } else if let Some(report) = body.strip_prefix(OLD_MOUSE_REPORT) {
        old_mouse_report(report, last)
    } else if last == 'u' {
        coded_key(body)
    } else if body == "[200" && last == '~' {
        return Sequence::StartOfPaste;
    } else {
        return Sequence::SpecialKey(special_key(body, last));
    };
    raw_input.map_or(Sequence::Ignored, Sequence::RawInput)
}

fn special_key(body: &str, last: char) -> Key {
    match (body, last) {
        ("[[", 'A') | ("[11", '~') | ("O" | "[", 'P') => Key::F(1),
        ("[[", _) => Key::Null,
        (_, 'A') => Key::Up,
        (_, 'B') => Key::Down,
        (_, 'C') => Key::Right,
        (_, 'D') => Key::Left,
        (_, 'H') | ("[1" | "[7", '~') => Key::Home,
        (_, 'F') | ("[4" | "[8", '~') => Key::End,
        ("[5", '~') => Key::PageUp,
        ("[6", '~') => Key::PageDown,
        ("[", 'Z') => Key::BackTab,
        ("O", 'M') => Key::Enter,
        _ => Key::Null,
    }
}

/// Parses the press of a button. Columns and rows count from 1.
fn mouse_report(report: &str, last: char) -> Option<RawInput> {
    if last != 'M' {
        return None;
    }
    let (button, place) = report.split_once(';')?;
    let (column, row) = place.split_once(';')?;
    let x = column.parse::<u16>().ok()?.checked_sub(1)?;
    let y = row.parse::<u16>().ok()?.checked_sub(1)?;
    button_press(button.parse().ok()?, Position::new(x, y))
}

/// Parses an old terminal's press of a button.
fn old_mouse_report(report: &str, row: char) -> Option<RawInput> {
    let mut characters = report.chars();
    let button = u16::try_from(characters.next()?).ok()?.checked_sub(OLD_FIRST_BUTTON)?;
    let x = u16::try_from(characters.next()?).ok()?.checked_sub(OLD_ORIGIN)?;
    let y = u16::try_from(row).ok()?.checked_sub(OLD_ORIGIN)?;
    button_press(button, Position::new(x, y))
}

fn button_press(button: u16, position: Position) -> Option<RawInput> {
    match button {
        LEFT_BUTTON => Some(RawInput::Click(position)),
        WHEEL_UP => Some(RawInput::Wheel(Step::Previous)),
        WHEEL_DOWN => Some(RawInput::Wheel(Step::Next)),
        _ => None,
    }
}

/// Parses `[code;modifiers`, which is how some terminals send Ctrl with a letter that is not Latin.
fn coded_key(body: &str) -> Option<RawInput> {
    let (code, modifiers) = body.strip_prefix('[')?.split_once(';')?;
    let character = char::from_u32(code.parse().ok()?)?;
    // The terminal adds 1 to the bits.
    let held = modifiers.parse::<u8>().ok()?.checked_sub(1)?;
    if held & CTRL == 0 {
        return Some(RawInput::of(character));
    }
    Some(RawInput::with_ctrl(character, held & ALT != 0))
}
