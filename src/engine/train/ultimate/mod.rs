//! Training the net for Ultimate. The first generation's games are played with the hand-written
//! evaluation, and later ones with the net so far. The net is fitted in floating point, and
//! quantised to 16 bits for playing.

use std::ops::{Range, RangeInclusive};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::adam::{Adam, add_scaled, final_error, learning_rate, logistic};
use super::self_play::{Generation, SelfPlayRules, TrainingRng, play_generation, play_out};
use super::symmetry::Symmetry;
use super::{GenerationReport, TrainingPlan};
use crate::engine::game::ultimate::Ultimate;
use crate::engine::search::Position;
use crate::engine::search::ultimate::inputs::{INPUTS, list_fact_inputs, turn_input};
use crate::engine::search::ultimate::net::{
    HIDDEN, HIDDEN_ONE, NetEvaluator, OUTPUT_ONE, STAGES, UltimateNet, output_row,
};
use crate::engine::search::ultimate::random_fill::RandomFill;
use crate::engine::search::ultimate::{Evaluator, UltimatePosition};
use crate::{Game, Mark, Rules};

const GENERATIONS: [Generation; 4] = [
    Generation { games: 5_000, nodes_per_move: 500 },
    Generation { games: 8_000, nodes_per_move: 1_000 },
    Generation { games: 12_000, nodes_per_move: 1_500 },
    Generation { games: 32_000, nodes_per_move: 2_500 },
];

const SELF_PLAY: SelfPlayRules =
    SelfPlayRules { root_moves: usize::MAX, explore_one_in: None, most_marks: u16::MAX };

/// Each game starts with this many random moves.
const OPENING_MOVES: RangeInclusive<i32> = 2..=12;
const INITIAL_WEIGHTS: Range<f32> = -0.1..0.12;
/// How often a sample is learned from in each generation, on average.
const EPOCHS: usize = 16;
const BATCH_SIZE: usize = 1024;
const INITIAL_LEARNING_RATE: f32 = 0.004;
/// Weights stay below 2, so that the search's products fit in 16 bits.
const MAX_WEIGHT: f32 = 1.98;

/// A training sample: a position, and the chance that its mover should learn to expect.
pub(super) struct Sample {
    boards: Ultimate,
    mover: Mark,
    target: f32,
}

impl Sample {
    pub fn new(position: &UltimatePosition<impl Evaluator>, target: f32) -> Self {
        Self { boards: *position.boards(), mover: position.to_move(), target }
    }
}

/// Trains the net, and returns its quantised weights.
pub(super) fn train(plan: TrainingPlan, mut report: impl FnMut(GenerationReport)) -> Vec<i16> {
    let mut rng = TrainingRng::seed_from_u64(plan.seed);
    let mut adam = Adam::new(initial_weights(&mut rng));
    let mut samples = Vec::new();

    for (generation, Generation { games, nodes_per_move }) in (0..).zip(GENERATIONS) {
        let net = UltimateNet::new(&quantized(&adam.weights));
        let played = play_generation(plan, generation, games, |rng| {
            if generation == 0 {
                play_game(RandomFill, nodes_per_move, rng)
            } else {
                play_game(NetEvaluator::new(&net), nodes_per_move, rng)
            }
        });
        let new_samples: Vec<Sample> = played.into_iter().flatten().collect();
        // Older games were played worse, so only one of their samples is kept for every two new
        // ones.
        let dropped = samples.len().saturating_sub(new_samples.len() / 2);
        samples.drain(..dropped);
        samples.extend(new_samples);

        let squared_error = fit(&mut adam, &samples, &mut rng);
        report(GenerationReport { generation, samples: samples.len(), squared_error });
    }
    quantized(&adam.weights)
}

pub(super) fn initial_weights(rng: &mut TrainingRng) -> Vec<f32> {
    let mut weights = vec![0.0; (INPUTS + STAGES) * HIDDEN];
    weights.fill_with(|| rng.random_range(INITIAL_WEIGHTS));
    weights
}

fn play_game(evaluator: impl Evaluator, nodes_per_move: u64, rng: &mut TrainingRng) -> Vec<Sample> {
    let mut opening = Game::new(Rules::ULTIMATE);
    for _ in 0..rng.random_range(OPENING_MOVES) {
        let square = opening.legal_moves().choose(rng).expect("no game ends this early");
        opening.play(square).expect("the move is legal");
    }
    let position = UltimatePosition::new(&opening, evaluator);
    let moves = play_out(position, &SELF_PLAY, nodes_per_move, rng);

    let mut replayed = UltimatePosition::new(&opening, RandomFill);
    let mut samples = Vec::new();
    for recorded in moves {
        samples.push(Sample::new(&replayed, recorded.target));
        replayed.play(recorded.played);
    }
    samples
}

/// Fits the weights to the samples, and returns the mean squared error at the end.
pub(super) fn fit(adam: &mut Adam, samples: &[Sample], rng: &mut TrainingRng) -> f64 {
    let symmetries = Symmetry::all();
    let steps = samples.len() * EPOCHS / BATCH_SIZE;
    let mut errors = Vec::new();
    for step in 0..steps {
        let mut squared_error = 0.0;
        for _ in 0..BATCH_SIZE {
            let sample = samples.choose(rng).expect("a step is taken only with samples");
            let symmetry = &symmetries[rng.random_range(0..symmetries.len())];
            let boards = symmetry.apply(&sample.boards);
            let error = add_gradients(adam, &boards, sample.mover, sample.target);
            squared_error += f64::from(error * error);
        }
        errors.push(squared_error / BATCH_SIZE as f64);
        adam.step(learning_rate(INITIAL_LEARNING_RATE, step, steps), MAX_WEIGHT);
    }
    final_error(&errors)
}

/// Adds one position's gradients of the cross-entropy loss. Returns the net's chance minus the
/// target.
fn add_gradients(adam: &mut Adam, boards: &Ultimate, mover: Mark, target: f32) -> f32 {
    let (rows, _) = adam.weights.as_chunks::<HIDDEN>();
    let (gradients, _) = adam.gradients.as_chunks_mut::<HIDDEN>();
    let mut inputs = vec![turn_input(boards, mover)];
    list_fact_inputs(boards, mover, &mut inputs);

    // The forward pass sums the rows of the inputs that are on, and clips and squares each unit.
    let mut sums = [0.0_f32; HIDDEN];
    for &input in &inputs {
        add_scaled(&mut sums, &rows[input], 1.0);
    }
    let clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
    let output = &rows[output_row(boards)];
    let logit = (0..HIDDEN).map(|unit| clipped[unit] * clipped[unit] * output[unit]).sum();
    let error = logistic(logit) - target;

    // In the backward pass, a unit that is clipped passes no gradient on to its inputs.
    let output_gradients = clipped.map(|value| error * value * value);
    add_scaled(&mut gradients[output_row(boards)], &output_gradients, 1.0);
    let input_gradients: [f32; HIDDEN] = std::array::from_fn(|unit| {
        if sums[unit] < 1.0 { 2.0 * error * clipped[unit] * output[unit] } else { 0.0 }
    });
    for &input in &inputs {
        add_scaled(&mut gradients[input], &input_gradients, 1.0);
    }
    error
}

/// Quantises the weights to the 16-bit fixed point that the search uses.
pub(super) fn quantized(weights: &[f32]) -> Vec<i16> {
    let mut quantized = Vec::new();
    for (index, weight) in weights.iter().enumerate() {
        let one = if index < INPUTS * HIDDEN { HIDDEN_ONE } else { OUTPUT_ONE };
        quantized.push((weight * f32::from(one)).round() as i16);
    }
    quantized
}
