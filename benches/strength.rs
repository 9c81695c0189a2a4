//! Each level against the one below it, and how closely the search keeps to its time.
//!
//! `cargo bench --bench strength -- [GAMES [MILLISECONDS]]`

use std::time::{Duration, Instant};

use tictactoe::{Budget, Game, Level, Mark, Outcome, Rules, analyze, cpu_move};

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let games = numbers.next().unwrap_or(100);
    let budget = Budget::new(Duration::from_millis(numbers.next().unwrap_or(10)));

    for board in ["misere", "4x3k3", "4x4"] {
        let game = Game::new(board.parse().expect("a board"));
        let started = Instant::now();
        let is_exact = analyze(&game, &Budget::default()).is_exact();
        println!("{board}: every first move solved: {is_exact}, in {:.1?}", started.elapsed());
    }
    for board in ["ultimate", "gomoku", "19x19k6"] {
        timekeeping(board.parse().expect("a board"));
    }
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        for pair in Level::ALL.windows(2) {
            play_match(rules, pair[1], pair[0], games, &budget);
        }
    }
}

fn timekeeping(rules: Rules) {
    let mut game = Game::new(rules);
    for _ in 0..4 {
        advance(&mut game, Level::Medium, 1, &Budget::default());
    }
    let timed = |budget: &Budget| {
        let started = Instant::now();
        cpu_move(&game, Level::Hard, 0, budget);
        started.elapsed()
    };
    let taken = [10, 100, 1000].map(|millis| timed(&Budget::new(Duration::from_millis(millis))));
    let budget = Budget::new(Duration::from_secs(60));
    let after_cancel = std::thread::scope(|scope| {
        let search = scope.spawn(|| timed(&budget));
        std::thread::sleep(Duration::from_millis(500));
        let cancelled = Instant::now();
        budget.cancel();
        search.join().expect("the search ends");
        cancelled.elapsed()
    });
    println!(
        "{rules}: 10, 100, 1000 ms took {taken:.1?}; stopped {after_cancel:.1?} after a cancel"
    );
}

fn play_match(rules: Rules, stronger: Level, weaker: Level, games: u64, budget: &Budget) {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for seed in 0..games {
        let side = if seed % 2 == 0 { Mark::X } else { Mark::O };
        let mut game = Game::new(rules);
        while let Some(mover) = game.to_move() {
            advance(&mut game, if mover == side { stronger } else { weaker }, seed, budget);
        }
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == side => won += 1,
            Some(Outcome::Win(_)) => lost += 1,
            _ => drawn += 1,
        }
    }
    println!("{rules}: {stronger} against {weaker}: {won} won, {drawn} drawn, {lost} lost");
}

fn advance(game: &mut Game, level: Level, seed: u64, budget: &Budget) {
    let square = cpu_move(game, level, seed, budget).expect("the game is not over");
    game.play(square).expect("the CPU's move is legal");
}
