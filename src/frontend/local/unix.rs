//! What the event loop needs from Unix: signals, job control and the terminal's settings.

use std::fs::File;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::SyncSender;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

use super::{EXIT_TIMEOUT, LoopEvent, modes};
pub use crate::frontend::signals::die_by;

/// The signal that has asked the program to end, or 0. It is not sent as an event, because the
/// queue of events can be full.
static FATAL_SIGNAL: AtomicI32 = AtomicI32::new(0);

pub fn fatal_signal() -> Option<i32> {
    match FATAL_SIGNAL.load(Ordering::SeqCst) {
        0 => None,
        signal => Some(signal),
    }
}

pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    /// Starts to catch signals. They are queued until [`forward`](Self::forward) passes them on.
    pub fn catch() -> io::Result<Self> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH];
        Ok(Self(signal_hook::iterator::Signals::new(caught)?))
    }

    /// Starts a thread that tells the event loop of each signal.
    pub fn forward(mut self, sender: SyncSender<LoopEvent>) -> io::Result<()> {
        thread::Builder::new().spawn(move || {
            // The thread never blocks on a full queue, because it has to stay free for a fatal
            // signal.
            for signal in &mut self.0 {
                let loop_event = match signal {
                    SIGWINCH => LoopEvent::Resized,
                    SIGCONT => LoopEvent::Continued,
                    _ => end_the_program(signal, &sender),
                };
                let _ = sender.try_send(loop_event);
            }
        })?;
        Ok(())
    }
}

/// Asks the event loop to end the program, and does that here if the loop is stuck.
fn end_the_program(signal: i32, sender: &SyncSender<LoopEvent>) -> ! {
    FATAL_SIGNAL.store(signal, Ordering::SeqCst);
    let _ = sender.try_send(LoopEvent::Wake);
    thread::sleep(EXIT_TIMEOUT);
    if modes::is_taken() {
        modes::restore_input();
    }
    die_by(signal)
}

/// Stops this job until `fg`. With no shell to come back to, as under `ssh -t`, the system
/// ignores the signal and this returns at once.
pub fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Whether the terminal is this job's. After `bg` it is the shell's.
pub fn is_in_foreground() -> bool {
    match tcgetpgrp(io::stdin()) {
        Ok(foreground) => foreground == getpgrp(),
        Err(_) => true,
    }
}

/// Reopens the terminal as standard input, in place of a pipe that has been read to its end. If
/// there is no terminal, nothing changes.
pub fn read_keys_from_terminal() {
    if let Ok(terminal) = File::options().read(true).write(true).open("/dev/tty") {
        let _ = rustix::stdio::dup2_stdin(terminal);
    }
}

/// On Unix, keys can be read from any terminal.
pub fn why_keys_cannot_be_read() -> Option<&'static str> {
    None
}

/// A Unix terminal needs nothing but raw mode.
pub fn prepare_console() -> io::Result<()> {
    Ok(())
}

/// Drops unread keys, which would otherwise reach the shell.
pub fn release_console() {
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Returns the columns and the rows. crossterm would open `/dev/tty` for this, and run `tput` if
/// that failed.
pub fn window_size() -> io::Result<(u16, u16)> {
    let size = tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
