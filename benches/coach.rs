//! How long a puzzle takes to make, and a review to show.

mod support;

use std::process::Command;
use std::time::{Duration, Instant};

use tictactoe::{Budget, Game, Level, Rules, cpu_move};

use support::{PROGRAM, arrival_of, launch, median};

const SEEDS: usize = 20;

fn main() {
    for board in ["classic", "misere", "4x4", "ultimate", "gomoku", "7x6k4", "20x20k5"] {
        puzzles(board);
    }
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        review(rules);
    }
}

fn puzzles(board: &str) {
    let make = |seed: usize| {
        let (started, seed) = (Instant::now(), seed.to_string());
        let output = Command::new(PROGRAM)
            .args(["puzzle", "--json", "--board", board, "--seed", &seed])
            .output()
            .unwrap();
        (started.elapsed(), String::from_utf8_lossy(&output.stdout).contains("\"wins_in\":3"))
    };
    let (times, found): (Vec<Duration>, Vec<bool>) = (0..SEEDS).map(make).unzip();
    let (slowest, found) = (*times.iter().max().unwrap(), found.iter().filter(|&&it| it).count());
    println!(
        "{board}: a win in 3 for {found} of {SEEDS} seeds, in {:.0?}; the slowest {slowest:.0?}",
        median(times)
    );
}

fn review(rules: Rules) {
    let (mut game, budget) = (Game::new(rules), Budget::default().with_nodes(20_000));
    while let Some(square) = cpu_move(&game, Level::Hard, 1, &budget) {
        game.play(square).unwrap();
    }
    let moves = String::from_iter(game.moves().iter().map(|square| format!(" {square}")));
    let mut terminal = launch(&format!("review {rules}:{moves}")).spawn();
    let first = arrival_of(&mut terminal, "even") - terminal.started;
    terminal.wait_until("the end", |terminal| !terminal.text().contains("deeper"));
    let (count, last) = (game.moves().len(), terminal.started.elapsed());
    println!(
        "{rules}, {count} moves: a first graph after {first:.0?}, and the last after {last:.1?}"
    );
}
