//! Signals and job control.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::SyncSender;
use std::{io, process, thread};

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::low_level::emulate_default_handler;

use super::{BACKSTOP, Message, modes};

/// The signal that is to end the program, or 0. It is not only queued, because the queue can be full.
static FATAL: AtomicI32 = AtomicI32::new(0);

pub fn fatal_signal() -> Option<i32> {
    Some(FATAL.load(Ordering::SeqCst)).filter(|&signal| signal != 0)
}

pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    /// From here on signals are kept until [`forward`](Self::forward) passes them on.
    pub fn catch() -> io::Result<Self> {
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])
            .map(Self)
    }

    pub fn forward(mut self, messages: SyncSender<Message>) -> io::Result<()> {
        let forward = move || {
            for signal in &mut self.0 {
                // Never waits: this thread has to stay free for a signal that ends the program.
                let _ = messages.try_send(match signal {
                    SIGWINCH => Message::Resized,
                    SIGCONT => Message::Continued,
                    _ => {
                        FATAL.store(signal, Ordering::SeqCst);
                        Message::Wake
                    }
                });
                if fatal_signal().is_some() {
                    thread::sleep(BACKSTOP);
                    if modes::is_taken() {
                        modes::restore_input();
                    }
                    die_by(signal);
                }
            }
        };
        thread::Builder::new().spawn(forward).map(drop)
    }
}

/// Ends the process so that its parent sees which signal did it.
pub fn die_by(signal: i32) -> ! {
    let _ = emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Stops this job until `fg`. With no shell to come back to, as under `ssh -t`, the system
/// ignores the signal and this returns at once.
pub fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// False after `bg`, when the terminal is the shell's.
pub fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

/// For when standard input was a pipe, and has been read. It does nothing without a terminal.
pub fn read_keys_from_terminal() {
    let terminal = std::fs::File::options().read(true).write(true).open("/dev/tty");
    let _ = terminal.map(rustix::stdio::dup2_stdin);
}

pub fn why_keys_cannot_be_read() -> Option<&'static str> {
    None
}

pub fn prepare_console() -> io::Result<()> {
    Ok(())
}

/// Drops unread keys, which would otherwise reach the shell.
pub fn release_console() {
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// crossterm would open `/dev/tty` for this, and run `tput` if that failed.
pub fn window_size() -> io::Result<(u16, u16)> {
    let size = tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
