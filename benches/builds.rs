//! Compares two or more builds of the game: launch time, memory and the speed of the solver.
//!
//! ```text
//! cargo bench --bench builds -- BASELINE OTHER...
//! ```
//!
//! Each argument is the path of a program, and each figure is also given as a ratio to the first
//! program's. The runs are interleaved, so that background load affects all the programs equally.

mod support;

use std::env;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use support::pty::Launch;
use support::{launch_to_frame, median, peak_kib_with_the_coach};

const LAUNCHES: usize = 400;
const MEMORY_RUNS: usize = 21;
const SOLVER_RUNS: usize = 11;

/// A position that the solver searches to its end, so that every build has the same task.
struct Problem {
    name: &'static str,
    board: &'static str,
    moves: &'static str,
}

const PROBLEMS: [Problem; 2] = [
    Problem { name: "solving 5x5k4", board: "5x5k4", moves: "" },
    Problem {
        name: "solving an Ultimate ending",
        board: "ultimate",
        moves: "e5 d6 c7 h3 e9 e7 d1 c1 i2 g5 a4 c3 i8 i5 h5 \
                f6 i7 i3 g7 c2 h4 d2 c5 h6 f8 i6 h7 f2 g6 c8",
    },
];

fn main() -> ExitCode {
    // Cargo adds `--bench` to the arguments.
    let programs: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if programs.len() < 2 {
        eprintln!("usage: cargo bench --bench builds -- BASELINE OTHER...");
        return ExitCode::FAILURE;
    }

    compare_times("launch to the menu at 80x24", &programs, LAUNCHES, |program| {
        launch_to_frame(Launch::new(program), "Q quit")
    });
    compare_memory(&programs);
    for problem in &PROBLEMS {
        compare_times(problem.name, &programs, SOLVER_RUNS, |program| solve(program, problem));
    }
    ExitCode::SUCCESS
}

fn compare_times(name: &str, programs: &[String], runs: usize, time: impl Fn(&str) -> Duration) {
    println!("{name} (median of {runs}):");
    let times = medians_in_turns(programs, runs, time);
    for (program, time) in programs.iter().zip(&times) {
        let ratio = time.div_duration_f64(times[0]);
        println!("  {time:>10.2?}  {ratio:.2}  {program}");
    }
}

fn compare_memory(programs: &[String]) {
    println!("peak memory, classic against Hard with the coach (median of {MEMORY_RUNS}):");
    let peaks = medians_in_turns(programs, MEMORY_RUNS, peak_kib_with_the_coach);
    for (program, &peak) in programs.iter().zip(&peaks) {
        let ratio = peak as f64 / peaks[0] as f64;
        println!("  {peak:>6} KiB  {ratio:.2}  {program}");
    }
}

/// Measures each program `runs` times, and returns a median for each.
fn medians_in_turns<T: Ord + Copy>(
    programs: &[String],
    runs: usize,
    measure: impl Fn(&str) -> T,
) -> Vec<T> {
    let mut samples = vec![Vec::new(); programs.len()];
    for _ in 0..runs {
        for (program, own_samples) in programs.iter().zip(&mut samples) {
            own_samples.push(measure(program));
        }
    }
    samples.into_iter().map(median).collect()
}

/// The time that a program takes to solve a problem, launch included.
fn solve(program: &str, problem: &Problem) -> Duration {
    let mut command = Command::new(program);
    command.args(["analyze", "--json", "--think", "60000", "--board", problem.board]);
    command.args(problem.moves.split_whitespace()).stdin(Stdio::null());

    let started = Instant::now();
    let output = command.output().unwrap();
    let time = started.elapsed();

    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains(r#""exact":true"#), "{program} failed at {}", problem.name);
    time
}
