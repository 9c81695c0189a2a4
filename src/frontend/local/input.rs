//! Reads crossterm's events, and passes them to the event loop.
//!
//! They are read on a thread of their own because, once an SSH link has dropped, a read spins for
//! ever and never returns.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{
    self, Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::LoopEvent;
use crate::app::{Key, Step};
use crate::tui::RawInput;

/// Starts the thread. It ends when the terminal or the event loop does.
pub fn forward(sender: SyncSender<LoopEvent>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Ok(event) = event::read() {
            for loop_event in events(event) {
                if sender.send(loop_event).is_err() {
                    return;
                }
            }
        }
        let _ = sender.send(LoopEvent::HungUp);
    })?;
    Ok(())
}

fn events(event: Event) -> Vec<LoopEvent> {
    let arrived = Instant::now();
    match event {
        Event::Key(key) => raw_inputs(key)
            .into_iter()
            .map(|raw_input| LoopEvent::RawInput { raw_input, arrived })
            .collect(),
        Event::Mouse(mouse) => {
            let raw_input = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    RawInput::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => RawInput::Wheel(Step::Previous),
                MouseEventKind::ScrollDown => RawInput::Wheel(Step::Next),
                _ => return Vec::new(),
            };
            vec![LoopEvent::RawInput { raw_input, arrived }]
        }
        Event::Paste(text) => vec![LoopEvent::Paste(text)],
        // On Unix, the thread that catches signals reports a resize.
        Event::Resize(..) if cfg!(windows) => vec![LoopEvent::Resized],
        _ => Vec::new(),
    }
}

/// Converts a key event to the inputs that were typed. The release of a key gives none.
pub fn raw_inputs(key: KeyEvent) -> Vec<RawInput> {
    if key.kind == KeyEventKind::Release {
        return Vec::new();
    }
    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    let raw_input = match key.code {
        Key::Char(character) if has_ctrl => RawInput::with_ctrl(character, has_alt),
        code => RawInput::Key(code),
    };

    // On Unix, crossterm takes an Esc and a character in one packet for that character with Alt.
    let is_character = matches!(key.code, Key::Char(_) | Key::Enter | Key::Tab | Key::Backspace);
    let is_alt_gr = has_ctrl && raw_input == RawInput::Key(key.code);
    if cfg!(unix) && has_alt && is_character && !is_alt_gr {
        return vec![RawInput::Key(Key::Esc), raw_input];
    }
    vec![raw_input]
}
