//! Measures `tictactoe analyze --json -`, which answers one position for each line of its input:
//! its time over every classic position, and whether its memory grows with the number of lines.
//!
//! ```text
//! cargo bench --bench analyze
//! ```

mod support;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::{Game, Rules, Square};

use support::{PROGRAM, median, peak_kib};

const TIMED_RUNS: usize = 9;

fn main() {
    let positions = every_position();
    let count = positions.len();
    let times = (0..TIMED_RUNS).map(|_| analyze(&positions).time).collect();
    let time = median(times);
    println!("{count} classic positions, launch included: {time:.0?} (median of {TIMED_RUNS})");

    for count in [10_000, 1_000_000] {
        let lines: Vec<_> = positions.iter().cycle().take(count).cloned().collect();
        println!("peak memory after {count} lines: {} KiB", analyze(&lines).peak_kib);
    }
}

/// Returns a line of moves for each position that can come up on the classic board.
fn every_position() -> Vec<String> {
    let mut lines = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![Game::new(Rules::CLASSIC)];
    while let Some(game) = waiting.pop() {
        let marks: Vec<_> = game.rules().squares().map(|square| game.mark_at(square)).collect();
        let is_new = seen.insert(marks);
        if is_new {
            let moves: Vec<_> = game.moves().iter().map(Square::to_string).collect();
            lines.push(moves.join(" "));
            waiting.extend(game.legal_moves().map(|square| game.after(square).unwrap()));
        }
    }
    lines
}

/// What one run of the program took.
struct Cost {
    time: Duration,
    peak_kib: u64,
}

/// Runs the program on the lines, and checks that it solves each.
fn analyze(lines: &[String]) -> Cost {
    let text = lines.join("\n") + "\n";
    let started = Instant::now();
    let mut child = Command::new(PROGRAM)
        .args(["analyze", "--json", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();

    // Another thread writes, because the program blocks once its output pipe is full, which would
    // deadlock.
    thread::scope(|scope| {
        scope.spawn(|| input.write_all(text.as_bytes()).unwrap());
        for line in lines {
            let answer = answers.next().expect("an answer").unwrap();
            assert!(answer.contains(r#""exact":true"#), "{line}: {answer}");
        }
    });

    // The memory has to be read before the end of the input ends the program.
    let peak_kib = peak_kib(child.id());
    drop(input);
    assert!(child.wait().unwrap().success());
    Cost { time: started.elapsed(), peak_kib }
}
