//! Taking the terminal, and giving it back. Every way out of the program comes through [`restore`].

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process, thread};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::system;
use crate::frontend::failure::warn;
use crate::tui::{ENTER, LEAVE, WORKER_THREAD};

/// The terminal is the process's, and a panic hook has nowhere else to look.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// [`ENTER`] has yet to be written. It goes with the next output, so that the terminal wakes once.
static IS_ENTERING: AtomicBool = AtomicBool::new(false);
/// Panics that a worker has survived. They are printed when the screen is given back.
static CAUGHT: Mutex<Vec<String>> = Mutex::new(Vec::new());
const MOST_CAUGHT: usize = 100;

/// Restores the terminal when dropped.
pub struct Taken(());

impl Taken {
    pub fn new() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() != Some(WORKER_THREAD) {
                let _no_more_frames = io::stdout().lock();
                restore();
                report(info);
                process::exit(101);
            } else if !is_taken() {
                report(info);
            } else if let Ok(mut caught) = CAUGHT.lock()
                && caught.len() < MOST_CAUGHT
            {
                caught.push(info.to_string().replace('\n', " "));
            }
        }));
        let taken = Self(());
        take()?;
        Ok(taken)
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        restore();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

pub fn take() -> io::Result<()> {
    // If the program was stopped from outside, crossterm still believes that raw mode is on.
    disable_raw_mode()?;
    enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    system::prepare_console()?;
    IS_ENTERING.store(true, Ordering::SeqCst);
    Ok(())
}

/// The terminal may be dead, so this never fails, prints or panics.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = write(LEAVE);
        restore_input();
        if let Ok(mut caught) = CAUGHT.lock() {
            caught.drain(..).for_each(|panic| warn(&panic));
        }
    }
}

/// The part of restoring that cannot block.
pub fn restore_input() {
    system::release_console();
    let _ = disable_raw_mode();
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let enter = if IS_ENTERING.swap(false, Ordering::SeqCst) { ENTER } else { "" };
    out.write_all([enter, text].concat().as_bytes())?;
    out.flush()
}
