//! Openings for self-play. They vary in size, place and balance, so that the net also learns the
//! positions that it would not have chosen. Tournaments often start at an edge, and so do these.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::{Eval, Position};
use crate::engine::train::self_play::TrainingRng;
use crate::{Game, Rules, Square};

/// Each game starts with this many random stones, in a square patch whose side is in
/// `OPENING_SIDES`.
const OPENING_STONES: RangeInclusive<usize> = 2..=8;
const OPENING_SIDES: RangeInclusive<u8> = 3..=11;

/// A patch is drawn as if the board were this many lines larger on each side, and is then pushed
/// back onto the board. That makes the edges more likely.
const OVERHANG: u8 = 1;

const MOST_TRIES: usize = 30;

/// Returns a roughly balanced opening. Most random openings are nearly won, so this samples them
/// until the net finds that neither player leads by more than `largest_lead`, or the tries run out.
pub(in crate::engine::train) fn opening_within(
    largest_lead: Eval,
    rules: Rules,
    net: &GomokuNet,
    rng: &mut TrainingRng,
) -> Game {
    for _ in 1..MOST_TRIES {
        let opening = random_opening(rules, rng);
        if GomokuPosition::new(&opening, net).static_eval().abs() <= largest_lead {
            return opening;
        }
    }
    random_opening(rules, rng)
}

/// Returns a game of a few stones, anywhere on the board.
fn random_opening(rules: Rules, rng: &mut TrainingRng) -> Game {
    let stones = rng.random_range(OPENING_STONES);
    let side = rng.random_range(OPENING_SIDES);
    let left = random_start(rules.width() - side, rng);
    let top = random_start(rules.height() - side, rng);
    let mut game = Game::new(rules);
    while game.moves().len() < stones {
        let column = left + rng.random_range(0..side);
        let row = top + rng.random_range(0..side);
        if let Ok(next) = game.after(Square::at(column, row))
            && next.outcome().is_none()
        {
            game = next;
        }
    }
    game
}

/// Returns the first row or column of a patch, which is at most `last`.
fn random_start(last: u8, rng: &mut TrainingRng) -> u8 {
    let on_larger_board = rng.random_range(0..=last + 2 * OVERHANG);
    on_larger_board.saturating_sub(OVERHANG).min(last)
}
