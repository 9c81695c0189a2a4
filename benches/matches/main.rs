//! Hard against another program, each with one thread, every opening from both sides.
//!
//! `cargo bench --bench matches -- BOARD PROTOCOL PROGRAM GAMES MILLISECONDS [RIVAL'S MILLISECONDS]`
//!
//! `PROTOCOL` is `gomocup`, `crossfish`, or `analyze` for another build of this game.

mod rival;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tictactoe::{Budget, Engine, Game, Level, Mark, Outcome, Rules, Square, analyze};

use rival::Rival;

/// Only one side thinks at a time, so two games fill two cores.
const GAMES_AT_ONCE: u64 = 2;

/// Our outcome from 0 to 2, and for each side the time taken and the moves made.
type Played = (usize, [(Duration, u32); 2]);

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
        [0, 1, 2].map(|outcome| played.iter().filter(|game| game.0 == outcome).count());
    let percent = 100.0 * (won as f64 + drawn as f64 / 2.0) / played.len() as f64;
    let [ours, theirs] = [0, 1].map(|side| {
        let spent = played.iter().map(|game| game.1[side]);
        spent.clone().map(|(time, _)| time).sum::<Duration>()
            / spent.map(|(_, moves)| moves).sum::<u32>()
    });
    println!(
        "{won} won, {drawn} drawn, {lost} lost: {percent:.1}%; a move took {ours:.0?} and {theirs:.0?}"
    );
}

/// Two random moves in Ultimate. Gomoku from an empty board is a win for X, so there it is four to
/// six stones near the centre that our engine rates level.
fn opening(rules: Rules, seed: u64) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let centre = rules.centre();
    let is_near = |at: &Square| {
        at.column().abs_diff(centre.column()).max(at.row().abs_diff(centre.row())) <= 4
    };
    loop {
        let mut game = Game::new(rules);
        for _ in 0..if rules == Rules::ULTIMATE { 2 } else { 4 + seed % 3 } {
            let square = game.legal_moves().filter(is_near).choose(rng).expect("a free square");
            game.play(square).expect("a legal move");
        }
        let chance = || analyze(&game, &Budget::new(Duration::MAX).with_nodes(60_000)).chance();
        if rules == Rules::ULTIMATE || chance().is_some_and(|chance| (chance - 0.5).abs() < 0.08) {
            return game;
        }
    }
}

fn play(mut game: Game, own_mark: Mark, budget: &Budget, rival: &mut Rival) -> Played {
    let (mut engine, mut spent) = (Engine::default(), [(Duration::ZERO, 0); 2]);
    rival.new_game();
    while let Some(mover) = game.to_move() {
        let (square, time) = if mover == own_mark {
            let started = Instant::now();
            (engine.cpu_move(&game, Level::Hard, 0, budget).expect("a move"), started.elapsed())
        } else {
            rival.choose(&game)
        };
        let (total, moves) = &mut spent[usize::from(mover != own_mark)];
        (*total, *moves) = (*total + time, *moves + 1);
        game.play(square).expect("a legal move");
    }
    let outcome = match game.outcome() {
        Some(Outcome::Win(winner)) => 2 * usize::from(winner == own_mark),
        _ => 1,
    };
    (outcome, spent)
}
