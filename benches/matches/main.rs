//! Hard against another program, each with one thread, every opening from both sides.
//!
//! `cargo bench --bench matches -- BOARD PROTOCOL PROGRAM GAMES MILLISECONDS [RIVAL'S MILLISECONDS]`
//!
//! `PROTOCOL` is `gomocup`, `crossfish`, or `analyze` for another build of this game.

#[path = "../support/opening.rs"]
mod opening;
mod proofs;
mod rival;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::{Budget, Engine, Game, Level, Mark, Outcome, Rules, analyze};

use opening::random_opening;
use rival::Rival;

/// Only one side thinks at a time, so two games fill two cores.
const GAMES_AT_ONCE: u64 = 2;

struct Played {
    game: Game,
    /// Ours, from 0 to 2.
    outcome: usize,
    /// For each side, the time taken and the moves made.
    spent: [(Duration, u32); 2],
    /// Where the rival announced a win, and in how many plies.
    claims: Vec<(Game, usize)>,
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|each| each != "--bench"));
    let [board, protocol, program, numbers @ ..] = &arguments[..] else {
        panic!("see benches/matches/main.rs")
    };
    let rules: Rules = board.parse().expect("a board");
    let numbers = Vec::from_iter(numbers.iter().map(|text| text.parse::<u64>().expect("a number")));
    let (games, own_time) = (numbers[0], Duration::from_millis(numbers[1]));
    let their_time = numbers.get(2).copied().map_or(own_time, Duration::from_millis);

    let share = |first| {
        let mut rival = Rival::start(protocol, program, rules, their_time);
        let openings =
            (first..games / 2).step_by(GAMES_AT_ONCE as usize).map(|seed| opening(rules, seed));
        let both_sides = openings.flat_map(|game| [(game.clone(), Mark::X), (game, Mark::O)]);
        Vec::from_iter(
            both_sides.map(|(game, mark)| play(game, mark, &Budget::new(own_time), &mut rival)),
        )
    };
    let played: Vec<Played> = std::thread::scope(|scope| {
        let threads =
            Vec::from_iter((0..GAMES_AT_ONCE).map(|first| scope.spawn(move || share(first))));
        threads.into_iter().flat_map(|thread| thread.join().expect("the games end")).collect()
    });

    let [lost, drawn, won] =
        [0, 1, 2].map(|outcome| played.iter().filter(|game| game.outcome == outcome).count());
    let percent = 100.0 * (won as f64 + drawn as f64 / 2.0) / played.len() as f64;
    let [ours, theirs] = [0, 1].map(|side| {
        let spent = played.iter().map(|game| game.spent[side]);
        spent.clone().map(|(time, _)| time).sum::<Duration>()
            / spent.map(|(_, moves)| moves).sum::<u32>()
    });
    println!(
        "{won} won, {drawn} drawn, {lost} lost: {percent:.1}%; a move took {ours:.0?} and {theirs:.0?}"
    );
    if rules == Rules::GOMOKU {
        let (games, claims): (Vec<_>, Vec<_>) =
            played.iter().map(|it| (&it.game, &it.claims[..])).unzip();
        proofs::report(&games, &claims);
    }
}

/// Two random moves in Ultimate. Gomoku from an empty board is a win for X, so there it is four to
/// six stones near the centre that our engine rates level.
fn opening(rules: Rules, seed: u64) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let game =
            random_opening(rules, if rules == Rules::ULTIMATE { 2 } else { 4 + seed % 3 }, rng);
        let chance = || analyze(&game, &Budget::new(Duration::MAX).with_nodes(60_000)).chance();
        if rules == Rules::ULTIMATE || chance().is_some_and(|chance| (chance - 0.5).abs() < 0.08) {
            return game;
        }
    }
}

fn play(mut game: Game, own_mark: Mark, budget: &Budget, rival: &mut Rival) -> Played {
    let (mut engine, mut spent) = (Engine::default(), [(Duration::ZERO, 0); 2]);
    let mut claims = Vec::new();
    rival.new_game();
    while let Some(mover) = game.to_move() {
        let (square, time) = if mover == own_mark {
            let started = Instant::now();
            (engine.cpu_move(&game, Level::Hard, 0, budget).expect("a move"), started.elapsed())
        } else {
            let answer = rival.choose(&game);
            claims.extend(rival.claim.map(|plies| (game.clone(), plies)));
            answer
        };
        let (total, moves) = &mut spent[usize::from(mover != own_mark)];
        (*total, *moves) = (*total + time, *moves + 1);
        game.play(square).expect("a legal move");
    }
    let outcome = match game.outcome() {
        Some(Outcome::Win(winner)) => 2 * usize::from(winner == own_mark),
        _ => 1,
    };
    Played { game, outcome, spent, claims }
}
