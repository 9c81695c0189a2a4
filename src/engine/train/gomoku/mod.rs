//! Training the net for five in a row, under all the rules at once.
//!
//! This file plays the games, from varied [`openings`]. [`samples`] describes their positions,
//! [`model`] fits the weights to those, [`gradients`] says how to change each weight, and [`terms`]
//! shares parameters between similar rows.

mod gradients;
pub(super) mod model;
pub(super) mod openings;
pub(super) mod samples;
mod terms;

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::self_play::{Generation, SelfPlayRules, TrainingRng, play_generation, play_out};
use super::{GenerationReport, TrainingPlan};
use crate::FiveRule;
use crate::engine::search::Eval;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use model::GomokuModel;
use openings::opening_within;
use samples::PlayedGame;

const GENERATIONS: [Generation; 6] = [
    Generation { games: 1_000, nodes_per_move: 250 },
    Generation { games: 2_000, nodes_per_move: 500 },
    Generation { games: 4_000, nodes_per_move: 500 },
    Generation { games: 10_000, nodes_per_move: 750 },
    Generation { games: 26_000, nodes_per_move: 1_000 },
    Generation { games: 52_000, nodes_per_move: 1_000 },
];

/// A board that is half full has little left to teach, and takes as long to play as any other.
const SELF_PLAY: SelfPlayRules =
    SelfPlayRules { root_moves: 16, explore_one_in: 25, most_marks: 110 };

/// Each rule, and its percentage of the games.
const RULE_SHARES: [(FiveRule, u32); 5] = [
    (FiveRule::Freestyle, 45),
    (FiveRule::Standard, 17),
    (FiveRule::Renju, 28),
    (FiveRule::Caro, 5),
    (FiveRule::CaroFree, 5),
];

/// Each game picks a value from this range, as the largest lead that its opening may have.
const LARGEST_LEADS: RangeInclusive<Eval> = 100..=600;

/// Trains the net, and returns its quantised weights.
pub(super) fn train(plan: TrainingPlan, mut report: impl FnMut(GenerationReport)) -> Vec<i16> {
    let mut rng = TrainingRng::seed_from_u64(plan.seed);
    let mut model = GomokuModel::new(&mut rng);
    let mut played = Vec::new();

    for (generation, Generation { games, nodes_per_move }) in (0..).zip(GENERATIONS) {
        let net = GomokuNet::new(&model.quantized());
        // Older games were played worse, so the oldest fifth is dropped.
        played.drain(..played.len() / 5);
        played.extend(play_generation(plan, generation, games, |rng| {
            play_game(&net, nodes_per_move, rng)
        }));

        let squared_error = model.fit(&played, &mut rng);
        let samples = played.iter().map(|game| game.moves.len()).sum();
        report(GenerationReport { generation, samples, squared_error });
    }
    model.quantized()
}

fn play_game(net: &GomokuNet, nodes_per_move: u64, rng: &mut TrainingRng) -> PlayedGame {
    let shared = RULE_SHARES.choose_weighted(rng, |&(_, share)| share);
    let &(rule, _) = shared.expect("the shares are positive");
    let largest_lead = rng.random_range(LARGEST_LEADS);
    let opening = opening_within(largest_lead, rule, net, rng);
    let moves = play_out(GomokuPosition::new(&opening, net), &SELF_PLAY, nodes_per_move, rng);
    PlayedGame { opening, moves }
}
