//! The classic levels, checked over every game that they can play.

use std::collections::HashSet;

use super::*;
use crate::{Mark, Outcome};

fn after(game: &Game, square: Square) -> Game {
    game.after(square).unwrap()
}

/// The exact chance of each of `outcomes` when `level` holds `mark` against a random player.
fn chances(game: &Game, level: Level, mark: Mark, outcomes: [Outcome; 2]) -> [f64; 2] {
    let Some(mover) = game.to_move() else {
        return outcomes.map(|outcome| f64::from(game.outcome() == Some(outcome)));
    };
    let moves = classic::candidates(game, if mover == mark { level } else { Level::Random });
    moves.iter().fold([0.0; 2], |[first, second], &square| {
        let next = chances(&after(game, square), level, mark, outcomes);
        [first + next[0] / moves.len() as f64, second + next[1] / moves.len() as f64]
    })
}

fn wins_and_losses(level: Level, mark: Mark) -> [f64; 2] {
    let outcomes = [mark, mark.opponent()].map(Outcome::Win);
    chances(&Game::new(Rules::CLASSIC), level, mark, outcomes)
}

#[test]
fn each_level_wins_against_random_at_its_known_rate() {
    for (level, as_x, as_o) in [
        (Level::Random, "58.49", "28.81"),
        (Level::Easy, "81.36", "52.17"),
        (Level::Medium, "89.55", "69.97"),
    ] {
        let percent = |mark| format!("{:.2}", 100.0 * wins_and_losses(level, mark)[0]);
        assert_eq!([percent(Mark::X), percent(Mark::O)], [as_x, as_o], "{level}");
    }
}

/// Every line of play has a chance above 0, so a chance of exactly 0 means that none loses.
#[test]
fn hard_never_loses_and_wins_as_often_as_is_possible() {
    for (mark, limit) in [(Mark::X, 191.0 / 192.0), (Mark::O, 866.0 / 945.0)] {
        let [wins, losses] = wins_and_losses(Level::Hard, mark);
        assert_eq!(losses, 0.0, "as {mark}");
        assert!((wins - limit).abs() < 1e-12, "as {mark}: {wins}");
    }
}

#[test]
fn seeds_reach_every_candidate_and_nothing_else() {
    let game = after(&Game::new(Rules::CLASSIC), Rules::CLASSIC.centre());
    for &level in Level::ALL {
        let played: HashSet<_> =
            (0..200).filter_map(|seed| cpu_move(&game, level, seed, &Budget::default())).collect();
        assert!(played.len() > 1, "{level} does not vary");
        assert_eq!(played, classic::candidates(&game, level).into_iter().collect(), "{level}");
    }
}
