//! The value and policy head of the net for five in a row.
//!
//! Its *inputs* are the totals of the mover's embeddings, and then of the opponent's. One hidden
//! layer leads to two outputs. The first is the position's value. The second is the *policy*, which
//! weights each feature of a square as a move in this position: a player who is under attack wants
//! other moves than one who is attacking.

use super::FEATURES;
use crate::engine::simd::dot_product;

pub(crate) const WIDTH: usize = 2 * FEATURES;

/// The totals are scaled down to about the size of the other values in the head.
pub(crate) const INPUT_SCALE: f32 = 1.0 / 16.0;

/// The inputs, the hidden values and the policy are each one vector. The weights are stored as
/// vectors of the same width.
pub(crate) type Vector = [f32; WIDTH];

// These constants are indices into the list of weight vectors.
/// What each input adds to the hidden layer.
pub(crate) const INPUT_TO_HIDDEN: usize = 0;
/// What each hidden value adds to the policy.
pub(crate) const HIDDEN_TO_POLICY: usize = WIDTH;
pub(crate) const HIDDEN_BIAS: usize = 2 * WIDTH;
pub(crate) const POLICY_BIAS: usize = HIDDEN_BIAS + 1;
pub(crate) const INPUT_TO_LOGIT: usize = HIDDEN_BIAS + 2;
pub(crate) const HIDDEN_TO_LOGIT: usize = HIDDEN_BIAS + 3;
pub(crate) const VECTORS: usize = HIDDEN_BIAS + 4;

pub(crate) struct Head {
    pub weights: [Vector; VECTORS],
}

impl Head {
    pub fn new(weights: &[f32]) -> Self {
        let (vectors, _) = weights.as_chunks();
        Self { weights: std::array::from_fn(|index| vectors[index]) }
    }

    #[inline(always)]
    pub fn hidden(&self, inputs: &Vector) -> Vector {
        let mut hidden = self.weighted_sums(inputs, INPUT_TO_HIDDEN, HIDDEN_BIAS);
        for value in &mut hidden {
            *value = relu(*value);
        }
        hidden
    }

    /// Returns the logarithm of the mover's odds of winning.
    #[inline(always)]
    pub fn logit(&self, inputs: &Vector, hidden: &Vector) -> f32 {
        dot_product(inputs, &self.weights[INPUT_TO_LOGIT])
            + dot_product(hidden, &self.weights[HIDDEN_TO_LOGIT])
    }

    /// Returns the policy weights. Their dot product with a square's two embeddings is the logit
    /// that the square is the best move.
    #[inline(always)]
    pub fn policy(&self, hidden: &Vector) -> Vector {
        self.weighted_sums(hidden, HIDDEN_TO_POLICY, POLICY_BIAS)
    }

    #[inline(always)]
    fn weighted_sums(&self, values: &Vector, first_vector: usize, bias: usize) -> Vector {
        let mut sums = self.weights[bias];
        for (value, weights) in values.iter().zip(&self.weights[first_vector..]) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += value * weight;
            }
        }
        sums
    }
}

/// The rectified linear unit. This is quicker than `f32::max`, which has to allow for NaN.
pub(crate) fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
