//! Backpropagation for the net for five in a row: how each weight should change to fit one sample
//! better. The loss is the cross-entropy of the value, plus a weighted cross-entropy of the policy.

use super::samples::{Sample, SampleSquare};
use super::terms::Row;
use crate::engine::search::gomoku::net::head::{
    HIDDEN_BIAS, HIDDEN_TO_LOGIT, HIDDEN_TO_POLICY, Head, INPUT_SCALE, INPUT_TO_HIDDEN,
    INPUT_TO_LOGIT, POLICY_BIAS, Vector, WIDTH, relu,
};
use crate::engine::search::gomoku::net::{FEATURES, Role};
use crate::engine::simd::dot_product;
use crate::engine::train::adam::{add_scaled, logistic, softmax};

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.2;

/// The net as it is being trained, in floating point.
pub(super) struct FloatNet {
    rows: Vec<Row>,
    /// Indexed by the mover's role.
    heads: Vec<Head>,
}

impl FloatNet {
    pub fn new(rows: Vec<Row>) -> Self {
        let heads = Role::ALL.map(|role| Head::new(rows[role.head_rows()].as_flattened()));
        Self { rows, heads: heads.into() }
    }

    /// Adds a sample's gradient for each row, and returns the net's chance minus the target.
    pub fn add_gradients(&self, sample: &Sample, gradients: &mut [Row]) -> f32 {
        let head = &self.heads[sample.mover as usize];
        let embeddings: Vec<Vector> =
            sample.squares.iter().map(|square| self.embeddings(square)).collect();
        let mut inputs = [0.0; WIDTH];
        for embeddings in &embeddings {
            add_scaled(&mut inputs, embeddings, INPUT_SCALE);
        }
        let hidden = head.hidden(&inputs);
        let error = logistic(head.logit(&inputs, &hidden)) - sample.target;
        let policy = head.policy(&hidden);
        let rank_errors = rank_errors(sample, &embeddings, &policy);

        let mut policy_gradients = [0.0; WIDTH];
        for (embeddings, &rank_error) in embeddings.iter().zip(&rank_errors) {
            add_scaled(&mut policy_gradients, embeddings, rank_error);
        }
        let head_rows = gradients[sample.mover.head_rows()].as_flattened_mut();
        let pass = HeadPass { inputs, hidden, error, policy_gradients };
        let input_gradients = pass.add_gradients(head, head_rows.as_chunks_mut().0);

        for (index, square) in sample.squares.iter().enumerate() {
            let embedding_gradients: Vector = std::array::from_fn(|feature| {
                let by_total = input_gradients[feature] * INPUT_SCALE;
                let by_rank = policy[feature] * rank_errors[index];
                relu_gradient(embeddings[index][feature], by_total + by_rank)
            });
            let (embedding_gradients, _) = embedding_gradients.as_chunks::<FEATURES>();
            for (rows, embedding_gradients) in square.rows.iter().zip(embedding_gradients) {
                for &row in rows {
                    add_scaled(&mut gradients[usize::from(row)], embedding_gradients, 1.0);
                }
            }
        }
        error
    }

    /// Returns the mover's embedding of a square, and then the opponent's.
    fn embeddings(&self, square: &SampleSquare) -> Vector {
        let mut sums = [[0.0; FEATURES]; 2];
        for (sums, rows) in sums.iter_mut().zip(square.rows) {
            for row in rows {
                add_scaled(sums, &self.rows[usize::from(row)], 1.0);
            }
        }
        std::array::from_fn(|feature| relu(sums.as_flattened()[feature]))
    }
}

/// What went into the head for one sample, and the gradients of what came out.
struct HeadPass {
    inputs: Vector,
    hidden: Vector,
    /// The gradient of the logit.
    error: f32,
    policy_gradients: Vector,
}

impl HeadPass {
    /// Adds the gradients of the head's weights, and returns those of its inputs.
    fn add_gradients(&self, head: &Head, gradients: &mut [Vector]) -> Vector {
        let weights = &head.weights;
        let hidden_gradients: Vector = std::array::from_fn(|unit| {
            let by_logit = weights[HIDDEN_TO_LOGIT][unit] * self.error;
            let by_policy = dot_product(&weights[HIDDEN_TO_POLICY + unit], &self.policy_gradients);
            relu_gradient(self.hidden[unit], by_logit + by_policy)
        });

        add_scaled(&mut gradients[HIDDEN_TO_LOGIT], &self.hidden, self.error);
        add_scaled(&mut gradients[INPUT_TO_LOGIT], &self.inputs, self.error);
        add_scaled(&mut gradients[POLICY_BIAS], &self.policy_gradients, 1.0);
        add_scaled(&mut gradients[HIDDEN_BIAS], &hidden_gradients, 1.0);
        for unit in 0..WIDTH {
            let to_policy = &mut gradients[HIDDEN_TO_POLICY + unit];
            add_scaled(to_policy, &self.policy_gradients, self.hidden[unit]);
            let to_hidden = &mut gradients[INPUT_TO_HIDDEN + unit];
            add_scaled(to_hidden, &hidden_gradients, self.inputs[unit]);
        }

        std::array::from_fn(|input| {
            let by_logit = weights[INPUT_TO_LOGIT][input] * self.error;
            by_logit + dot_product(&weights[INPUT_TO_HIDDEN + input], &hidden_gradients)
        })
    }
}

/// Returns the gradient of each square's rank. The ranks of the choices are read as the logits of a
/// softmax, which should give the best move all of the probability.
fn rank_errors(sample: &Sample, embeddings: &[Vector], policy: &Vector) -> Vec<f32> {
    let Some(best) = sample.best else {
        return vec![0.0; embeddings.len()];
    };
    let mut ranks = vec![f32::NEG_INFINITY; embeddings.len()];
    for (index, square) in sample.squares.iter().enumerate() {
        if square.is_choice {
            ranks[index] = dot_product(&embeddings[index], policy);
        }
    }
    let mut errors = softmax(ranks);
    for error in &mut errors {
        *error *= POLICY_LOSS_WEIGHT;
    }
    errors[best] -= POLICY_LOSS_WEIGHT;
    errors
}

/// Backpropagates through a ReLU: a value that was clipped to zero passes no gradient on.
fn relu_gradient(value: f32, gradient: f32) -> f32 {
    if value > 0.0 { gradient } else { 0.0 }
}
