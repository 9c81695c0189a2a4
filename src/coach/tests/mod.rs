//! The coach's claims, checked against full solves and against naive referees that share no code
//! with it.

mod claims;
mod classic;
mod large_boards;
mod long_lines;
mod puzzles;
#[path = "../../../tests/engine/random_start.rs"]
mod random_start;
mod referee;
mod reviews;
mod teaching;
mod ultimate;
mod variants;

use tictactoe::{Budget, Engine, Game};

use super::testing::review_from;
use super::{Advice, Tip};

fn advice(game: &Game, budget: &Budget) -> Advice {
    Advice::new(&mut Engine::default(), game, budget)
}

/// Checks that a tip fits one line of the usual window and, shortened, one of the smallest.
#[track_caller]
fn assert_fits_its_line(tip: &Tip) {
    let short = format!("It {}", tip.why().short);
    assert!(short.len() <= 20, "{short}");
    assert!(tip.to_string().len() <= 80, "{tip}");
}
