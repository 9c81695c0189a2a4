//! The Windows console, which has no signals to catch and no job control.

use std::sync::mpsc::SyncSender;
use std::{io, process};

use crossterm::Command;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

pub use crossterm::terminal::size as window_size;

use super::Message;

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn forward(self, _: SyncSender<Message>) -> io::Result<()> {
        Ok(())
    }
}

pub fn fatal_signal() -> Option<i32> {
    None
}

pub fn die_by(signal: i32) -> ! {
    process::exit(128 + signal)
}

pub fn suspend() {}

pub fn is_in_foreground() -> bool {
    true
}

pub fn prepare_console() -> io::Result<()> {
    // Asking is also what turns escape sequences on.
    if crossterm::ansi_support::supports_ansi() {
        Ok(())
    } else {
        Err(io::Error::other("this console has no escape sequences"))
    }
}

/// Clicks arrive as console events, which the escape sequences for the mouse do not switch.
pub fn capture_mouse(is_wanted: bool) {
    let _ = match is_wanted {
        true => EnableMouseCapture.execute_winapi(),
        false => DisableMouseCapture.execute_winapi(),
    };
}

pub fn release_console() {
    capture_mouse(false);
}

pub fn survive_file_size_limit() {}
