//! Training the net for five in a row. This file plays the games and describes their positions, and
//! [`model`] learns from them.
//!
//! The net sees a position as *combinations*: for each free square and each player, the four shapes
//! that a stone there would make. Besides an estimate, it learns to rank the search's own move
//! first.

pub(super) mod model;
mod terms;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

use super::self_play::{Generation, Generator, play_generation, play_out};
use super::{GenerationReport, TrainingPlan};
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::{Move, Position};
use crate::{Game, Rules, Square};
use model::GomokuModel;

const GENERATIONS: [Generation; 5] = [
    Generation { games: 1_000, nodes_per_move: 500 },
    Generation { games: 2_000, nodes_per_move: 1_000 },
    Generation { games: 4_000, nodes_per_move: 1_000 },
    Generation { games: 8_000, nodes_per_move: 2_000 },
    Generation { games: 14_000, nodes_per_move: 3_000 },
];

/// Each game starts with this many random stones, in a patch of the board with this side.
const OPENING_STONES: RangeInclusive<usize> = 3..=8;
const OPENING_SIDE: u8 = 6;

/// All that the net is shown of a position. In each pair, the mover comes first.
pub(super) struct SeenCombinations {
    /// Each combination on the board, with the number of squares on which each player would make
    /// it.
    counts: Vec<(u16, [u8; 2])>,
    /// Each player's combination on each of the moves to choose from. The chosen move is the first.
    choices: Vec<[u16; 2]>,
}

/// Returns the weights as they are stored.
pub(super) fn train(plan: TrainingPlan, mut report: impl FnMut(GenerationReport)) -> Vec<i16> {
    let mut rng = Generator::seed_from_u64(plan.seed);
    let mut model = GomokuModel::new(&mut rng);
    let mut samples = Vec::new();

    for (generation, Generation { games, nodes_per_move }) in (0..).zip(GENERATIONS) {
        let net = GomokuNet::new(&model.stored());
        // Older games were played worse, so the oldest quarter of the samples is dropped.
        samples.drain(..samples.len() / 4);
        samples.extend(play_generation(plan, generation, games, |rng| {
            let position = GomokuPosition::new(&random_opening(rng), &net);
            play_out(position, nodes_per_move, rng, describe)
        }));

        let squared_error = model.fit(&samples, &mut rng);
        report(GenerationReport { generation, samples: samples.len(), squared_error });
    }
    model.stored()
}

/// Returns a game of a few stones close together, anywhere on the board.
fn random_opening(rng: &mut Generator) -> Game {
    let stones = rng.random_range(OPENING_STONES);
    let left = rng.random_range(0..=Rules::GOMOKU.width() - OPENING_SIDE);
    let top = rng.random_range(0..=Rules::GOMOKU.height() - OPENING_SIDE);
    let mut game = Game::new(Rules::GOMOKU);
    while game.moves().len() < stones {
        let column = left + rng.random_range(0..OPENING_SIDE);
        let row = top + rng.random_range(0..OPENING_SIDE);
        let square = Square::at(column, row);
        if game.mark_at(square).is_none() {
            game.play(square).expect("no game ends this early");
        }
    }
    game
}

/// Describes a position and the move that was chosen there, unless it is not worth learning from.
pub(super) fn describe(position: &mut GomokuPosition, chosen: Move) -> Option<SeenCombinations> {
    // The search never estimates a position with a four to block.
    if position.must_block().is_some() {
        return None;
    }
    let mut moves = Vec::new();
    position.promising_moves(&mut moves);
    moves.sort_by_key(|listed| listed.mv != chosen);

    let players = [position.to_move(), position.to_move().opponent()];
    let combinations_on = |mv| players.map(|mark| position.prospect(mark, mv).combination);
    let choices = moves.iter().map(|listed| combinations_on(listed.mv)).collect();

    let mut counts = BTreeMap::<u16, [u8; 2]>::new();
    for mv in position.legal_moves() {
        for (player, combination) in combinations_on(mv).into_iter().enumerate() {
            counts.entry(combination).or_default()[player] += 1;
        }
    }
    Some(SeenCombinations { counts: counts.into_iter().collect(), choices })
}
