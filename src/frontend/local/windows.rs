//! What the event loop needs from the Windows console, which has no job control, and which has
//! events in place of signals.

use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;
use std::{io, process, thread};

pub use crossterm::terminal::size as window_size;
use winapi_util::console::{mode, set_mode};

use super::{EXIT_TIMEOUT, LoopEvent, modes};
use crate::tui::Mouse;

// These are the bits of the console's input mode that the game changes.
const WINDOW_INPUT: u32 = 0x08;
const MOUSE_INPUT: u32 = 0x10;
const QUICK_EDIT: u32 = 0x40;
const EXTENDED_FLAGS: u32 = 0x80;
const OUR_BITS: u32 = WINDOW_INPUT | MOUSE_INPUT | QUICK_EDIT | EXTENDED_FLAGS;

/// The values that those bits had before the game began.
static ORIGINAL_BITS: OnceLock<u32> = OnceLock::new();

const INTERRUPTED_STATUS: i32 = 130;

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    /// Catches Ctrl-Break, which cannot be read as a key and would end the process on the spot.
    pub fn forward(self, events: SyncSender<LoopEvent>) -> io::Result<()> {
        let interrupt = move || {
            let _ = events.try_send(LoopEvent::Interrupted);
            thread::sleep(EXIT_TIMEOUT);
            modes::restore_input();
            process::exit(INTERRUPTED_STATUS);
        };
        ctrlc::set_handler(interrupt).map_err(io::Error::other)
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

/// Git Bash without ConPTY passes for a terminal, but is a pipe, from which crossterm gets no keys.
pub fn why_keys_cannot_be_read() -> Option<&'static str> {
    let why = "this terminal is not a Windows console, so the game is in plain mode; for the full \
        screen, use Windows Terminal, or winpty, or set MSYS=enable_pcon";
    mode(io::stdin()).is_err().then_some(why)
}

pub fn prepare_console() -> io::Result<()> {
    let found = mode(io::stdin())?;
    ORIGINAL_BITS.get_or_init(|| found & OUR_BITS);
    // As a side effect, this call enables escape sequences.
    if crossterm::ansi_support::supports_ansi() {
        Ok(())
    } else {
        Err(io::Error::other("this console has no escape sequences"))
    }
}

/// Switches clicks on or off. Clicks and resizes arrive as console events, which escape sequences
/// do not switch, and crossterm would ask for resizes only together with clicks.
pub fn set_mouse(mouse: Mouse) {
    let mouse_bits = match mouse {
        Mouse::Captured => MOUSE_INPUT | EXTENDED_FLAGS,
        Mouse::Free => ORIGINAL_BITS.get().copied().unwrap_or_default(),
    };
    set_our_bits(WINDOW_INPUT | mouse_bits);
}

pub fn release_console() {
    if let Some(&bits) = ORIGINAL_BITS.get() {
        set_our_bits(bits);
    }
}

fn set_our_bits(bits: u32) {
    if let Ok(current) = mode(io::stdin()) {
        let _ = set_mode(io::stdin(), (current & !OUR_BITS) | bits);
    }
}

/// Windows cannot go back to the console from a pipe, so a review of piped input is printed.
pub fn read_keys_from_terminal() {}
