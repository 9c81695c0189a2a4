//! Measures the calibration of estimated chances. The engine plays itself, and the estimates are
//! put in five bins by size. In each bin, the mean chance is compared with the mean score that its
//! players went on to get, where a draw scores a half.
//!
//! `cargo bench --bench calibration -- [--games N] [--nodes N] [--first-seed N] [BOARD...]`

#[path = "support/opening.rs"]
mod opening;

use std::ops::Range;
use std::thread;
use std::time::Duration;

use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::{Budget, Engine, Outcome, Rules};

use opening::random_opening;

const BOARDS: [&str; 7] =
    ["ultimate", "ultimate-most", "gomoku", "standard", "renju", "caro", "caro-free"];
const BINS: usize = 5;
const OPENING_MOVES: u64 = 4;
/// Only a proof has one of these chances.
const PROVEN_CHANCES: [f64; 3] = [0.0, 0.5, 1.0];

#[derive(Parser)]
struct Arguments {
    /// The boards to play on
    #[arg(default_values = BOARDS)]
    boards: Vec<Rules>,
    /// The games on each board
    #[arg(long, default_value_t = 1_000)]
    games: u64,
    /// The nodes for each move
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// The seed of the first game. A scale is fitted to other games than it is checked on
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// `cargo bench` passes this flag to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

/// An estimate, and how the game ended for the player who was to move.
struct Forecast {
    chance: f64,
    score: f64,
}

#[derive(Clone, Copy, Default)]
struct Bin {
    forecasts: u32,
    total_chance: f64,
    total_score: f64,
}

fn main() {
    let Arguments { boards, games, nodes, first_seed, .. } = Arguments::parse();
    println!("{games} games a board at {nodes} nodes a move, from {OPENING_MOVES} random moves");
    let budget = &Budget::new(Duration::MAX).with_nodes(nodes);
    thread::scope(|scope| {
        for rules in boards {
            scope.spawn(move || calibrate(rules, first_seed..first_seed + games, budget));
        }
    });
}

fn calibrate(rules: Rules, seeds: Range<u64>, budget: &Budget) {
    let mut bins = [Bin::default(); BINS];
    for seed in seeds {
        for forecast in play(rules, seed, budget) {
            let bin = &mut bins[(forecast.chance * BINS as f64) as usize];
            bin.forecasts += 1;
            bin.total_chance += forecast.chance;
            bin.total_score += forecast.score;
        }
    }
    for bin in bins {
        let chance = bin.total_chance / f64::from(bin.forecasts);
        let score = bin.total_score / f64::from(bin.forecasts);
        println!("{rules}: chance {chance:.3}, score {score:.3}, over {} positions", bin.forecasts);
    }
}

/// Plays one game, and returns each estimate that was made in it.
fn play(rules: Rules, seed: u64, budget: &Budget) -> Vec<Forecast> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = random_opening(rules, OPENING_MOVES, &mut rng);
    let mut engine = Engine::default();
    let mut estimates = Vec::new();
    while let Some(mover) = game.to_move() {
        let analysis = engine.analyze(&game, 1, budget, |_| {});
        if let Some(chance) = analysis.chance()
            && !PROVEN_CHANCES.contains(&chance)
        {
            estimates.push((mover, chance));
        }
        game.play(analysis.line()[0]).expect("a legal move");
    }

    let mut forecasts = Vec::new();
    for (mover, chance) in estimates {
        let score = match game.outcome().expect("the game is over") {
            Outcome::Win(winner) if winner == mover => 1.0,
            Outcome::Win(_) => 0.0,
            Outcome::Draw => 0.5,
        };
        forecasts.push(Forecast { chance, score });
    }
    forecasts
}
