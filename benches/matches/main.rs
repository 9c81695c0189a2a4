//! Hard against another program, the *rival*. Each has one thread, and every opening is played from
//! both sides.
//!
//! `cargo bench --bench matches -- BOARD PROTOCOL PROGRAM GAMES MILLISECONDS [RIVAL_MILLISECONDS]`

mod fours;
#[path = "../support/opening.rs"]
mod opening;
mod proofs;
mod protocol;
mod rival;

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::{Budget, Engine, Game, Level, Mark, Outcome, Rules, analyze};

use opening::random_opening;
use protocol::Protocol;
use rival::Rival;

/// Only one side thinks at a time, so two games fill two cores.
const GAMES_AT_ONCE: usize = 2;

/// An opening counts as level if a search of this many nodes gives a chance this close to a half.
const LEVEL_NODES: u64 = 60_000;
const LEVEL_MARGIN: f64 = 0.08;

#[derive(Parser)]
struct Arguments {
    board: Rules,
    /// How to speak to the rival
    protocol: Protocol,
    /// The path of the rival
    program: PathBuf,
    #[arg(value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// The time for each move
    milliseconds: u64,
    /// The rival's time, if that differs
    rival_milliseconds: Option<u64>,
    /// `cargo bench` passes this flag to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    fn own_time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    fn rival_time(&self) -> Duration {
        Duration::from_millis(self.rival_milliseconds.unwrap_or(self.milliseconds))
    }
}

/// One finished game of the match.
struct PlayedGame {
    game: Game,
    own_mark: Mark,
    /// How long each of Hard's moves took.
    own_times: Vec<Duration>,
    rival_times: Vec<Duration>,
    announced_wins: Vec<AnnouncedWin>,
}

/// A position in which the rival said that it would win, and in how many plies.
struct AnnouncedWin {
    game: Game,
    plies: usize,
}

fn main() {
    let arguments = Arguments::parse();
    let mut played = Vec::new();
    thread::scope(|scope| {
        let arguments = &arguments;
        let mut threads = Vec::new();
        for first_seed in 0..GAMES_AT_ONCE as u64 {
            threads.push(scope.spawn(move || play_share(arguments, first_seed)));
        }
        for thread in threads {
            played.extend(thread.join().expect("the games end"));
        }
    });

    let Arguments { board, .. } = arguments;
    println!("{board}, {:?} a move against {:?}", arguments.own_time(), arguments.rival_time());
    report(&played);
    if board == Rules::GOMOKU {
        proofs::report(&played);
    }
}

/// Plays one thread's share of the openings, against a rival of its own.
fn play_share(arguments: &Arguments, first_seed: u64) -> Vec<PlayedGame> {
    let rules = arguments.board;
    let budget = Budget::new(arguments.own_time());
    let mut rival =
        Rival::start(arguments.protocol, &arguments.program, rules, arguments.rival_time());
    let mut played = Vec::new();
    for seed in (first_seed..arguments.games / 2).step_by(GAMES_AT_ONCE) {
        let opening = fair_opening(rules, seed);
        for own_mark in [Mark::X, Mark::O] {
            played.push(play(opening.clone(), own_mark, &budget, &mut rival));
        }
    }
    played
}

/// Returns two random moves in Ultimate. Gomoku from an empty board is a win for X, so there the
/// opening is four to six stones near the centre that our engine rates level.
fn fair_opening(rules: Rules, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    if rules == Rules::ULTIMATE {
        return random_opening(rules, 2, &mut rng);
    }
    let stones = 4 + seed % 3;
    let budget = Budget::new(Duration::MAX).with_nodes(LEVEL_NODES);
    loop {
        let game = random_opening(rules, stones, &mut rng);
        let chance = analyze(&game, &budget).chance();
        if chance.is_some_and(|chance| (chance - 0.5).abs() < LEVEL_MARGIN) {
            return game;
        }
    }
}

fn play(mut game: Game, own_mark: Mark, budget: &Budget, rival: &mut Rival) -> PlayedGame {
    let mut engine = Engine::default();
    let mut own_times = Vec::new();
    let mut rival_times = Vec::new();
    let mut announced_wins = Vec::new();
    rival.new_game();
    while let Some(mover) = game.to_move() {
        let square = if mover == own_mark {
            let started = Instant::now();
            let square = engine.cpu_move(&game, Level::Hard, 0, budget).expect("a move");
            own_times.push(started.elapsed());
            square
        } else {
            let reply = rival.choose(&game);
            rival_times.push(reply.time);
            if let Some(plies) = reply.wins_in {
                announced_wins.push(AnnouncedWin { game: game.clone(), plies });
            }
            reply.square
        };
        game.play(square).expect("a legal move");
    }
    PlayedGame { game, own_mark, own_times, rival_times, announced_wins }
}

fn report(played: &[PlayedGame]) {
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    let mut own_times = Vec::new();
    let mut rival_times = Vec::new();
    for played in played {
        match played.game.outcome().expect("the game is over") {
            Outcome::Win(winner) if winner == played.own_mark => won += 1,
            Outcome::Win(_) => lost += 1,
            Outcome::Draw => drawn += 1,
        }
        own_times.extend(&played.own_times);
        rival_times.extend(&played.rival_times);
    }
    let points = f64::from(won) + f64::from(drawn) / 2.0;
    let percent = 100.0 * points / played.len() as f64;
    println!("{won} won, {drawn} drawn, {lost} lost: {percent:.1}%");
    println!("a move took {:.0?}, and the rival's {:.0?}", mean(&own_times), mean(&rival_times));
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}
