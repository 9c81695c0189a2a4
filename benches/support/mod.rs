//! What the benchmarks share. They read `/proc`, and so run on Linux.

#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/support/pty/mod.rs"]
pub mod pty;

use std::fs;
use std::time::{Duration, Instant};

use pty::{Launch, Terminal};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

pub fn launch(arguments: &str) -> Launch {
    Launch::new(PROGRAM).args(arguments)
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// A number from one of a process's files of `name: value` lines.
pub fn proc_field(id: u32, file: &str, name: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{id}/{file}")).expect("Linux's /proc");
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    value.and_then(|value| value.split_whitespace().next()?.parse().ok()).expect(name)
}

pub fn resident_kib(id: u32) -> u64 {
    proc_field(id, "status", "VmRSS")
}

pub fn peak_kib(id: u32) -> u64 {
    proc_field(id, "status", "VmHWM")
}

/// When the read that completed `text` became possible, which leaves out the emulator's time.
pub fn arrival_of(terminal: &mut Terminal, text: &str) -> Instant {
    loop {
        assert!(terminal.has_output_within(Duration::from_secs(30)), "no {text:?}");
        let now = Instant::now();
        assert!(terminal.read(Duration::ZERO), "the program has ended");
        if terminal.text().contains(text) {
            return now;
        }
    }
}

pub fn key_to_frame(terminal: &mut Terminal, key: &str, text: &str) -> Duration {
    // A person's keys find the program asleep.
    std::thread::sleep(Duration::from_millis(2));
    let pressed = Instant::now();
    arrival_of(terminal.send(key), text) - pressed
}

/// The median time for a cursor move, starting and ending on B2.
pub fn cursor_latency(terminal: &mut Terminal) -> Duration {
    let moves = [("d", "C2: "), ("a", "B2: ")].into_iter().cycle().take(500);
    median(moves.map(|(key, text)| key_to_frame(terminal, key, text)).collect())
}

/// The median of several runs, as the pages that are mapped depend on where the program is loaded.
pub fn peak_kib_with_the_coach(program: &str) -> u64 {
    let mut peaks = [(); 9].map(|()| {
        let mut terminal = Launch::new(program).args("--cpu hard").spawn();
        terminal
            .wait_for("Your turn")
            .send("v1")
            .wait_for("Last move: O")
            .send("t")
            .wait_for("Tip: ");
        peak_kib(terminal.id())
    });
    peaks.sort_unstable();
    peaks[peaks.len() / 2]
}

/// Of the threads that are alive.
pub fn cpu_time(id: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap();
    let nanos = threads.map(|thread| {
        let stats = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        stats.split(' ').next().unwrap().parse::<u64>().unwrap()
    });
    Duration::from_nanos(nanos.sum())
}
