//! Fitting a net for Ultimate to the positions that have been played. The net is fitted in floating
//! point, and quantised to 16 bits for playing.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Sample;
use super::gradients::{BIAS_SCALE, add_gradients};
use super::symmetry::Symmetry;
use crate::engine::search::Tuning;
use crate::engine::search::ultimate::net::{
    EFFECT_BIASES, FIRST_SQUARE_ROW, FIRST_VALUE_ROW, HIDDEN, HIDDEN_ONE, POLICY_ONE, ROWS,
    VALUE_ONE,
};
use crate::engine::simd::with_simd;
use crate::engine::train::adam::{Adam, final_error, learning_rate};
use crate::engine::train::self_play::TrainingRng;

const INITIAL_WEIGHTS: Range<f32> = -0.08..0.09;
/// How often a sample is learned from in each generation, on average.
const EPOCHS: usize = 8;
const BATCH_SIZE: usize = 1024;
const INITIAL_LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.01;
/// Weights stay below 2, so that the search's products fit in 16 bits.
const MAX_WEIGHT: f32 = 1.98;

pub(in crate::engine::train) struct UltimateModel {
    adam: Adam,
}

impl UltimateModel {
    pub fn new(rng: &mut TrainingRng) -> Self {
        let mut weights = vec![0.0; ROWS * HIDDEN];
        weights[..FIRST_VALUE_ROW * HIDDEN].fill_with(|| rng.random_range(INITIAL_WEIGHTS));
        Self { adam: Adam::new(weights) }
    }

    /// Fits the weights to the samples, and returns the estimates' mean squared error at the end.
    pub fn fit(&mut self, samples: &[Sample], rng: &mut TrainingRng) -> f64 {
        let symmetries = Symmetry::all();
        let steps = samples.len() * EPOCHS / BATCH_SIZE;
        let mut errors = Vec::new();
        for step in 0..steps {
            let mut batch = Vec::new();
            for _ in 0..BATCH_SIZE {
                let sample = samples.choose(rng).expect("a step is taken only with samples");
                let symmetry = symmetries.choose(rng).expect("there are eight symmetries");
                batch.push(symmetry.apply(sample));
            }
            errors.push(self.step(&batch, learning_rate(INITIAL_LEARNING_RATE, step, steps)));
        }
        final_error(&errors)
    }

    /// Learns from one batch, and returns the mean squared error of its estimates.
    fn step(&mut self, batch: &[Sample], rate: f32) -> f64 {
        let (rows, _) = self.adam.weights.as_chunks();
        let (gradients, _) = self.adam.gradients.as_chunks_mut();
        let mut squared_error = 0.0;
        for sample in batch {
            let error = with_simd(
                #[inline(always)]
                || add_gradients(rows, sample, gradients),
            );
            squared_error += f64::from(error * error);
        }
        self.adam.decay(rate * WEIGHT_DECAY);
        self.adam.step(rate, MAX_WEIGHT);
        squared_error / batch.len() as f64
    }

    /// Quantises the weights to the 16-bit fixed point that the search uses.
    pub fn quantized(&self) -> Vec<i16> {
        let mut quantized = Vec::new();
        for (index, weight) in self.adam.weights.iter().enumerate() {
            let one = match index / HIDDEN {
                ..FIRST_VALUE_ROW => f32::from(HIDDEN_ONE),
                FIRST_VALUE_ROW..FIRST_SQUARE_ROW => f32::from(VALUE_ONE),
                FIRST_SQUARE_ROW..EFFECT_BIASES => f32::from(POLICY_ONE),
                EFFECT_BIASES.. => BIAS_SCALE * Tuning::RANK_UNIT as f32,
            };
            quantized.push((weight * one).round() as i16);
        }
        quantized
    }
}
