//! The Windows console, which has no job control, and events in place of signals.

use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;
use std::{io, process};

pub use crossterm::terminal::size as window_size;
use winapi_util::console::{mode, set_mode};

use super::{Message, modes};

// Bits of the console's input mode.
const WINDOW_INPUT: u32 = 0x08;
const MOUSE_INPUT: u32 = 0x10;
const QUICK_EDIT: u32 = 0x40;
const EXTENDED_FLAGS: u32 = 0x80;
const OURS: u32 = WINDOW_INPUT | MOUSE_INPUT | QUICK_EDIT | EXTENDED_FLAGS;

/// Those bits as they were found.
static ORIGINAL: OnceLock<u32> = OnceLock::new();

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    /// Ctrl-Break cannot be read as a key, and would end the process on the spot.
    pub fn forward(self, messages: SyncSender<Message>) -> io::Result<()> {
        let interrupt = move || {
            let _ = messages.try_send(Message::Interrupted);
            std::thread::sleep(super::BACKSTOP);
            modes::restore_input();
            process::exit(130);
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
    ORIGINAL.get_or_init(|| found & OURS);
    // Asking is also what turns escape sequences on.
    if crossterm::ansi_support::supports_ansi() {
        Ok(())
    } else {
        Err(io::Error::other("this console has no escape sequences"))
    }
}

/// Clicks and resizes arrive as console events, which escape sequences do not switch. crossterm
/// would ask for resizes only together with clicks.
pub fn capture_mouse(is_wanted: bool) {
    let free = ORIGINAL.get().copied().unwrap_or_default();
    set_our_bits(WINDOW_INPUT | if is_wanted { MOUSE_INPUT | EXTENDED_FLAGS } else { free });
}

pub fn release_console() {
    ORIGINAL.get().into_iter().for_each(|&bits| set_our_bits(bits));
}

fn set_our_bits(bits: u32) {
    let _ = mode(io::stdin()).and_then(|now| set_mode(io::stdin(), now & !OURS | bits));
}

/// Here a review of piped input is printed instead.
pub fn read_keys_from_terminal() {}
