//! A guest's bytes as strokes. crossterm keeps its parser private, so this is termina's, with a
//! bound on how much it may hold and for how long.

use std::time::Instant;

use ratatui::layout::Position;
use termina::Event;
use termina::event::{KeyCode, KeyEventKind, Modifiers, MouseButton, MouseEventKind};

use crate::app::Key;
use crate::tui::{GIVE_UP, Stroke};

/// No key is longer. A paste may be, and is not wanted anyway.
const LONGEST_UNFINISHED: usize = 256;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Parser {
    parser: termina::Parser,
    /// The number of bytes since the last event.
    unfinished: usize,
    /// How much of [`PASTE_END`] has just gone by, while overlong input is being skipped.
    paste_end_seen: usize,
    last_input: Option<Instant>,
}

impl Parser {
    /// `has_more` says that further bytes arrived with these.
    pub fn parse(&mut self, bytes: &[u8], has_more: bool, now: Instant) -> Vec<Stroke> {
        if self.last_input.is_some_and(|last| now > last + GIVE_UP) {
            *self = Self::default();
        }
        self.last_input = Some(now);
        let mut strokes = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            self.unfinished += 1;
            self.paste_end_seen = match byte {
                _ if PASTE_END.get(self.paste_end_seen) == Some(&byte) => self.paste_end_seen + 1,
                0x1b => 1,
                _ => 0,
            };
            if self.unfinished <= LONGEST_UNFINISHED {
                self.parser.parse(&[byte], has_more || index + 1 < bytes.len());
            } else if self.paste_end_seen == PASTE_END.len() {
                *self = Self { last_input: Some(now), ..Self::default() };
            }
            while let Some(event) = self.parser.pop() {
                self.unfinished = 0;
                strokes.extend(strokes_of(&event).into_iter().flatten());
            }
        }
        strokes
    }
}

fn strokes_of(event: &Event) -> [Option<Stroke>; 2] {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let stroke = match key.code {
                KeyCode::Char(c) if key.modifiers.contains(Modifiers::CONTROL) => Stroke::Ctrl(c),
                code => Stroke::Key(key_of(code)),
            };
            [stroke.glued_esc(key.modifiers.contains(Modifiers::ALT)), Some(stroke)]
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            [None, Some(Stroke::Click(Position::new(mouse.column, mouse.row)))]
        }
        _ => [None, None],
    }
}

fn key_of(code: KeyCode) -> Key {
    match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Function(1) => Key::F(1),
        _ => Key::Null,
    }
}
