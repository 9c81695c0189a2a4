//! Puts the terminal into raw mode and the alternate screen, which is called *taking* it, and
//! restores it afterwards.
//!
//! Every exit path goes through [`restore`]: the end of the loop, Ctrl-Z, a signal and a panic. The
//! state is in statics, because a panic hook can reach nothing else.

use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process, thread};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use parking_lot::Mutex;

use super::system;
use crate::bots;
use crate::frontend::failure::warn;
use crate::tui::{ENTER, LEAVE, WORKER_THREAD};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Whether [`ENTER`] has yet to be written. It goes with the next frame, so that the terminal never
/// shows an empty screen.
static IS_ENTERING: AtomicBool = AtomicBool::new(false);
/// The messages of panics that worker threads have caught. They are printed once the terminal is
/// restored.
static WORKER_PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

const MAX_WORKER_PANICS: usize = 100;
/// This is the status with which Rust itself ends a program that has panicked.
const PANIC_STATUS: i32 = 101;

/// A guard that restores the terminal when it is dropped.
pub struct TerminalGuard(());

impl TerminalGuard {
    pub fn new() -> io::Result<Self> {
        restore_on_panic();
        // The guard is made first, so that a half-taken terminal is restored too.
        let guard = Self(());
        take()?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore_on_panic() {
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let is_worker = thread::current().name() == Some(WORKER_THREAD);
        if !is_worker {
            bots::kill_all();
            let _keeps_frames_out = io::stdout().lock();
            restore();
            print_panic(info);
            process::exit(PANIC_STATUS);
        }
        if is_taken() {
            keep_for_later(info);
        } else {
            print_panic(info);
        }
    }));
}

fn keep_for_later(panic: &PanicHookInfo) {
    let mut panics = WORKER_PANICS.lock();
    if panics.len() < MAX_WORKER_PANICS {
        panics.push(panic.to_string().replace('\n', " "));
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

/// Restores the terminal. The terminal may be dead, so this neither fails nor panics.
pub fn restore() {
    let was_taken = IS_TAKEN.swap(false, Ordering::SeqCst);
    if !was_taken {
        return;
    }
    let _ = write(LEAVE);
    restore_input();
    for message in WORKER_PANICS.lock().drain(..) {
        warn(&message);
    }
}

/// Does the part of restoring that writes nothing, and so cannot block.
pub fn restore_input() {
    system::release_console();
    let _ = disable_raw_mode();
}

/// Sends text to the terminal, in one write.
pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let is_entering = IS_ENTERING.swap(false, Ordering::SeqCst);
    let prefix = if is_entering { ENTER } else { "" };
    out.write_all(format!("{prefix}{text}").as_bytes())?;
    out.flush()
}
