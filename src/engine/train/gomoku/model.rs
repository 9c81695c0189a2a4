//! Fitting the net for five in a row to the games that have been played.

use rand::seq::SliceRandom;

use super::gradients::FloatNet;
use super::samples::{PlayedGame, Sample};
use super::terms::Terms;
use crate::engine::search::gomoku::net::{FEATURE_ONE, FEATURES, GomokuNet, HEAD_ONE, Role};
use crate::engine::train::adam::{final_error, learning_rate};
use crate::engine::train::self_play::{TrainingRng, on_two_threads};

/// How often each game is learned from in a generation.
const EPOCHS: usize = 4;
/// The samples of this many games are held in memory, and shuffled together.
const GAMES_AT_A_TIME: usize = 2_000;
const BATCH_SIZE: usize = 1_024;
const INITIAL_LEARNING_RATE: f32 = 0.012;
const WEIGHT_DECAY: f32 = 0.03;
const MAX_WEIGHT: f32 = 12.0;

pub(in crate::engine::train) struct GomokuModel {
    terms: Terms,
}

impl GomokuModel {
    pub fn new(rng: &mut TrainingRng) -> Self {
        Self { terms: Terms::new(rng) }
    }

    /// Fits the weights to the games, and returns the estimates' mean squared error at the end.
    pub fn fit(&mut self, games: &[PlayedGame], rng: &mut TrainingRng) -> f64 {
        let net = GomokuNet::new(&self.quantized());
        let mut games: Vec<&PlayedGame> = games.iter().collect();
        let rounds = EPOCHS * games.len().div_ceil(GAMES_AT_A_TIME);
        let mut round = 0;
        let mut errors = Vec::new();
        for _ in 0..EPOCHS {
            games.shuffle(rng);
            for some_games in games.chunks(GAMES_AT_A_TIME) {
                let mut samples = samples_of(some_games, &net);
                samples.shuffle(rng);
                let rate = learning_rate(INITIAL_LEARNING_RATE, round, rounds);
                for batch in samples.chunks(BATCH_SIZE) {
                    errors.push(self.step(batch, rate));
                }
                round += 1;
            }
        }
        final_error(&errors)
    }

    /// Quantises the weights to the 16-bit fixed point that the search uses.
    pub fn quantized(&self) -> Vec<i16> {
        let mut quantized = Vec::new();
        for (index, row) in self.terms.rows().into_iter().enumerate() {
            let is_in_a_head = Role::ALL.iter().any(|role| role.head_rows().contains(&index));
            let one = if is_in_a_head { HEAD_ONE } else { FEATURE_ONE };
            quantized.extend(row.map(|weight| (weight * one).round() as i16));
        }
        quantized
    }

    /// Learns from one batch, and returns the mean squared error of its estimates.
    fn step(&mut self, batch: &[Sample], rate: f32) -> f64 {
        let rows = self.terms.rows();
        let row_count = rows.len();
        let net = FloatNet::new(rows);
        let halves = on_two_threads(halves_of(batch), |samples| {
            let mut gradients = vec![[0.0; FEATURES]; row_count];
            let mut squared_error = 0.0;
            for sample in samples {
                squared_error += net.add_gradients(sample, &mut gradients).powi(2);
            }
            (gradients, squared_error)
        });

        let mut squared_error = 0.0;
        for (gradients, error_of_half) in halves {
            self.terms.add_gradients(&gradients);
            squared_error += f64::from(error_of_half);
        }
        self.terms.adam.decay(rate * WEIGHT_DECAY);
        self.terms.adam.step(rate, MAX_WEIGHT);
        squared_error / batch.len() as f64
    }
}

fn samples_of(games: &[&PlayedGame], net: &GomokuNet) -> Vec<Sample> {
    let halves = on_two_threads(halves_of(games), |games| {
        let mut samples = Vec::new();
        for game in games {
            game.add_samples(net, &mut samples);
        }
        samples
    });
    halves.into_iter().flatten().collect()
}

fn halves_of<T>(items: &[T]) -> [&[T]; 2] {
    items.split_at(items.len() / 2).into()
}
