//! Scripted players climb the ladder, and have to settle where they have an even game.
//!
//! `cargo test settle -- --nocapture` prints where that is.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tictactoe::{Budget, Game, Mark, Outcome, Rules, Rung, Square};

use crate::play::{Cpu, GameRecord, Ladder, Player, Seat};

const GAMES_ON_THE_LADDER: u64 = 150;
const GAMES_ON_THE_RUNG: u64 = 300;

/// A scripted player rates each move, and plays one of the best at random.
type Script = fn(&Game, Square) -> i32;

/// The beginner takes a win and blocks one. In Ultimate that goes for small boards too. In gomoku
/// the beginner otherwise plays next to some stone.
fn beginner(game: &Game, square: Square) -> i32 {
    let mover = game.to_move().unwrap();
    let goal = game.rules().line_length();
    if longest_run(game, square, mover) >= goal {
        100
    } else if longest_run(game, square, mover.opponent()) >= goal {
        50
    } else if game.rules() == Rules::GOMOKU {
        let touches = |mark| longest_run(game, square, mark) > 1;
        i32::from(touches(Mark::X) || touches(Mark::O))
    } else {
        0
    }
}

/// In gomoku, the intermediate player also makes and blocks the longest rows. In Ultimate they also
/// avoid a move that gives a small board or the game away.
fn intermediate(game: &Game, square: Square) -> i32 {
    let mover = game.to_move().unwrap();
    if game.rules() == Rules::GOMOKU {
        let own = i32::from(longest_run(game, square, mover));
        let theirs = i32::from(longest_run(game, square, mover.opponent()));
        return (2 * own + 1).max(2 * theirs);
    }

    let next = game.after(square).unwrap();
    let wins = |game: &Game, mark| game.outcome() == Some(Outcome::Win(mark));
    let mut replies = next.legal_moves();
    if wins(&next, mover) {
        1000
    } else if replies.any(|reply| wins(&next.after(reply).unwrap(), mover.opponent())) {
        -1000
    } else if next.legal_moves().any(|reply| longest_run(&next, reply, mover.opponent()) >= 3) {
        beginner(game, square) - 75
    } else {
        beginner(game, square)
    }
}

/// Returns the longest unbroken row that `mark` would have through `square`, within a small board
/// where there are such.
fn longest_run(game: &Game, square: Square, mark: Mark) -> u8 {
    let side = game.rules().small_board_side().unwrap_or(u8::MAX);
    let board_of = |square: Square| (square.column() / side, square.row() / side);
    let marks_towards = |right: i8, down: i8| {
        let onwards = (1..).map_while(|distance: i8| {
            let column = square.column().checked_add_signed(right * distance)?;
            Square::new(column, square.row().checked_add_signed(down * distance)?)
        });
        let is_in_run =
            |&next: &Square| board_of(next) == board_of(square) && game.mark_at(next) == Some(mark);
        onwards.take_while(is_in_run).count() as u8
    };
    let runs = [(1, 0), (0, 1), (1, 1), (1, -1)]
        .map(|(right, down)| 1 + marks_towards(right, down) + marks_towards(-right, -down));
    runs.into_iter().max().unwrap()
}

/// Plays one game against a rung. The script has X in every other game.
fn play(script: Script, rules: Rules, rung: Rung, seed: u64) -> GameRecord {
    let own_mark = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
    let players = [Player::OWNER, Player::Cpu(Cpu::Ladder(rung))];
    let mut record = GameRecord::new(rules, players, own_mark);
    let mut rng = StdRng::seed_from_u64(seed);
    while let Some(mover) = record.game.to_move() {
        let square = if mover == own_mark {
            scripted_move(script, &record.game, &mut rng)
        } else {
            rung.choose_move(&record.game, seed, &Budget::default()).unwrap()
        };
        record.game.play(square).unwrap();
    }
    record
}

fn scripted_move(script: Script, game: &Game, rng: &mut StdRng) -> Square {
    let mut rated: Vec<_> =
        game.legal_moves().map(|square| (script(game, square), square)).collect();
    let best = rated.iter().map(|&(rating, _)| rating).max().unwrap();
    rated.retain(|&(rating, _)| rating == best);
    rated.choose(rng).unwrap().1
}

/// Returns the rung that the script plays most often, when it starts at the bottom.
fn usual_rung(script: Script, rules: Rules) -> Rung {
    let mut ladder = Ladder::default();
    let mut rungs = Vec::new();
    for seed in 0..GAMES_ON_THE_LADDER {
        let rung = ladder.progress_on(rules).rung;
        ladder.count(&play(script, rules, rung, seed));
        rungs.push(rung);
    }
    let games_on = |rung: &Rung| rungs.iter().filter(|&other| other == rung).count();
    rungs.iter().copied().max_by_key(games_on).unwrap()
}

/// Returns the script's score against a rung in fresh games, in percent.
fn score_against(script: Script, rules: Rules, rung: Rung) -> u64 {
    let mut half_points = 0;
    for number in 0..GAMES_ON_THE_RUNG {
        half_points += match play(script, rules, rung, GAMES_ON_THE_LADDER + number).winner() {
            Some(Seat::First) => 2,
            None => 1,
            Some(Seat::Second) => 0,
        };
    }
    50 * half_points / GAMES_ON_THE_RUNG
}

fn assert_both_settle(rules: Rules) {
    let mut rungs = Vec::new();
    for (name, script) in [("beginner", beginner as Script), ("intermediate", intermediate)] {
        let rung = usual_rung(script, rules);
        let score = score_against(script, rules, rung);
        println!("{rules}: the {name} settles on rung {}, and scores {score}%", rung.number());
        assert!((40..=60).contains(&score));
        rungs.push(rung);
    }
    assert!(rungs[0] < rungs[1]);
}

#[test]
fn scripted_players_settle_in_ultimate() {
    assert_both_settle(Rules::ULTIMATE);
}

#[test]
fn scripted_players_settle_in_gomoku() {
    assert_both_settle(Rules::GOMOKU);
}
