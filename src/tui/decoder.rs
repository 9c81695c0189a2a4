//! Keys as they really arrive: split over packets, glued to an Esc, doubled by a line ending, or
//! typed on another layout.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::app::Key;

/// How long an Esc is held in case it is the start of an arrow key.
const ESC_HOLD: Duration = Duration::from_millis(100);
/// A sequence or paste that has been silent for this long is not going to end.
pub const GIVE_UP: Duration = Duration::from_millis(500);
const LONGEST_SEQUENCE: usize = 24;

/// What a byte parser made of the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// With its case as typed.
    Key(Key),
    Ctrl(char),
    Click(Position),
}

impl Stroke {
    /// An Esc and a key in one packet are parsed as that key with Alt. This gives the Esc back.
    /// An arrow key with Alt has a sequence of its own, so there it was really held.
    pub fn glued_esc(self, has_alt: bool) -> Option<Self> {
        let is_one_character = matches!(
            self,
            Self::Ctrl(_) | Self::Key(Key::Char(_) | Key::Enter | Key::Tab | Key::Backspace)
        );
        (has_alt && is_one_character).then_some(Self::Key(Key::Esc))
    }
}

/// What the person meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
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
    /// The rest of a sequence whose Esc came alone, and so is arriving as ordinary keys.
    Sequence(String),
    /// A paste whose opening bracket was split in that way.
    Paste,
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
            (_, Stroke::Ctrl('c' | 'C')) => Some(Input::Interrupt),
            (State::Paste, _) => self.enter(State::Paste),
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
            State::Sequence(_) | State::Paste => Some(now + GIVE_UP),
        };
        [expired, held, input].into_iter().flatten()
    }

    fn enter(&mut self, state: State) -> Option<Input> {
        self.state = state;
        None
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
            Stroke::Ctrl('j') => Input::Key(Key::Enter),
            Stroke::Ctrl('h') => Input::Key(Key::Backspace),
            Stroke::Ctrl('z' | 'Z') => Input::Suspend,
            Stroke::Ctrl('l') => Input::Repaint,
            Stroke::Ctrl(_) => Input::Key(Key::Null),
            Stroke::Click(position) => Input::Click(position),
        })
    }

    fn extend(&mut self, mut text: String, c: char) -> Option<Input> {
        // The Linux console's function keys start with two brackets.
        let is_final = ('@'..='~').contains(&c) && (text.as_str(), c) != ("[", '[');
        if !is_final {
            text.push(c);
            return self.enter(if text.len() < LONGEST_SEQUENCE {
                State::Sequence(text)
            } else {
                State::Ground
            });
        }
        let key = match (text.as_str(), c) {
            ("[200", '~') => return self.enter(State::Paste),
            (report, _) if report.starts_with("[<") => {
                return click(&report[2..]).filter(|_| c == 'M');
            }
            ("[[", 'A') | ("[11", '~') | ("O" | "[", 'P') => Key::F(1),
            ("[[", _) => Key::Null,
            (_, 'A') => Key::Up,
            (_, 'B') => Key::Down,
            (_, 'C') => Key::Right,
            (_, 'D') => Key::Left,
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

/// The lower-case letter on the same key of a Latin keyboard, for Russian and Ukrainian layouts.
fn latin_key(c: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
    const LATIN: &[u8] = b"qwertyuiopasdfghjklzxcvbnms";
    let lower = c.to_lowercase().next().unwrap_or(c);
    CYRILLIC
        .chars()
        .zip(LATIN)
        .find(|&(letter, _)| letter == lower)
        .map_or(lower, |(_, &key)| key.into())
}
