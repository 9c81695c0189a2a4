//! Training a net for Ultimate, under one of its rules. The first generation's games are played
//! with the hand-written evaluation, and later ones with the net so far.
//!
//! This file plays the games. [`model`] fits the weights to their positions, each under a random
//! [`symmetry`], and [`gradients`] says how to change each weight.

mod gradients;
pub(super) mod model;
mod symmetry;

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::self_play::{
    Generation, RecordedMove, SelfPlayRules, TrainingRng, play_generation, play_out,
};
use super::{GenerationReport, TrainingPlan};
use crate::engine::game::ultimate::Ultimate;
use crate::engine::search::ultimate::net::UltimateNet;
use crate::engine::search::ultimate::net::evaluator::NetEvaluator;
use crate::engine::search::ultimate::random_fill::RandomFill;
use crate::engine::search::ultimate::{Evaluator, UltimatePosition};
use crate::engine::search::{MoveIndex, Position};
use crate::{Game, Mark, Rules};
use model::UltimateModel;

const GENERATIONS: [Generation; 5] = [
    Generation { games: 2_000, nodes_per_move: 250 },
    Generation { games: 4_000, nodes_per_move: 400 },
    Generation { games: 8_000, nodes_per_move: 500 },
    Generation { games: 16_000, nodes_per_move: 700 },
    Generation { games: 48_000, nodes_per_move: 900 },
];

const SELF_PLAY: SelfPlayRules =
    SelfPlayRules { root_moves: usize::MAX, explore_one_in: 25, most_marks: u16::MAX };

/// Each game starts with this many random moves.
const OPENING_MOVES: RangeInclusive<i32> = 1..=10;

/// One position, with its value target and its policy target.
pub(super) struct Sample {
    boards: Ultimate,
    mover: Mark,
    /// The move that should rank first.
    best: MoveIndex,
    target: f32,
}

impl Sample {
    pub fn new(position: &UltimatePosition<impl Evaluator>, recorded: &RecordedMove) -> Self {
        let &RecordedMove { best, target, .. } = recorded;
        Self { boards: *position.boards(), mover: position.to_move(), best, target }
    }
}

/// Trains the net for `rules`, and returns its quantised weights.
pub(super) fn train(
    rules: Rules,
    plan: TrainingPlan,
    mut report: impl FnMut(GenerationReport),
) -> Vec<i16> {
    let mut rng = TrainingRng::seed_from_u64(plan.seed);
    let mut model = UltimateModel::new(&mut rng);
    let mut samples = Vec::new();

    for (generation, Generation { games, nodes_per_move }) in (0..).zip(GENERATIONS) {
        let net = UltimateNet::new(&model.quantized());
        let played = play_generation(plan, generation, games, |rng| {
            let opening = random_opening(rules, rng);
            if generation == 0 {
                play_game(&opening, RandomFill, nodes_per_move, rng)
            } else {
                play_game(&opening, NetEvaluator::new(&net), nodes_per_move, rng)
            }
        });
        let new_samples: Vec<Sample> = played.into_iter().flatten().collect();
        // Older games were played worse, so only one of their samples is kept for every two new
        // ones.
        let dropped = samples.len().saturating_sub(new_samples.len() / 2);
        samples.drain(..dropped);
        samples.extend(new_samples);

        let squared_error = model.fit(&samples, &mut rng);
        report(GenerationReport { generation, samples: samples.len(), squared_error });
    }
    model.quantized()
}

pub(super) fn random_opening(rules: Rules, rng: &mut TrainingRng) -> Game {
    let mut opening = Game::new(rules);
    for _ in 0..rng.random_range(OPENING_MOVES) {
        let square = opening.legal_moves().choose(rng).expect("no game ends this early");
        opening.play(square).expect("the move is legal");
    }
    opening
}

fn play_game(
    opening: &Game,
    evaluator: impl Evaluator,
    nodes_per_move: u64,
    rng: &mut TrainingRng,
) -> Vec<Sample> {
    let position = UltimatePosition::new(opening, evaluator);
    let moves = play_out(position, &SELF_PLAY, nodes_per_move, rng);

    let mut replayed = UltimatePosition::new(opening, RandomFill);
    let mut samples = Vec::new();
    for recorded in moves {
        samples.push(Sample::new(&replayed, &recorded));
        replayed.play(recorded.played);
    }
    samples
}
