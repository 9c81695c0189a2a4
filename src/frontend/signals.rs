//! Signals that matter with or without a screen.

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// Makes a write beyond `ulimit -f` fail like any other, instead of killing the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Catches the signals that ask a program to end, and returns a function that waits for one.
#[cfg(unix)]
pub fn await_order_to_stop() -> std::io::Result<impl FnOnce()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    Ok(move || _ = signals.forever().next())
}

/// Catches Ctrl-C, and returns a function that waits for it.
#[cfg(windows)]
pub fn await_order_to_stop() -> std::io::Result<impl FnOnce()> {
    let (order, ordered) = std::sync::mpsc::channel();
    ctrlc::set_handler(move || _ = order.send(())).map_err(std::io::Error::other)?;
    Ok(move || _ = ordered.recv())
}
