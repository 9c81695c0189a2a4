//! The signal handling that all front ends share.

use std::{io, process};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
#[cfg(unix)]
use signal_hook::iterator::Signals;

use crate::bots;

/// Makes a write beyond `ulimit -f` fail like any other, instead of killing the program.
pub fn survive_file_size_limit() {
    // Catching the signal is enough, so the flag that it sets is never read.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Catches the signals that ask a program to end, and returns a function that waits for one.
#[cfg(unix)]
pub fn catch_stop_signals() -> io::Result<impl FnOnce()> {
    let mut signals = register_stop_signals()?;
    Ok(move || {
        signals.forever().next();
    })
}

/// Lets a signal end the program as it would anyway, but only after the bots have been killed and
/// `cleanup` has run.
#[cfg(unix)]
pub fn kill_bots_on_signal(cleanup: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = register_stop_signals()?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            bots::kill_all();
            cleanup();
            die_by(signal);
        }
    })?;
    Ok(())
}

/// Kills any bots, and then re-raises the signal with its default action, so that the parent
/// process sees which signal ended this one.
#[cfg(unix)]
pub fn die_by(signal: i32) -> ! {
    bots::kill_all();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    // Should the signal fail to end the process, this is the status that a shell would give.
    process::exit(128 + signal)
}

#[cfg(unix)]
fn register_stop_signals() -> io::Result<Signals> {
    let signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // `nohup` starts a program with SIGHUP ignored, and to catch the signal would undo that. Where
    // that cannot be detected, the signal is left alone.
    if is_ignored(SIGHUP) == Some(false) {
        signals.add_signal(SIGHUP)?;
    }
    Ok(signals)
}

/// Whether this process ignores a signal. Only Linux exposes that without `unsafe` code.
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
pub fn catch_stop_signals() -> io::Result<impl FnOnce()> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let notify = move || {
        let _ = sender.send(());
    };
    ctrlc::set_handler(notify).map_err(io::Error::other)?;
    Ok(move || {
        let _ = receiver.recv();
    })
}

/// Lets Ctrl-C end the program, but only after the bots have been killed and `cleanup` has run.
#[cfg(windows)]
pub fn kill_bots_on_signal(cleanup: impl FnOnce() + Send + 'static) -> io::Result<()> {
    const INTERRUPTED: i32 = 130;

    let wait_for_signal = catch_stop_signals()?;
    std::thread::Builder::new().spawn(move || {
        wait_for_signal();
        bots::kill_all();
        cleanup();
        process::exit(INTERRUPTED);
    })?;
    Ok(())
}
