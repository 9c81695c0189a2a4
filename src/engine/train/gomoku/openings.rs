//! Openings for self-play. They vary in size, place and balance, so that the net also learns the
//! positions that it would not have chosen.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::{Eval, Position, SearchLimits, TranspositionTable};
use crate::engine::train::self_play::{TrainingRng, begin_search};
use crate::{FiveRule, Game, Rules, Square};

/// Each game starts with this many random stones, in a square patch whose side is in
/// `OPENING_SIDES`.
const OPENING_STONES: RangeInclusive<usize> = 2..=9;
const OPENING_SIDES: RangeInclusive<u8> = 4..=11;

const NODES_TO_JUDGE: u64 = 256;
const MOVES_TO_JUDGE_BY: usize = 8;
const MOST_TRIES: usize = 20;

/// Returns a roughly balanced opening. Most random openings are nearly won, so this samples them
/// until a short search finds that neither player leads by more than `largest_lead`, or the tries
/// run out.
pub(in crate::engine::train) fn opening_within(
    largest_lead: Eval,
    rule: FiveRule,
    net: &GomokuNet,
    rng: &mut TrainingRng,
) -> Game {
    let rules =
        Rules::five_in_a_row(Rules::GOMOKU.width(), rule).expect("every rule has this board");
    for _ in 1..MOST_TRIES {
        let opening = random_opening(rules, rng);
        if lead_in(&opening, net, rng).is_some_and(|lead| lead <= largest_lead) {
            return opening;
        }
    }
    random_opening(rules, rng)
}

/// Returns a game of a few stones, anywhere on the board.
fn random_opening(rules: Rules, rng: &mut TrainingRng) -> Game {
    let stones = rng.random_range(OPENING_STONES);
    let side = rng.random_range(OPENING_SIDES);
    let left = rng.random_range(0..=rules.width() - side);
    let top = rng.random_range(0..=rules.height() - side);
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

/// Returns how far ahead either player is.
fn lead_in(game: &Game, net: &GomokuNet, rng: &mut TrainingRng) -> Option<Eval> {
    let mut position = GomokuPosition::new(game, net);
    let limits = SearchLimits::of_nodes(NODES_TO_JUDGE);
    let table = TranspositionTable::new(position.free_squares(), &limits);
    let mut search = begin_search(&mut position, &table, NODES_TO_JUDGE, rng);
    search.root_moves.truncate(MOVES_TO_JUDGE_BY);
    search.deepen_fully();
    search.root_moves[0].eval.map(Eval::abs)
}
