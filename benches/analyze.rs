//! `tictactoe analyze --json -`: its speed over every classic position, and its memory over a
//! million lines.

mod support;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{PROGRAM, median, peak_kib};
use tictactoe::{Game, Rules};

fn main() {
    let lines = every_position();
    let time = |_| {
        let started = Instant::now();
        converse(&lines, lines.len());
        started.elapsed()
    };
    println!(
        "{} positions, launch included: {:.0?}",
        lines.len(),
        median((0..9).map(time).collect())
    );
    for count in [10_000, 1_000_000] {
        println!("peak memory after {count} lines: {} KiB", converse(&lines, count));
    }
}

fn every_position() -> Vec<String> {
    let mut lines = HashMap::new();
    let mut waiting = vec![Game::new(Rules::CLASSIC)];
    while let Some(game) = waiting.pop() {
        let marks: Vec<_> = game.rules().squares().map(|square| game.mark_at(square)).collect();
        lines.entry(marks).or_insert_with(|| {
            waiting.extend(game.legal_moves().filter_map(|square| game.after(square).ok()));
            game.moves().iter().map(|square| format!("{square} ")).chain(["\n".into()]).collect()
        });
    }
    lines.into_values().collect()
}

/// Sends `count` lines, reads the answers, and returns the program's peak memory.
fn converse(lines: &[String], count: usize) -> u64 {
    let mut command = Command::new(PROGRAM);
    command.args(["analyze", "--json", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let text: String = lines.iter().map(String::as_str).cycle().take(count).collect();
    std::thread::scope(|scope| {
        scope.spawn(|| input.write_all(text.as_bytes()).unwrap());
        let answers = BufReader::new(output).lines().take(count).map(Result::unwrap);
        assert_eq!(answers.filter(|answer| answer.contains(r#""exact":true"#)).count(), count);
    });
    let peak = peak_kib(child.id());
    drop(input);
    assert!(child.wait().unwrap().success());
    peak
}
