//! Another build of the game beside the usual one: its start, its memory and its search.
//!
//! `cargo bench --bench builds -- PROGRAM`

mod support;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::pty::Launch;
use support::*;

/// Each of these is searched to its end, so both builds do the same work.
const SEARCHES: [(&str, &str); 3] = [
    ("solving 4x4", "analyze --think 60000 --board 4x4"),
    (
        "solving an Ultimate ending",
        "analyze --think 60000 --board ultimate e5 d6 c7 h3 e9 e7 d1 c1 i2 g5 a4 c3 i8 i5 h5 f6 i7 i3 g7 c2 h4 d2 c5 h6 f8 i6 h7 f2 g6 c8",
    ),
    ("solving 5x4k4 after four moves", "analyze --think 60000 --board 5x4k4 c2 c3 b2 d2"),
];

fn main() {
    let other = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let programs = [PROGRAM, &other.expect("the path of another build")];
    compare("launch to the menu", programs, 400, |program| {
        let mut terminal = Launch::new(program).spawn();
        arrival_of(&mut terminal, "Q quit") - terminal.started
    });
    for (name, arguments) in SEARCHES {
        compare(name, programs, 21, |program| {
            let (mut command, started) = (Command::new(program), Instant::now());
            command.args(arguments.split(' ')).stdin(Stdio::null()).stdout(Stdio::null());
            assert!(command.status().unwrap().success());
            started.elapsed()
        });
    }
    let [usual, other] = programs.map(peak_kib_with_the_coach);
    println!("peak memory, classic against Hard with the coach: {usual} KiB and {other} KiB");
}

/// The two take turns, so that a busy moment falls on both alike.
fn compare(name: &str, programs: [&str; 2], runs: usize, time: impl Fn(&str) -> Duration) {
    let pairs = Vec::from_iter((0..runs).map(|_| programs.map(&time)));
    let [usual, other] = [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side]).collect()));
    println!("{name}: {usual:.2?} and {other:.2?}, {:.2} times", other.div_duration_f64(usual));
}
