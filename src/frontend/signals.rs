//! Signals that matter with or without a screen.

use std::io;

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

/// Makes a write beyond `ulimit -f` fail like any other, instead of killing the program.
pub fn survive_file_size_limit() {
    // Catching the signal is enough, so the flag that it sets is never read.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Catches the signals that ask a program to end, and returns a function that waits for one.
#[cfg(unix)]
pub fn await_order_to_stop() -> io::Result<impl FnOnce()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // `nohup` starts a program with SIGHUP ignored, and to catch the signal would undo that. Where
    // that cannot be told, the signal is left alone.
    if is_ignored(SIGHUP) == Some(false) {
        signals.add_signal(SIGHUP)?;
    }
    Ok(move || {
        signals.forever().next();
    })
}

/// Whether this process ignores a signal. Only Linux tells that without `unsafe` code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    const HEXADECIMAL: u32 = 16;

    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), HEXADECIMAL).ok()?;
    // The lowest bit stands for signal 1.
    let bit = 1 << (signal - 1);
    Some(mask & bit != 0)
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
