//! Whether a chance means what it says: Hard plays itself, and in each fifth of the range the mean
//! chance is set beside the mean score.
//!
//! `cargo bench --bench calibration -- [GAMES [NODES]]`

#[path = "support/opening.rs"]
mod opening;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::{Budget, Engine, Outcome, Rules};

use opening::random_opening;

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let games = numbers.next().unwrap_or(1000);
    let budget = Budget::new(Duration::MAX).with_nodes(numbers.next().unwrap_or(10_000));
    std::thread::scope(|scope| {
        for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
            let budget = &budget;
            scope.spawn(move || {
                report(rules, (0..games).flat_map(|seed| play(rules, seed, budget)))
            });
        }
    });
}

/// Each estimated chance in a game from four random moves, with the score that its mover got.
fn play(rules: Rules, seed: u64, budget: &Budget) -> Vec<(f64, f64)> {
    let mut game = random_opening(rules, 4, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut engine, mut chances) = (Engine::default(), Vec::new());
    while let Some(mover) = game.to_move() {
        let analysis = engine.analyze(&game, 1, budget, |_| {});
        let estimate = analysis.chance().filter(|chance| ![0.0, 0.5, 1.0].contains(chance));
        chances.extend(estimate.map(|chance| (mover, chance)));
        game.play(analysis.line()[0]).expect("a legal move");
    }
    let score = |mover| match game.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == mover),
        _ => 0.5,
    };
    chances.into_iter().map(|(mover, chance)| (chance, score(mover))).collect()
}

fn report(rules: Rules, pairs: impl Iterator<Item = (f64, f64)>) {
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for (chance, score) in pairs {
        let (count, chances, scores) = &mut fifths[(chance * 5.0) as usize];
        (*count, *chances, *scores) = (*count + 1.0, *chances + chance, *scores + score);
    }
    for (count, chances, scores) in fifths {
        println!(
            "{rules}: chance {:.3}, score {:.3}, over {count} positions",
            chances / count,
            scores / count
        );
    }
}
