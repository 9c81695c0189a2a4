//! Learning the weights in `assets/weights/` from self-play, and [tuning](tune_gomoku) the search.
//!
//! Training goes in *generations*. In each, the engine plays itself with the weights so far, and
//! the weights are then fitted to the positions of those games. A *sample* is one such position
//! with its *target*, the chance of winning that the net should learn to give it.

mod adam;
mod gomoku;
mod self_play;
#[cfg(test)]
mod tests;
mod tuner;
mod ultimate;

use std::num::NonZeroU64;

pub use tuner::tune_gomoku;

use crate::Rules;

/// How to train a net.
#[derive(Debug, Clone, Copy)]
pub struct TrainingPlan {
    /// The same seed gives the same weights.
    pub seed: u64,
    /// The games of each generation are divided by this, to make a quick trial. At 1 all are
    /// played.
    pub shrink: NonZeroU64,
}

/// How one generation went.
#[derive(Debug, Clone, Copy)]
pub struct GenerationReport {
    /// The generation, counted from 0.
    pub generation: u64,
    /// The number of samples that the weights were fitted to.
    pub samples: usize,
    /// The mean squared difference between the net's chance and the target, over the last tenth of
    /// the fitting. This is NaN if there were too few samples to fit to.
    pub squared_error: f64,
}

/// Trains the net for one of Ultimate's rules from nothing, and returns the contents of its file.
pub fn train_ultimate(
    rules: Rules,
    plan: TrainingPlan,
    report: impl FnMut(GenerationReport),
) -> Vec<u8> {
    file_contents(&ultimate::train(rules, plan, report))
}

/// Trains the net for five in a row from nothing, and returns the contents of `gomoku.bin`.
pub fn train_gomoku(plan: TrainingPlan, report: impl FnMut(GenerationReport)) -> Vec<u8> {
    file_contents(&gomoku::train(plan, report))
}

fn file_contents(weights: &[i16]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}
