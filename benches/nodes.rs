//! The search's speed in nodes a second, on Ultimate and gomoku, and its ratio to another
//! version's.
//!
//! `cargo bench --bench nodes -- [OTHER]`
//!
//! The game's command line can neither limit nor report nodes, but the library can limit them.
//! `OTHER` is therefore this same file, built against the other version of the library:
//!
//! ```sh
//! mkdir -p ../other/examples && cp benches/nodes.rs ../other/examples/
//! (cd ../other && cargo build --release --example nodes)
//! cargo bench --bench nodes -- ../other/target/release/examples/nodes
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tictactoe::{Budget, Game, analyze};

/// An analysis of a position that it cannot settle spends all of this budget.
const NODES: u64 = 1_000_000;
const ROUNDS: usize = 9;

/// The option with which this program measures one board once, and prints only the result.
const MEASURE: &str = "--measure";

/// Each board, with positions in which neither side has a forced win.
const POSITIONS: [(&str, [&str; 3]); 2] = [
    ("ultimate", ["e5", "e5 d4 b2 e6 d8 a5", "f6 i8 h6 e8 d4 a3 c9 i7 i3 i9 b4 d3 a7 c3 f7 i2"]),
    ("gomoku", ["h8 i9", "h8 i9 h10", "h8 h9 i9 g7 j8 i8"]),
];

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|text| text != "--bench").collect();
    let this = std::env::current_exe().expect("this program has a path");
    match arguments.as_slice() {
        [option, board] if option == MEASURE => println!("{}", measure(board)),
        [other] => compare(&[this, other.into()]),
        [] => compare(&[this]),
        _ => panic!("the only argument is the path of another build of this benchmark"),
    }
}

/// Returns the nodes a second over the board's positions.
fn measure(board: &str) -> f64 {
    let (_, openings) = POSITIONS.iter().find(|(name, _)| *name == board).expect("a listed board");
    let budget = Budget::new(Duration::MAX).with_nodes(NODES);
    let mut time = Duration::ZERO;
    for opening in openings {
        let mut game = Game::new(board.parse().expect("a board"));
        for square in opening.split(' ') {
            game.play(square.parse().expect("a square")).expect("a legal move");
        }
        // A short warm-up search builds the engine's tables, so that they are not part of the time.
        analyze(&game, &budget.with_nodes(1_000));

        let started = Instant::now();
        let analysis = analyze(&game, &budget);
        time += started.elapsed();
        let is_settled = analysis.value().is_some() || analysis.forced().is_some();
        assert!(!is_settled, "the search may have stopped early after {opening}");
    }
    (NODES * openings.len() as u64) as f64 / time.as_secs_f64()
}

/// Measures this program and perhaps another. The runs are interleaved, so that background load
/// affects both equally.
fn compare(programs: &[PathBuf]) {
    println!("analyze with {NODES} nodes a position, on one thread; medians of {ROUNDS} rounds");
    for (board, _) in POSITIONS {
        let mut rounds: Vec<Vec<f64>> = Vec::new();
        for _ in 0..ROUNDS {
            rounds.push(programs.iter().map(|program| speed_of(program, board)).collect());
        }
        let own = median(rounds.iter().map(|speeds| speeds[0]));
        println!("{board}: {own:.0} nodes a second");
        if programs.len() > 1 {
            let other = median(rounds.iter().map(|speeds| speeds[1]));
            let ratio = median(rounds.iter().map(|speeds| speeds[0] / speeds[1]));
            println!("{board}: {ratio:.3} times the other version, which did {other:.0}");
        }
    }
}

fn speed_of(program: &Path, board: &str) -> f64 {
    let output = Command::new(program).args([MEASURE, board]).output().expect("the program starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().expect("the program prints a number")
}

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
