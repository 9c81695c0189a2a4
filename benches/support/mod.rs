//! What the benchmarks share: starting the program, timing its frames, and reading its use of
//! memory and CPU. The last two come from `/proc`, so the benchmarks run only on Linux.

#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/support/pty/mod.rs"]
pub mod pty;

use std::time::{Duration, Instant};
use std::{fs, thread};

use pty::keys::{LEFT, RIGHT, TIP, VALUES};
use pty::{Launch, Terminal};

/// The path of the program that Cargo has built for the benchmarks.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

/// How many key presses go into a median.
pub const KEY_PRESSES: usize = 500;

/// How long a benchmark waits for output before it fails.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(30);
/// A pause before each key, so that the program is blocked waiting for input, as it would be for a
/// person.
const PAUSE_BETWEEN_KEYS: Duration = Duration::from_millis(2);

pub fn launch(arguments: &str) -> Launch {
    Launch::new(PROGRAM).args(arguments)
}

pub fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort_unstable();
    samples[samples.len() / 2]
}

/// Reads until `text` is on the screen, and returns the moment at which its last bytes were ready
/// to be read. That leaves out the time that the terminal emulator takes over them.
pub fn arrival_of(terminal: &mut Terminal, text: &str) -> Instant {
    loop {
        assert!(terminal.has_output_within(OUTPUT_TIMEOUT), "no {text:?} on:\n{}", terminal.text());
        let arrived = Instant::now();
        assert!(terminal.read(Duration::ZERO), "the program has ended");
        if terminal.shows(text) {
            return arrived;
        }
    }
}

/// The time from just before a program is started until it shows `text`.
pub fn launch_to_frame(launch: Launch, text: &str) -> Duration {
    let mut terminal = launch.spawn();
    arrival_of(&mut terminal, text) - terminal.started
}

/// The time from pressing `key` until `text` shows.
pub fn key_to_frame(terminal: &mut Terminal, key: &str, text: &str) -> Duration {
    thread::sleep(PAUSE_BETWEEN_KEYS);
    let pressed = Instant::now();
    terminal.send(key);
    arrival_of(terminal, text) - pressed
}

/// The median time for a move of the cursor, which has to start on B2 and also ends there.
pub fn cursor_latency(terminal: &mut Terminal) -> Duration {
    let mut times = Vec::new();
    while times.len() < KEY_PRESSES {
        times.push(key_to_frame(terminal, RIGHT, "C2: "));
        times.push(key_to_frame(terminal, LEFT, "B2: "));
    }
    median(times)
}

/// The peak memory of one classic game against Hard, after a move each, the values and a tip. The
/// figure varies with address space randomisation, so take a median of several.
pub fn peak_kib_with_the_coach(program: &str) -> u64 {
    let mut terminal = Launch::new(program).args("--cpu hard").spawn_game();
    terminal.send(VALUES).place(&["a1"]).wait_for("Last move: O");
    terminal.send(TIP).wait_for("Tip: ");
    peak_kib(terminal.id())
}

/// Returns a process's current resident set size (RSS).
pub fn resident_kib(process: u32) -> u64 {
    proc_field(process, "status", "VmRSS")
}

/// Returns a process's peak resident set size.
pub fn peak_kib(process: u32) -> u64 {
    proc_field(process, "status", "VmHWM")
}

/// Returns how many write system calls a process has made.
pub fn write_calls(process: u32) -> u64 {
    proc_field(process, "io", "syscw")
}

/// Parses a number from one of a process's `/proc` files, which have lines such as `VmRSS:  4756
/// kB`.
pub fn proc_field(process: u32, file: &str, name: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).expect("Linux's /proc");
    let label = format!("{name}:");
    let value = text.lines().find_map(|line| line.strip_prefix(&label)).expect(name);
    first_number(value)
}

/// The CPU time that has been used by those threads of a process that are still alive.
pub fn cpu_time(process: u32) -> Duration {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{process}/task")).unwrap() {
        // A thread may have ended since it was listed.
        if let Ok(statistics) = fs::read_to_string(thread.unwrap().path().join("schedstat")) {
            total += Duration::from_nanos(first_number(&statistics));
        }
    }
    total
}

fn first_number(text: &str) -> u64 {
    let first_word = text.split_whitespace().next().unwrap();
    first_word.parse().unwrap()
}
