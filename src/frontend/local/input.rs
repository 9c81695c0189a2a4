//! crossterm's events. They are read on a thread of their own, because once the link has dropped
//! a read spins for ever and never returns.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::Message;
use crate::tui::Stroke;

pub fn forward(messages: SyncSender<Message>) -> io::Result<()> {
    let forward = move || {
        while let Ok(event) = event::read() {
            let resized = matches!(event, Event::Resize(..)).then_some(Message::Resized);
            // On Unix the signal thread has said so already.
            for message in strokes(&event)
                .map(|stroke| Message::Stroke(stroke, Instant::now()))
                .chain(resized.filter(|_| cfg!(windows)))
            {
                if messages.send(message).is_err() {
                    return;
                }
            }
        }
        let _ = messages.send(Message::HungUp);
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// Pastes, key releases and every mouse event but a left click come to nothing.
pub fn strokes(event: &Event) -> impl Iterator<Item = Stroke> {
    let strokes = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let [ctrl, alt] =
                [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
            let stroke = match key.code {
                KeyCode::Char(c) if ctrl => Stroke::Ctrl(c),
                code => Stroke::Key(code),
            };
            [stroke.glued_esc(alt && cfg!(unix)), Some(stroke)]
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            [None, Some(Stroke::Click(Position::new(mouse.column, mouse.row)))]
        }
        _ => [None, None],
    };
    strokes.into_iter().flatten()
}
