//! crossterm's events. They are read on a thread of their own, because once the link has dropped
//! a read spins for ever and never returns.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Tab};
use crossterm::event::{self, Event, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Message;
use crate::tui::Stroke;

pub fn forward(messages: SyncSender<Message>) -> io::Result<()> {
    let forward = move || {
        while let Ok(event) = event::read() {
            // On Unix the signal thread has said so already.
            let resized =
                (cfg!(windows) && matches!(event, Event::Resize(..))).then_some(Message::Resized);
            let typed = strokes(&event).map(|stroke| Message::Stroke(stroke, Instant::now()));
            let pasted = event.as_paste_event().map(|text| Message::Paste(text.into()));
            if typed.chain(resized).chain(pasted).any(|message| messages.send(message).is_err()) {
                return;
            }
        }
        let _ = messages.send(Message::HungUp);
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// Key releases and every mouse event but a left click come to nothing.
pub fn strokes(event: &Event) -> impl Iterator<Item = Stroke> {
    let strokes = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let is_held = |modifier| key.modifiers.contains(modifier);
            let stroke = match key.code {
                Char(c) if is_held(KeyModifiers::CONTROL) => {
                    Stroke::with_ctrl(c, is_held(KeyModifiers::ALT))
                }
                code => Stroke::Key(code),
            };
            // An Esc and a character in one packet are parsed as that character with Alt.
            let has_esc =
                matches!(key.code, Char(_) | Enter | Tab | Backspace) && is_held(KeyModifiers::ALT);
            let is_alt_gr = is_held(KeyModifiers::CONTROL) && stroke == Stroke::Key(key.code);
            [(has_esc && !is_alt_gr && cfg!(unix)).then_some(Stroke::Key(Esc)), Some(stroke)]
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            [None, Some(Stroke::Click(Position::new(mouse.column, mouse.row)))]
        }
        _ => [None, None],
    };
    strokes.into_iter().flatten()
}
