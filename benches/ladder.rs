//! Each rung of the ladder against the one below it, on Ultimate and gomoku. Rung 1 plays Random.
//!
//! `cargo bench --bench ladder -- [BOARD] [RUNG...]`
//!
//! The rungs have node limits and the games are seeded, so the scores are the same on every
//! machine, however busy it is.

use std::env;

use tictactoe::{Budget, Game, Level, Mark, Outcome, Rules, Rung, cpu_move};

fn main() {
    let mut boards: Vec<Rules> = env::args().filter_map(|word| word.parse().ok()).collect();
    if boards.is_empty() {
        boards = vec![Rules::ULTIMATE, Rules::GOMOKU];
    }
    let mut rungs: Vec<Rung> =
        env::args().filter_map(|word| Rung::new(word.parse().ok()?)).collect();
    if rungs.is_empty() {
        rungs = (1..).map_while(Rung::new).collect();
    }

    for rules in boards {
        for &rung in &rungs {
            report(rules, rung);
        }
    }
}

/// The high rungs think for longer, so they play fewer games.
fn games_for(rung: Rung) -> u64 {
    match rung.number() {
        ..=15 => 1000,
        16 | 17 => 400,
        18 => 200,
        19 => 100,
        _ => 60,
    }
}

fn report(rules: Rules, rung: Rung) {
    let games = games_for(rung);
    let scores: Vec<f64> = (0..games).map(|seed| play(rules, rung, seed)).collect();

    let count = games as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count;
    let standard_error = (variance / count).sqrt();
    println!(
        "{rules}: rung {} scores {:.1}% +- {:.1} in {games} games",
        rung.number(),
        100.0 * mean,
        100.0 * standard_error,
    );
}

/// Returns a rung's score in one game against the rung below. The seed decides which has X.
fn play(rules: Rules, rung: Rung, seed: u64) -> f64 {
    let own_mark = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
    let below = Rung::new(rung.number() - 1);
    let budget = Budget::default();

    let mut game = Game::new(rules);
    while let Some(mover) = game.to_move() {
        let player = if mover == own_mark { Some(rung) } else { below };
        let square = match player {
            Some(rung) => rung.choose_move(&game, seed, &budget),
            None => cpu_move(&game, Level::Random, seed, &budget),
        };
        game.play(square.expect("the game is not over")).expect("a CPU's move is legal");
    }

    match game.outcome() {
        Some(Outcome::Win(winner)) if winner == own_mark => 1.0,
        Some(Outcome::Win(_)) => 0.0,
        _ => 0.5,
    }
}
