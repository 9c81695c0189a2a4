//! The coach's claims, checked against full solves and against naive referees that share no code
//! with it.

mod claims;
mod classic;
mod large_boards;
mod puzzles;
mod shapes;

use tictactoe::{Budget, Engine, Game};

use super::testing::nodes;
use super::{Advice, Review, Tip};
use crate::text::import::Imported;

fn advice(game: &Game, budget: &Budget) -> Advice {
    Advice::new(&mut Engine::default(), game, budget)
}

/// Reviews the moves of `game` after the first `set_up`.
///
/// The glance is made with no search, because its short time limit would make the result depend on
/// the speed of the machine.
fn review_from(game: &Game, set_up: usize, budget: &Budget) -> Review {
    let mut engine = Engine::default();
    let mut review = Review::new(Imported { game: game.clone(), set_up });
    let glance = review.next_round().unwrap();
    review.learn(glance.run(&mut engine, &nodes(0)));
    review.completed(&mut engine, budget)
}

#[track_caller]
fn assert_fits_a_narrow_window(tip: &Tip) {
    let short = format!("It {:#}", tip.reason);
    assert!(short.len() <= 20, "{short}");
}
