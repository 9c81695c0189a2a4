//! Signals that matter with or without a screen.

use std::io;

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// Makes a write beyond `ulimit -f` fail like any other, instead of killing the program.
pub fn survive_file_size_limit() {
    // Catching the signal is enough, so the flag that it sets is never read.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Catches the signals that ask a program to end, and returns a function that waits for one.
#[cfg(unix)]
pub fn await_order_to_stop() -> io::Result<impl FnOnce()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    Ok(move || {
        signals.forever().next();
    })
}

/// Catches Ctrl-C, and returns a function that waits for it.
#[cfg(windows)]
pub fn await_order_to_stop() -> io::Result<impl FnOnce()> {
    let (sender, orders) = std::sync::mpsc::channel();
    let give_order = move || {
        let _ = sender.send(());
    };
    ctrlc::set_handler(give_order).map_err(io::Error::other)?;
    Ok(move || {
        let _ = orders.recv();
    })
}
