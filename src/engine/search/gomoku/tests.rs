//! The incrementally updated state of a five-in-a-row position must equal the state that is
//! computed from scratch.
//!
//! A square's *slots* are its nearest neighbours along one direction. The stones in them give the
//! *shape* that a player would make there, such as an open three, and the shapes of the four
//! directions together give the square's [`ThreatInfo`].

use super::layout::{DISTANCES, SquareSet, move_at};
use super::net::GomokuNet;
use super::net::patterns::{PATTERNS, patterns};
use super::shapes::{edge_bits, shapes_under, slots_under, stone_bit};
use super::threat_table::{
    COMBINATIONS, PLACE_VALUES, Threat, ThreatInfo, combinations, threat_table_for,
};
use super::{GomokuPosition, ThreatCounts};
use crate::engine::game::DIRECTIONS;
use crate::engine::search::Position;
use crate::engine::search::tests::play_and_undo_at_random;
use crate::{Game, Mark, Square};

/// Reads from the game alone what `mark` would make on a square.
fn fresh_threat_info(game: &Game, mark: Mark, square: Square) -> ThreatInfo {
    let rule = game.rules().five_rule().unwrap();
    let mut code = 0;
    for (direction, place_value) in DIRECTIONS.into_iter().zip(PLACE_VALUES) {
        let mut neighbours = 0;
        for (slot, distance) in DISTANCES.into_iter().enumerate().take(slots_under(rule)) {
            let Some(other) = game.rules().step(square, direction, distance) else {
                neighbours |= edge_bits(slot);
                continue;
            };
            if let Some(stone) = game.mark_at(other) {
                neighbours |= stone_bit(stone, slot);
            }
        }
        // The four shapes are the digits of the square's code.
        let shape = shapes_under(rule)[neighbours as usize][mark as usize];
        code += shape as u16 * place_value;
    }
    threat_table_for(mark, rule).get(code)
}

fn assert_threats_are_fresh(position: &mut GomokuPosition, game: &Game) {
    let mut threat_counts = ThreatCounts::default();
    let mut threat_squares = [[SquareSet::default(); Threat::COUNT]; 2];
    for square in game.rules().squares().filter(|&square| game.mark_at(square).is_none()) {
        for mark in Mark::BOTH {
            let threat_info = fresh_threat_info(game, mark, square);
            threat_squares[mark as usize][threat_info.threat as usize]
                .toggle(move_at(square).into());
            threat_counts[mark as usize][threat_info.threat as usize] += 1;
        }
    }
    assert_eq!(position.threat_counts, threat_counts, "{game:?}");
    assert_eq!(position.threat_squares, threat_squares, "{game:?}");
}

#[test]
fn the_sets_of_threats_equal_fresh_ones() {
    for board in ["3x5k5", "7x6k5", "9x9k5", "gomoku", "20x20k5", "renju9", "caro20"] {
        for seed in 0..4 {
            let game = Game::new(board.parse().unwrap());
            let position = GomokuPosition::new(&game, GomokuNet::learned());
            play_and_undo_at_random(game, position, seed, assert_threats_are_fresh);
        }
    }
}

/// The net is evaluated at only some steps, so that its lazy update has to cover several moves at
/// once.
#[test]
fn the_net_sees_a_position_alike_however_it_was_reached() {
    let opinion_of = |position: &mut GomokuPosition| {
        let mut moves = Vec::new();
        position.promising_moves(&mut moves);
        let ranks: Vec<_> = moves.iter().map(|listed| (listed.mv, listed.rank)).collect();
        (position.static_eval(), ranks)
    };
    for board in ["7x6k5", "gomoku", "20x20k5", "standard9", "renju", "caro20"] {
        let game = Game::new(board.parse().unwrap());
        let position = GomokuPosition::new(&game, GomokuNet::learned());
        play_and_undo_at_random(game, position, 1, |position, game| {
            if game.outcome().is_none() && position.key().is_multiple_of(3) {
                let mut fresh = GomokuPosition::new(game, GomokuNet::learned());
                assert_eq!(opinion_of(position), opinion_of(&mut fresh), "{game:?}");
            }
        });
    }
}

#[test]
fn the_net_has_a_row_for_each_pattern_and_each_combination() {
    assert_eq!(patterns().count(), PATTERNS);
    assert_eq!(combinations().len(), COMBINATIONS);
}
