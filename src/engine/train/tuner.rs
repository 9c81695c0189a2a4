//! Tuning the timed search for five in a row, by simultaneous perturbation (SPSA).
//!
//! Each *trial* perturbs every parameter by one step up or down at random, and plays that tuning
//! against its opposite, once from each side of an opening. All the parameters then move a little
//! towards the winner. One trial is nearly all noise, but noise averages out and a real gain does
//! not.

use rand::RngExt;

use super::TrainingPlan;
use super::adam::learning_rate;
use super::gomoku::openings::opening_within;
use super::gomoku::random_board;
use super::self_play::{TrainingRng, begin_search, play_games, table_for_a_game};
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::{DRAW, Eval, Margins, Position, Tuning};
use crate::{Game, Mark};

const ROUNDS: u64 = 125;
const TRIALS_PER_ROUND: u64 = 16;
const NODES_PER_MOVE: u64 = 8_000;
/// The initial learning rate: winning both games of a trial moves each parameter by this share of
/// its step.
const INITIAL_RATE: f32 = 0.04;

const LARGEST_OPENING_LEAD: Eval = 150;
/// A game is won by the first player to be this far ahead, and is drawn at this many marks.
const WINNING_LEAD: Eval = 1_500;
const MOST_MARKS: u16 = 90;

/// One tunable parameter of a [`Tuning`].
struct Parameter {
    name: &'static str,
    /// A change that is large enough to show in games.
    step: f32,
    value: fn(&mut Tuning) -> &mut f32,
}

const PARAMETERS: [Parameter; 16] = [
    Parameter { name: "moves_per_ply", step: 0.9, value: |all| &mut all.moves_per_ply },
    Parameter { name: "rank_pruning", step: 0.4, value: |all| &mut all.rank_pruning },
    Parameter { name: "late_move_reduction", step: 0.3, value: |all| &mut all.late_move_reduction },
    Parameter { name: "rank_reduction", step: 0.25, value: |all| &mut all.rank_reduction },
    Parameter { name: "root_reduction", step: 0.25, value: |all| &mut all.root_reduction },
    Parameter {
        name: "internal_iterative_reduction",
        step: 0.4,
        value: |all| &mut all.internal_iterative_reduction,
    },
    Parameter { name: "threat_cost", step: 0.3, value: |all| &mut all.threat_cost },
    Parameter { name: "branching_cost", step: 0.15, value: |all| &mut all.branching_cost },
    Parameter { name: "block_extension", step: 0.25, value: |all| &mut all.block_extension },
    Parameter { name: "correction_weight", step: 0.3, value: |all| &mut all.correction_weight },
    Parameter { name: "history_weight", step: 0.2, value: |all| &mut all.history_weight },
    Parameter { name: "killer_bonus", step: 100.0, value: |all| &mut all.killer_bonus },
    Parameter {
        name: "reverse_futility",
        step: 18.0,
        value: |all| &mut margins(all).reverse_futility,
    },
    Parameter { name: "razoring", step: 60.0, value: |all| &mut margins(all).razoring },
    Parameter { name: "aspiration", step: 18.0, value: |all| &mut margins(all).aspiration },
    Parameter { name: "under_threat", step: 200.0, value: |all| &mut margins(all).under_threat },
];

fn margins(tuning: &mut Tuning) -> &mut Margins {
    tuning.margins.as_mut().expect("five in a row is pruned by its estimates")
}

/// For each parameter, a number of its steps.
type Steps = [f32; PARAMETERS.len()];

/// Starts from the tuning that is built in, and returns the name and the new value of each
/// parameter.
pub fn tune_gomoku(plan: TrainingPlan) -> Vec<(&'static str, f32)> {
    let mut tuning = GomokuPosition::TUNING;
    let rounds = ROUNDS.div_ceil(plan.shrink.get());
    for round in 0..rounds {
        let seed = plan.seed.wrapping_mul(ROUNDS).wrapping_add(round);
        let trials = play_games(seed, TRIALS_PER_ROUND, |rng| play_trial(tuning, rng));
        let rate = learning_rate(INITIAL_RATE, round as usize, rounds as usize);
        for towards_winner in trials {
            tuning = perturbed(tuning, towards_winner, rate);
        }
    }
    PARAMETERS.iter().map(|parameter| (parameter.name, *(parameter.value)(&mut tuning))).collect()
}

/// Returns the steps that won, scaled by how clearly they did.
fn play_trial(tuning: Tuning, rng: &mut TrainingRng) -> Steps {
    let steps: Steps = std::array::from_fn(|_| if rng.random() { 1.0 } else { -1.0 });
    let forward = perturbed(tuning, steps, 1.0);
    let backward = perturbed(tuning, steps, -1.0);
    let opening =
        opening_within(LARGEST_OPENING_LEAD, random_board(rng), GomokuNet::learned(), rng);
    let as_x = play_game(&opening, [forward, backward], rng);
    let as_o = -play_game(&opening, [backward, forward], rng);
    steps.map(|step| step * (as_x + as_o) / 2.0)
}

/// Changes each parameter by `share` of its `steps`. No value goes below zero.
fn perturbed(mut tuning: Tuning, steps: Steps, share: f32) -> Tuning {
    for (parameter, steps) in PARAMETERS.iter().zip(steps) {
        let value = (parameter.value)(&mut tuning);
        *value = (*value + share * steps * parameter.step).max(0.0);
    }
    tuning
}

/// Plays X's tuning against O's. Returns 1 if X wins, -1 if O does, and 0 for a draw.
fn play_game(opening: &Game, tunings: [Tuning; 2], rng: &mut TrainingRng) -> f32 {
    let mut position = GomokuPosition::new(opening, GomokuNet::learned());
    let tables = Mark::BOTH.map(|_| table_for_a_game(&position, NODES_PER_MOVE));
    while position.marks() < MOST_MARKS {
        let mover = position.to_move();
        let table = &tables[mover as usize];
        let mut search = begin_search(&mut position, table, NODES_PER_MOVE, rng);
        search.tuning = tunings[mover as usize];
        if search.root_moves.len() > 1 {
            search.deepen_fully();
        }
        let best = search.root_moves[0];
        if position.wins_at_once() || best.eval.unwrap_or(DRAW) >= WINNING_LEAD {
            return if mover == Mark::X { 1.0 } else { -1.0 };
        }
        position.play(best.mv);
    }
    0.0
}
