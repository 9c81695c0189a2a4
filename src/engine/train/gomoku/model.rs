//! The net for five in a row in floating point, and how it is fitted by backpropagation.
//!
//! Each *combination* of shapes has features and two ranks. The *head* is the small net that turns
//! each player's sum of features into an estimate. In each pair, the mover comes first.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::SeenCombinations;
use super::terms::{CombinationWeights, Terms};
use crate::engine::search::gomoku::net::{
    Activations, FEATURES, HeadRow, OTHER_RANK, OWN_RANK, STORED_ONE, WEIGHTS_PER_COMBINATION, rows,
};
use crate::engine::train::adam::{Adam, add_scaled, final_error, learning_rate, logistic};
use crate::engine::train::self_play::{Generator, Sample};

/// How often a sample is learned from in each generation, on average.
const EPOCHS: usize = 8;
const BATCH: usize = 512;
const FIRST_LEARNING_RATE: f32 = 0.01;
/// The head learns at this share of that rate.
const HEAD_RATE_SHARE: f32 = 0.3;
const MAX_WEIGHT: f32 = 20.0;

/// A move that is e times as likely to be chosen is stored as ranking this much higher.
const RANK_PER_LOGIT: f32 = 256.0;

/// The head starts out as the mover's first feature less the opponent's, with a bias to the mover.
const FIRST_DIRECT_WEIGHTS: [f32; 2] = [1.1, -0.9];

pub(in crate::engine::train) struct GomokuModel {
    terms: Terms,
    head: Adam,
}

impl GomokuModel {
    pub fn new(rng: &mut Generator) -> Self {
        let terms = Terms::new(rng);
        let mut head = [[0.0; FEATURES]; rows::COUNT];
        head[..rows::INPUTS].as_flattened_mut().fill_with(|| rng.random_range(-0.2..0.2));
        head[rows::OUTPUT].fill_with(|| rng.random_range(-0.05..0.05));
        for (row, weight) in rows::DIRECT.into_iter().zip(FIRST_DIRECT_WEIGHTS) {
            head[row][0] = weight;
        }
        Self { terms, head: Adam::new(head.concat()) }
    }

    /// Fits the weights to the samples, and returns the estimates' mean squared error at the end.
    pub fn fit(&mut self, samples: &[Sample<SeenCombinations>], rng: &mut Generator) -> f64 {
        let steps = samples.len() * EPOCHS / BATCH;
        let mut errors = Vec::new();
        for step in 0..steps {
            let weights = self.terms.combination_weights();
            let mut gradients = vec![[0.0; WEIGHTS_PER_COMBINATION]; weights.len()];
            let mut squared_error = 0.0;
            for _ in 0..BATCH {
                let sample = samples.choose(rng).expect("a step is taken only with samples");
                let error = self.add_estimate_gradients(sample, &weights, &mut gradients);
                squared_error += f64::from(error * error);
                add_rank_gradients(&sample.description.choices, &weights, &mut gradients);
            }
            errors.push(squared_error / BATCH as f64);

            self.terms.add_gradients(&gradients);
            let rate = learning_rate(FIRST_LEARNING_RATE, step, steps);
            self.terms.adam.step(rate, MAX_WEIGHT);
            self.head.step(rate * HEAD_RATE_SHARE, MAX_WEIGHT);
        }
        final_error(&errors)
    }

    /// Rounds the weights to the numbers that the search plays with.
    pub fn stored(&self) -> Vec<i16> {
        let mut stored = Vec::new();
        for weight in &self.head.weights {
            stored.push((weight * STORED_ONE).round() as i16);
        }
        for weights in self.terms.combination_weights() {
            for (index, weight) in weights.into_iter().enumerate() {
                let one = if index < FEATURES { STORED_ONE } else { RANK_PER_LOGIT };
                stored.push((weight * one).round() as i16);
            }
        }
        stored
    }

    /// Adds one sample's gradients of the cross-entropy loss, for the head and for the
    /// combinations. Returns the net's chance less the target.
    fn add_estimate_gradients(
        &mut self,
        sample: &Sample<SeenCombinations>,
        weights: &[CombinationWeights],
        gradients: &mut [CombinationWeights],
    ) -> f32 {
        let counts = &sample.description.counts;
        let mut sums = [[0.0; FEATURES]; 2];
        for &(combination, squares) in counts {
            let weights = &weights[usize::from(combination)];
            let features: HeadRow = std::array::from_fn(|feature| weights[feature]);
            for (sums, squares) in sums.iter_mut().zip(squares) {
                add_scaled(sums, &features, squares.into());
            }
        }
        let (head, _) = self.head.weights.as_chunks();
        let activations = Activations::of(head, sums);
        let error = logistic(activations.logit(head)) - sample.target;

        let sum_gradients = self.add_head_gradients(&activations, error);
        for (player, sum_gradients) in sum_gradients.iter().enumerate() {
            for &(combination, squares) in counts {
                let gradients = &mut gradients[usize::from(combination)];
                add_scaled(gradients, sum_gradients, squares[player].into());
            }
        }
        error
    }

    /// Carries `error` back through the head, and returns the gradients of each player's sums. A
    /// unit whose value was cut to zero passes no gradient on.
    fn add_head_gradients(&mut self, activations: &Activations, error: f32) -> [HeadRow; 2] {
        let (head, _) = self.head.weights.as_chunks::<FEATURES>();
        let (gradients, _) = self.head.gradients.as_chunks_mut::<FEATURES>();

        let hidden_gradients: HeadRow = std::array::from_fn(|unit| {
            if activations.hidden[unit] > 0.0 { error * head[rows::OUTPUT][unit] } else { 0.0 }
        });
        add_scaled(&mut gradients[rows::OUTPUT], &activations.hidden, error);
        add_scaled(&mut gradients[rows::HIDDEN_BIAS], &hidden_gradients, 1.0);

        let mut sum_gradients = [[0.0; FEATURES]; 2];
        for (player, inputs) in activations.inputs.iter().enumerate() {
            let direct_row = rows::DIRECT[player];
            for (feature, &input) in inputs.iter().enumerate() {
                let row = player * FEATURES + feature;
                add_scaled(&mut gradients[row], &hidden_gradients, input);
                if input > 0.0 {
                    let through_hidden = dot_product(&head[row], &hidden_gradients);
                    let direct = error * head[direct_row][feature];
                    sum_gradients[player][feature] = through_hidden + direct;
                }
            }
            add_scaled(&mut gradients[direct_row], inputs, error);
            add_scaled(&mut gradients[rows::INPUT_BIAS], &sum_gradients[player], 1.0);
        }
        sum_gradients
    }
}

/// Adds the gradients that raise the rank of the first choice against the others. The ranks are
/// read as the logits of a softmax over the choices.
fn add_rank_gradients(
    choices: &[[u16; 2]],
    weights: &[CombinationWeights],
    gradients: &mut [CombinationWeights],
) {
    let mut odds = Vec::new();
    for choice in choices {
        let [own, other] = choice.map(usize::from);
        odds.push((weights[own][OWN_RANK] + weights[other][OTHER_RANK]).exp());
    }
    let total: f32 = odds.iter().sum();
    for (index, choice) in choices.iter().enumerate() {
        let [own, other] = choice.map(usize::from);
        let target = if index == 0 { 1.0 } else { 0.0 };
        let error = odds[index] / total - target;
        gradients[own][OWN_RANK] += error;
        gradients[other][OTHER_RANK] += error;
    }
}

fn dot_product(left: &HeadRow, right: &HeadRow) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
