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
use crate::engine::search::Eval;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::{FiveRule, Rules};
use model::GomokuModel;
use openings::opening_within;
use samples::PlayedGame;

const GENERATIONS: [Generation; 8] = [
    Generation { games: 1_000, nodes_per_move: 250 },
    Generation { games: 2_000, nodes_per_move: 300 },
    Generation { games: 4_000, nodes_per_move: 400 },
    Generation { games: 8_000, nodes_per_move: 500 },
    Generation { games: 16_000, nodes_per_move: 600 },
    Generation { games: 32_000, nodes_per_move: 700 },
    Generation { games: 64_000, nodes_per_move: 800 },
    Generation { games: 110_000, nodes_per_move: 900 },
];

/// A board that is half full has little left to teach, and takes as long to play as any other.
const SELF_PLAY: SelfPlayRules =
    SelfPlayRules { root_moves: 16, explore_one_in: 25, most_marks: 110 };

/// Each board's rule and side, and its percentage of the games. Gomocup plays freestyle on 20x20.
const BOARD_SHARES: [(FiveRule, u8, u32); 6] = [
    (FiveRule::Freestyle, 15, 28),
    (FiveRule::Freestyle, 20, 18),
    (FiveRule::Standard, 15, 20),
    (FiveRule::Renju, 15, 28),
    (FiveRule::Caro, 15, 3),
    (FiveRule::CaroFree, 15, 3),
];

/// Each game picks a value from this range, as the largest lead that its opening may have.
const LARGEST_LEADS: RangeInclusive<Eval> = 50..=400;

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

pub(super) fn random_board(rng: &mut TrainingRng) -> Rules {
    let board = BOARD_SHARES.choose_weighted(rng, |&(_, _, share)| share);
    let &(rule, side, _) = board.expect("the shares are positive");
    Rules::five_in_a_row(side, rule).expect("every rule has these boards")
}

fn play_game(net: &GomokuNet, nodes_per_move: u64, rng: &mut TrainingRng) -> PlayedGame {
    let rules = random_board(rng);
    let largest_lead = rng.random_range(LARGEST_LEADS);
    let opening = opening_within(largest_lead, rules, net, rng);
    let moves = play_out(GomokuPosition::new(&opening, net), &SELF_PLAY, nodes_per_move, rng);
    PlayedGame { opening, moves }
}
