//! Keys as they really arrive: split over packets, glued to an Esc, doubled by a line ending, or
//! typed on another layout.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::app::Key;
use crate::app::keymap::latin_key;

/// How long an Esc is held in case it is the start of an arrow key.
const ESC_HOLD: Duration = Duration::from_millis(100);
/// A sequence or paste that has been silent for this long is not going to end.
const GIVE_UP: Duration = Duration::from_millis(500);
const LONGEST_SEQUENCE: usize = 24;
const PASTE_END: &str = "\x1b[201~";
const LONGEST_PASTE: usize = 64 * 1024;

/// A piece of input, as crossterm parsed it or as a guest sent it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// A letter keeps the case in which it was typed.
    Key(Key),
    Ctrl(char),
    Click(Position),
}

impl Stroke {
    /// AltGr is reported as Ctrl and Alt together.
    pub fn with_ctrl(c: char, has_alt: bool) -> Self {
        let is_sign = has_alt && c != ' ' && !latin_key(c).is_ascii_alphanumeric();
        if is_sign { Self::Key(Key::Char(c)) } else { Self::Ctrl(c) }
    }

    /// A character that arrives by itself.
    pub fn of(c: char) -> Self {
        match c {
            '\x1b' => Self::Key(Key::Esc),
            '\r' => Self::Key(Key::Enter),
            '\t' => Self::Key(Key::Tab),
            '\x7f' => Self::Key(Key::Backspace),
            '\0'..='\x1f' => Self::Ctrl(char::from(c as u8 + b'`')),
            _ => Self::Key(Key::Char(c)),
        }
    }
}

/// What the person meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// `None` if it was too long to keep.
    Paste(Option<String>),
    Key(Key),
    Click(Position),
    Interrupt,
    Suspend,
    Repaint,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Ground,
    AfterReturn,
    AfterEsc,
    /// The Esc has been acted on, but the rest of its sequence may still come, and is not letters.
    AfterLateEsc,
    /// The rest of a sequence that is arriving as ordinary keys.
    Sequence(String),
    /// What has come of it, and whether that is all.
    Paste(String, bool),
    /// A terminal's own message, and whether the Esc that begins its ending has come.
    Skipping(bool),
}

#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    deadline: Option<Instant>,
}

