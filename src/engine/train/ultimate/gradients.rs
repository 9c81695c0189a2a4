//! Backpropagation for Ultimate's net: how each weight should change to fit one sample better. The
//! loss is the cross-entropy of the value, plus a weighted cross-entropy of the policy.

use super::Sample;
use crate::engine::bits::set_bits;
use crate::engine::search::ultimate::net::importance::Importance;
use crate::engine::search::ultimate::net::inputs::{list_fact_inputs, turn_inputs};
use crate::engine::search::ultimate::net::policy::MoveFeatures;
use crate::engine::search::ultimate::net::{HIDDEN, value_rows};
use crate::engine::search::ultimate::unpack;
use crate::engine::simd::dot_product;
use crate::engine::train::adam::{add_scaled, logistic, softmax};

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.06;

/// A bias is this many times its weight, because it has to reach further than other weights may.
pub(super) const BIAS_SCALE: f32 = 4.0;

/// More inputs than this are seldom on.
const USUAL_INPUTS: usize = 128;

type Row = [f32; HIDDEN];

/// Adds a sample's gradient for each row, and returns the net's chance minus the target.
#[inline(always)]
pub(super) fn add_gradients(rows: &[Row], sample: &Sample, gradients: &mut [Row]) -> f32 {
    let Sample { boards, mover, target, .. } = sample;
    let viewers = [*mover, mover.opponent()];
    let turn_inputs = turn_inputs(boards, *mover);
    let value_rows = value_rows(boards);

    // The forward pass sums the rows of the inputs that are on, and clips and squares each unit.
    let mut inputs = [Vec::with_capacity(USUAL_INPUTS), Vec::with_capacity(USUAL_INPUTS)];
    let mut hidden = [[0.0; HIDDEN]; 2];
    let mut squares = [[0.0; HIDDEN]; 2];
    let mut logit = 0.0;
    for side in 0..2 {
        inputs[side].push(turn_inputs[side]);
        list_fact_inputs(boards, viewers[side], &mut inputs[side]);
        let mut sums = [0.0_f32; HIDDEN];
        for &input in &inputs[side] {
            add_scaled(&mut sums, &rows[input], 1.0);
        }
        for unit in 0..HIDDEN {
            hidden[side][unit] = sums[unit].clamp(0.0, 1.0);
            squares[side][unit] = hidden[side][unit] * hidden[side][unit];
        }
        logit += dot_product(&squares[side], &rows[value_rows[side]]);
    }
    let error = logistic(logit) - target;

    let by_policy = [add_policy_gradients(rows, sample, &hidden[0], gradients), [0.0; HIDDEN]];
    for side in 0..2 {
        add_scaled(&mut gradients[value_rows[side]], &squares[side], error);
        // A unit that is clipped passes no gradient on to its inputs.
        let mut sum_gradients = [0.0; HIDDEN];
        for (unit, gradient) in sum_gradients.iter_mut().enumerate() {
            let value = hidden[side][unit];
            let by_value = 2.0 * error * value * rows[value_rows[side]][unit];
            let is_clipped = (value == 0.0) | (value == 1.0);
            *gradient = if is_clipped { 0.0 } else { by_value + by_policy[side][unit] };
        }
        for &input in &inputs[side] {
            add_scaled(&mut gradients[input], &sum_gradients, 1.0);
        }
    }
    error
}

/// Adds the gradients of the policy's weights, and returns those of the mover's hidden layer. The
/// ranks are read as the logits of a softmax, which should give the best move all the probability.
#[inline(always)]
fn add_policy_gradients(rows: &[Row], sample: &Sample, hidden: &Row, gradients: &mut [Row]) -> Row {
    let Sample { boards, mover, best, .. } = sample;
    let importance = Importance::of(boards);
    let mut moves = Vec::new();
    let mut logits = Vec::new();
    for board in set_bits(boards.playable) {
        for cell in set_bits(boards.free_cells(board)) {
            let features = MoveFeatures::of(boards, &importance, *mover, board, cell);
            let biases: f32 = features.biases.iter().map(|&(row, column)| rows[row][column]).sum();
            logits.push(dot_product(hidden, &rows[features.square_row]) + BIAS_SCALE * biases);
            moves.push((features, unpack(*best) == (board, cell)));
        }
    }

    let mut hidden_gradients = [0.0; HIDDEN];
    for ((features, is_best), probability) in moves.into_iter().zip(softmax(logits)) {
        let error = POLICY_LOSS_WEIGHT * (probability - f32::from(is_best));
        add_scaled(&mut hidden_gradients, &rows[features.square_row], error);
        add_scaled(&mut gradients[features.square_row], hidden, error);
        for (row, column) in features.biases {
            gradients[row][column] += BIAS_SCALE * error;
        }
    }
    hidden_gradients
}
