//! The coach's claims, against naive referees that share no code with it.

mod classic;
mod large_boards;
mod puzzles;

use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Rules, Square};

use super::reason::Reason;
use super::*;
use crate::text::import::{Imported, read_game};

fn ample() -> Budget {
    Budget::new(Duration::from_secs(600))
}

fn game(text: &str) -> Game {
    read_game(text, None).unwrap().game
}

fn reviewed(text: &str, budget: &Budget) -> Review {
    Review::new(read_game(text, None).unwrap()).completed(&mut Engine::default(), budget)
}
