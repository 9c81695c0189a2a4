//! The levels on the classic board, checked over every game that they can play.

use std::collections::HashSet;

use super::{Level, classic, cpu_move};
use crate::{Budget, Game, Mark, Outcome, Rules, Square};

/// Returns the exact chance that `winner` wins, when `level` plays `mark` against a random player.
fn winning_chance(game: &Game, level: Level, mark: Mark, winner: Mark) -> f64 {
    let Some(mover) = game.to_move() else {
        return if game.outcome() == Some(Outcome::Win(winner)) { 1.0 } else { 0.0 };
    };
    let movers_level = if mover == mark { level } else { Level::Random };
    let moves = classic::candidates(game, movers_level);
    let mut sum = 0.0;
    for &square in &moves {
        sum += winning_chance(&game.after(square).unwrap(), level, mark, winner);
    }
    sum / moves.len() as f64
}

#[test]
fn each_level_wins_against_random_at_its_known_rate() {
    let start = Game::new(Rules::CLASSIC);
    for (level, as_x, as_o) in [
        (Level::Random, "58.49", "28.81"),
        (Level::Easy, "81.36", "52.17"),
        (Level::Medium, "89.55", "69.97"),
    ] {
        let percent = |mark| format!("{:.2}", 100.0 * winning_chance(&start, level, mark, mark));
        assert_eq!(percent(Mark::X), as_x, "{level} as X");
        assert_eq!(percent(Mark::O), as_o, "{level} as O");
    }
}

/// Every line of play has a chance above 0, so a chance of exactly 0 means that no line loses.
#[test]
fn hard_never_loses_and_wins_as_often_as_is_possible() {
    let start = Game::new(Rules::CLASSIC);
    for (mark, highest_possible) in [(Mark::X, 191.0 / 192.0), (Mark::O, 866.0 / 945.0)] {
        let losses = winning_chance(&start, Level::Hard, mark, mark.opponent());
        assert_eq!(losses, 0.0, "as {mark}");
        let wins = winning_chance(&start, Level::Hard, mark, mark);
        assert!((wins - highest_possible).abs() < 1e-12, "as {mark}: {wins}");
    }
}

#[test]
fn seeds_reach_every_candidate_and_nothing_else() {
    let game = Game::new(Rules::CLASSIC).after(Rules::CLASSIC.centre()).unwrap();
    for &level in Level::ALL {
        let mut played = HashSet::new();
        for seed in 0..200 {
            played.insert(cpu_move(&game, level, seed, &Budget::default()).unwrap());
        }
        let candidates: HashSet<Square> = classic::candidates(&game, level).into_iter().collect();
        assert!(played.len() > 1, "{level} does not vary");
        assert_eq!(played, candidates, "{level}");
    }
}
