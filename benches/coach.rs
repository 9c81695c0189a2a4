//! Measures how long a puzzle takes to make, and how long each pass of a review takes.
//!
//! ```text
//! cargo bench --bench coach
//! ```

mod support;

use std::process::Command;
use std::time::Instant;

use tictactoe::{Budget, Game, Level, Rules, Square, cpu_move};

use support::{PROGRAM, arrival_of, launch, median};

const PUZZLES_PER_BOARD: usize = 20;
/// The games to review are played on a budget of nodes, so that they are the same on any machine.
const NODES_PER_MOVE: u64 = 20_000;
const SEED: u64 = 1;
const NAMED_BOARDS: &str =
    "classic misere ultimate ultimate-most gomoku standard renju caro caro-free";

fn main() {
    for board in ["classic", "misere", "4x4", "ultimate", "gomoku", "7x6k4", "20x20k5"] {
        time_puzzles(board);
    }
    for board in NAMED_BOARDS.split(' ') {
        time_daily_puzzle(board);
    }
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        time_review(rules);
    }
}

/// The program looks for a win in 3, and settles for a shorter one if it finds none in time.
fn time_puzzles(board: &str) {
    let mut times = Vec::new();
    let mut wins_in_3 = 0;
    for seed in 0..PUZZLES_PER_BOARD {
        let mut command = Command::new(PROGRAM);
        command.args(["puzzle", "--json", "--board", board, "--seed", &seed.to_string()]);

        let started = Instant::now();
        let output = command.output().unwrap();
        times.push(started.elapsed());

        if String::from_utf8_lossy(&output.stdout).contains(r#""wins_in":3"#) {
            wins_in_3 += 1;
        }
    }

    let slowest = *times.iter().max().unwrap();
    println!(
        "a puzzle on {board}, launch included: median {:.0?}, slowest {slowest:.0?}; \
         {wins_in_3} of {PUZZLES_PER_BOARD} are wins in 3",
        median(times),
    );
}

fn time_daily_puzzle(board: &str) {
    let started = Instant::now();
    let output =
        Command::new(PROGRAM).args(["puzzle", "--daily", "--json", "--board", board]).output();
    assert!(output.unwrap().status.success());
    println!("today's puzzle on {board}, launch included: {:.0?}", started.elapsed());
}

/// A review draws a rough graph first, and then redraws it as it looks deeper at each move.
fn time_review(rules: Rules) {
    let moves: Vec<_> = hard_against_hard(rules).moves().iter().map(Square::to_string).collect();
    let mut terminal = launch(&format!("review --board {rules} {}", moves.join(" "))).spawn();

    // The heading has these words from the end of the quick pass to the end of the deep one.
    let between_passes = "looking deeper";
    let quick_pass = arrival_of(&mut terminal, between_passes) - terminal.started;
    terminal.wait_until_gone(between_passes);
    let both_passes = terminal.started.elapsed();
    println!(
        "a review of {} moves of {rules}: the first verdicts after {quick_pass:.0?}, \
         the last after {both_passes:.1?}",
        moves.len(),
    );
}

fn hard_against_hard(rules: Rules) -> Game {
    let budget = Budget::default().with_nodes(NODES_PER_MOVE);
    let mut game = Game::new(rules);
    while let Some(square) = cpu_move(&game, Level::Hard, SEED, &budget) {
        game.play(square).unwrap();
    }
    game
}