impl Decoder {
    /// When [`expire`](Self::expire) has to be called, if nothing arrives first.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn expire(&mut self, now: Instant) -> Option<Input> {
        self.deadline.take_if(|deadline| *deadline <= now)?;
        let was_esc = matches!(self.state, State::AfterEsc);
        self.state = if was_esc { State::AfterLateEsc } else { State::Ground };
        was_esc.then_some(Input::Key(Key::Esc))
    }

    pub fn feed(&mut self, stroke: Stroke, now: Instant) -> impl Iterator<Item = Input> + use<> {
        let expired = self.expire(now);
        let mut held = None;
        let input = match (std::mem::take(&mut self.state), stroke) {
            (_, Stroke::Ctrl(c)) if latin_key(c) == 'c' => Some(Input::Interrupt),
            (State::Skipping(_), Stroke::Ctrl('g'))
            | (State::Skipping(true), Stroke::Key(Key::Char('\\'))) => None,
            (State::Skipping(_), _) => self.enter(State::Skipping(stroke == Stroke::Key(Key::Esc))),
            (State::Paste(text, is_whole), _) => self.paste(text, is_whole, stroke),
            (State::AfterEsc, Stroke::Key(Key::Char(']' | 'P'))) => {
                self.enter(State::Skipping(false))
            }
            (State::Sequence(text), Stroke::Key(Key::Char(c))) => self.extend(text, c),
            (State::AfterEsc, Stroke::Key(Key::Char('O'))) => {
                self.enter(State::Sequence("O".into()))
            }
            (State::AfterEsc | State::AfterLateEsc, Stroke::Key(Key::Char('['))) => {
                self.enter(State::Sequence("[".into()))
            }
            (State::AfterReturn, Stroke::Ctrl('j')) => None,
            (state, _) => {
                held = matches!(state, State::AfterEsc).then_some(Input::Key(Key::Esc));
                self.begin(stroke)
            }
        };
        self.deadline = match self.state {
            State::Ground | State::AfterReturn | State::AfterLateEsc => None,
            State::AfterEsc => Some(now + ESC_HOLD),
            State::Sequence(_) | State::Paste(..) | State::Skipping(_) => Some(now + GIVE_UP),
        };
        [expired, held, input].into_iter().flatten()
    }

    fn enter(&mut self, state: State) -> Option<Input> {
        self.state = state;
        None
    }

    fn paste(&mut self, mut text: String, mut is_whole: bool, stroke: Stroke) -> Option<Input> {
        text.push(match stroke {
            Stroke::Key(Key::Char(c)) => c,
            Stroke::Key(Key::Esc) => '\x1b',
            Stroke::Key(Key::Enter) | Stroke::Ctrl('j') => '\n',
            _ => ' ',
        });
        if let Some(pasted) = text.strip_suffix(PASTE_END) {
            return Some(Input::Paste(is_whole.then(|| pasted.into())));
        }
        if text.len() > LONGEST_PASTE {
            // Only what may be the start of the ending is still of use.
            let start = text.rfind('\x1b').filter(|start| text.len() - start < PASTE_END.len());
            (text, is_whole) = (text.split_off(start.unwrap_or(text.len())), false);
        }
        self.enter(State::Paste(text, is_whole))
    }

    fn begin(&mut self, stroke: Stroke) -> Option<Input> {
        Some(match stroke {
            Stroke::Key(Key::Esc) => return self.enter(State::AfterEsc),
            Stroke::Key(Key::Enter) => {
                self.state = State::AfterReturn;
                Input::Key(Key::Enter)
            }
            Stroke::Key(Key::Char(c)) => Input::Key(Key::Char(latin_key(c))),
            Stroke::Key(key) => Input::Key(key),
            Stroke::Ctrl(c) if latin_key(c) == 'c' => Input::Interrupt,
            Stroke::Ctrl('j') => Input::Key(Key::Enter),
            Stroke::Ctrl('h') => Input::Key(Key::Backspace),
            Stroke::Ctrl(c) if latin_key(c) == 'z' => Input::Suspend,
            Stroke::Ctrl(c) if latin_key(c) == 'l' => Input::Repaint,
            Stroke::Ctrl(_) => Input::Key(Key::Null),
            Stroke::Click(position) => Input::Click(position),
        })
    }

    fn extend(&mut self, mut text: String, c: char) -> Option<Input> {
        let is_final = match text.as_str() {
            // The Linux console's function keys start with two brackets.
            "[" if c == '[' || c == 'M' => false,
            // An old terminal reports a click in three characters.
            old if old.starts_with("[M") => old.chars().count() == 4,
            _ => ('@'..='~').contains(&c),
        };
        if !is_final {
            text.extend((text.len() < LONGEST_SEQUENCE).then_some(c));
            return self.enter(State::Sequence(text));
        }
        let key = match (text.as_str(), c) {
            ("[200", '~') => return self.enter(State::Paste(String::new(), true)),
            (report, _) if report.starts_with("[<") => {
                return click(&report[2..]).filter(|_| c == 'M');
            }
            (old, _) if old.starts_with("[M") => {
                let from_zero = |c: char| u16::try_from(c).ok()?.checked_sub(33);
                let column = from_zero(old.strip_prefix("[M ")?.chars().next()?)?;
                return Some(Input::Click(Position::new(column, from_zero(c)?)));
            }
            (code, 'u') => return coded_key(code).and_then(|stroke| self.begin(stroke)),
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
        };
        Some(Input::Key(key))
    }
}

/// Reads `button;column;row` from a mouse report.
fn click(report: &str) -> Option<Input> {
    let (column, row) = report.strip_prefix("0;")?.split_once(';')?;
    let from_zero = |text: &str| text.parse::<u16>().ok()?.checked_sub(1);
    Some(Input::Click(Position::new(from_zero(column)?, from_zero(row)?)))
}

/// Reads `[code;modifiers`, which is how some terminals send Ctrl with a letter that is not Latin.
fn coded_key(report: &str) -> Option<Stroke> {
    let (code, modifiers) = report.strip_prefix('[')?.split_once(';')?;
    let (c, held) =
        (char::from_u32(code.parse().ok()?)?, modifiers.parse::<u8>().ok()?.checked_sub(1)?);
    let (has_alt, has_ctrl) = (held & 2 != 0, held & 4 != 0);
    Some(if has_ctrl { Stroke::with_ctrl(c, has_alt) } else { Stroke::of(c) })
}
