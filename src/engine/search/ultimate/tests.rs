//! Ultimate's position against known counts, and its net's incremental accumulators against sums
//! that are computed from scratch.

use super::UltimatePosition;
use super::net::evaluator::NetEvaluator;
use super::net::inputs::list_fact_inputs;
use super::net::{HIDDEN, UltimateNet};
use super::random_fill::RandomFill;
use crate::engine::search::Position;
use crate::engine::search::tests::play_and_undo_at_random;
use crate::{Game, Mark, Rules};

fn assert_sums_are_fresh(position: &mut UltimatePosition<NetEvaluator>, game: &Game) {
    for viewer in Mark::BOTH {
        let mut inputs = Vec::new();
        list_fact_inputs(position.boards(), viewer, &mut inputs);
        let mut sums = [0; HIDDEN];
        for input in inputs {
            for (sum, weight) in
                sums.iter_mut().zip(UltimateNet::learned(game.rules().goal()).rows[input].0)
            {
                *sum += weight;
            }
        }
        assert_eq!(position.evaluator.accumulator(viewer), &sums, "{viewer} in {game:?}");
    }
}

#[test]
fn the_running_sums_equal_fresh_sums() {
    for seed in 0..20 {
        let game = Game::new(Rules::ULTIMATE);
        let net = UltimateNet::learned(game.rules().goal());
        let position = UltimatePosition::new(&game, NetEvaluator::new(net));
        play_and_undo_at_random(game, position, seed, assert_sums_are_fresh);
    }
}

/// Counts the sequences of `length` moves, as chess programmers do with "perft".
fn count_sequences(position: &mut impl Position, length: u32) -> u64 {
    let moves = position.legal_moves();
    if length == 1 {
        return moves.len() as u64;
    }
    let mut count = 0;
    for mv in moves {
        position.play(mv);
        count += count_sequences(position, length - 1);
        position.undo(mv);
    }
    count
}

/// The counts are from OpenSpiel 2.0.2, and the last from the crossfish engine. No game ends this
/// early.
#[test]
fn ultimate_has_the_known_number_of_openings() {
    let known = [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408];
    let mut position = UltimatePosition::new(&Game::new(Rules::ULTIMATE), RandomFill);
    for (length, count) in (1..).zip(known) {
        assert_eq!(count_sequences(&mut position, length), count, "length {length}");
    }
}
