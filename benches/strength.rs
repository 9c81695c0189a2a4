//! Each level against the one below it, how long the small boards take to solve, and how closely
//! Hard keeps to its time.
//!
//! `cargo bench --bench strength -- [GAMES [MILLISECONDS]]`

use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use tictactoe::{Budget, Game, Level, Mark, Outcome, Rules, analyze, cpu_move};

#[derive(Parser)]
struct Arguments {
    /// The games for each pair of levels
    #[arg(default_value_t = 100)]
    games: u64,
    /// The time for each move
    #[arg(default_value_t = 10)]
    milliseconds: u64,
    /// `cargo bench` passes this flag to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    for board in ["misere", "4x3k3", "4x4", "5x5k4"] {
        time_solving(board.parse().expect("a board"));
    }
    for board in ["ultimate", "gomoku", "19x19k6"] {
        let game = opening(board.parse().expect("a board"));
        time_moves(&game);
        time_cancelling(&game);
    }

    let budget = Budget::new(Duration::from_millis(arguments.milliseconds));
    println!("{} games a pair at {:?} a move, sides alternating", arguments.games, budget.time());
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            play_match(rules, stronger, weaker, arguments.games, &budget);
        }
    }
}

fn time_solving(rules: Rules) {
    let started = Instant::now();
    let analysis = analyze(&Game::new(rules), &Budget::new(Duration::MAX));
    assert!(analysis.is_exact());
    println!("{rules}: every first move solved in {:.1?}", started.elapsed());
}

/// Returns a game after four of Medium's moves.
fn opening(rules: Rules) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..4 {
        play_a_move(&mut game, Level::Medium, 1, &Budget::default());
    }
    game
}

fn time_moves(game: &Game) {
    for allowed in [10, 100, 1000].map(Duration::from_millis) {
        let started = Instant::now();
        cpu_move(game, Level::Hard, 0, &Budget::new(allowed));
        println!("{}: a move with {allowed:?} took {:.1?}", game.rules(), started.elapsed());
    }
}

fn time_cancelling(game: &Game) {
    let budget = Budget::new(Duration::from_secs(60));
    let delay = thread::scope(|scope| {
        let search = scope.spawn(|| cpu_move(game, Level::Hard, 0, &budget));
        thread::sleep(Duration::from_millis(500));
        let cancelled = Instant::now();
        budget.cancel();
        search.join().expect("the search ends");
        cancelled.elapsed()
    });
    println!("{}: the search stopped {delay:.1?} after a cancel", game.rules());
}

fn play_match(rules: Rules, stronger: Level, weaker: Level, games: u64, budget: &Budget) {
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    for seed in 0..games {
        let stronger_mark = if seed % 2 == 0 { Mark::X } else { Mark::O };
        let mut game = Game::new(rules);
        while let Some(mover) = game.to_move() {
            let level = if mover == stronger_mark { stronger } else { weaker };
            play_a_move(&mut game, level, seed, budget);
        }
        match game.outcome().expect("the game is over") {
            Outcome::Win(winner) if winner == stronger_mark => won += 1,
            Outcome::Win(_) => lost += 1,
            Outcome::Draw => drawn += 1,
        }
    }
    println!("{rules}: {stronger} against {weaker}: {won} won, {drawn} drawn, {lost} lost");
}

fn play_a_move(game: &mut Game, level: Level, seed: u64, budget: &Budget) {
    let square = cpu_move(game, level, seed, budget).expect("the game is not over");
    game.play(square).expect("the CPU's move is legal");
}
