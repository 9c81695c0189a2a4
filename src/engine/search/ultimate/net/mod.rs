//! Hard's static evaluation for Ultimate: a neural net with one hidden layer, quantised to 16-bit
//! integers.
//!
//! The net is efficiently updatable (NNUE). The hidden layer's sums, its *accumulator*, are the
//! total of one row of weights for each input that is on. A move switches only a few inputs, so the
//! accumulator is updated incrementally.

use std::sync::LazyLock;

use super::Evaluator;
use super::inputs::{INPUTS, fact_input, facts, turn_input};
use crate::Mark;
use crate::engine::bits::set_bits;
use crate::engine::game::ultimate::{BOARDS, Ultimate};
use crate::engine::search::timed::tuning::{Margins, Tuning};
use crate::engine::search::weights::{MAX_NET_ESTIMATE, read_weights};
use crate::engine::search::{EVAL_PER_LOGIT, Eval};
use crate::engine::simd::with_simd;

/// The width of the hidden layer.
pub(crate) const HIDDEN: usize = 128;

/// The output has weights of its own for each of this many stages of the game.
pub(crate) const STAGES: usize = 4;
/// The game reaches a new stage each time that this many more small boards are closed.
const BOARDS_PER_STAGE: usize = 2;

/// The fixed-point scale of the hidden layer: 1.0 is stored as this number.
pub(crate) const HIDDEN_ONE: i16 = 255;
/// The fixed-point scale of the output's weights.
pub(crate) const OUTPUT_ONE: i16 = 64;
/// The fixed-point scale of the output, which multiplies a hidden value's square by a weight.
const TOTAL_ONE: f32 = HIDDEN_ONE as f32 * HIDDEN_ONE as f32 * OUTPUT_ONE as f32;

/// One number for each unit of the hidden layer.
type HiddenRow = [i16; HIDDEN];

static LEARNED: LazyLock<UltimateNet> = LazyLock::new(|| {
    UltimateNet::new(&read_weights(include_bytes!("../../../../../assets/weights/ultimate.bin")))
});

pub(crate) struct UltimateNet {
    /// A row for each input, and then the output's weights for each stage. There is no row of
    /// biases, because one of the inputs that say where to play is always on.
    pub(super) rows: Vec<HiddenRow>,
}

impl UltimateNet {
    pub fn new(weights: &[i16]) -> Self {
        let (rows, _) = weights.as_chunks();
        Self { rows: rows.to_vec() }
    }

    /// Returns the net that is built into the program.
    pub fn learned() -> &'static Self {
        &LEARNED
    }
}

/// Returns the row that holds the output's weights for this stage of the game.
pub(crate) fn output_row(boards: &Ultimate) -> usize {
    let closed_boards = boards.closed.count_ones() as usize;
    let stage = closed_boards.div_ceil(BOARDS_PER_STAGE).min(STAGES - 1);
    INPUTS + stage
}

/// A net, and its accumulators for one position.
pub(crate) struct NetEvaluator<'net> {
    net: &'net UltimateNet,
    /// X's and O's accumulator for each position on the way to this one, by its number of marks.
    accumulators: Vec<[HiddenRow; 2]>,
    marks: usize,
}

impl<'net> NetEvaluator<'net> {
    /// Returns the evaluator for an empty board, where no fact is true.
    pub fn new(net: &'net UltimateNet) -> Self {
        Self { net, accumulators: vec![[[0; HIDDEN]; 2]; BOARDS * BOARDS + 1], marks: 0 }
    }

    /// Returns the current accumulator, as `viewer` sees the board.
    pub(super) fn accumulator(&self, viewer: Mark) -> &HiddenRow {
        &self.accumulators[self.marks][viewer as usize]
    }
}

impl Evaluator for NetEvaluator<'_> {
    const TUNING: Tuning = Tuning {
        margins: Some(Margins {
            reverse_futility: 50.0,
            razoring: 100.0,
            aspiration: 18.0,
            under_threat: 0.0,
        }),
        late_move_reduction: 0.8,
        rank_reduction: 0.43,
        internal_iterative_reduction: 0.35,
        branching_cost: 0.65,
        history_weight: 2.25,
        killer_bonus: 330.0,
        ..Tuning::cautious(usize::MAX)
    };

    fn static_eval(&self, boards: &Ultimate, mover: Mark) -> Eval {
        with_simd(
            #[inline(always)]
            || self.evaluate(boards, mover),
        )
    }

    fn on_play(&mut self, before: &Ultimate, after: &Ultimate, board: usize) {
        with_simd(
            #[inline(always)]
            || self.push_accumulators(before, after, board),
        );
    }

    fn on_undo(&mut self) {
        self.marks -= 1;
    }
}

impl NetEvaluator<'_> {
    #[inline(always)]
    fn evaluate(&self, boards: &Ultimate, mover: Mark) -> Eval {
        let sums = self.accumulator(mover);
        let turn_weights = &self.net.rows[turn_input(boards, mover)];
        let output_weights = &self.net.rows[output_row(boards)];

        // The activation is a squared clipped ReLU. Multiplying by the weight first keeps that
        // product within 16 bits, because training holds the output's weights below 2.
        let mut total = 0_i32;
        for unit in 0..HIDDEN {
            let clipped = sums[unit].wrapping_add(turn_weights[unit]).clamp(0, HIDDEN_ONE);
            let weighted = clipped.wrapping_mul(output_weights[unit]);
            total = total.wrapping_add(i32::from(weighted) * i32::from(clipped));
        }
        let eval = total as f32 * (EVAL_PER_LOGIT / TOTAL_ONE);
        eval.clamp(-MAX_NET_ESTIMATE, MAX_NET_ESTIMATE) as Eval
    }

    #[inline(always)]
    fn push_accumulators(&mut self, before: &Ultimate, after: &Ultimate, board: usize) {
        let old_facts = Mark::BOTH.map(|mark| facts(before, mark, board));
        let new_facts = Mark::BOTH.map(|mark| facts(after, mark, board));
        for viewer in Mark::BOTH {
            // One accumulator at a time fits in the processor's registers.
            let mut sums = *self.accumulator(viewer);
            for mark in Mark::BOTH {
                let old = old_facts[mark as usize];
                let new = new_facts[mark as usize];
                for fact in set_bits(new & !old) {
                    add_row(&mut sums, &self.net.rows[fact_input(viewer, mark, board, fact)]);
                }
                for fact in set_bits(old & !new) {
                    subtract_row(&mut sums, &self.net.rows[fact_input(viewer, mark, board, fact)]);
                }
            }
            self.accumulators[self.marks + 1][viewer as usize] = sums;
        }
        self.marks += 1;
    }
}

#[inline(always)]
fn add_row(sums: &mut HiddenRow, row: &HiddenRow) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight);
    }
}

#[inline(always)]
fn subtract_row(sums: &mut HiddenRow, row: &HiddenRow) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_sub(weight);
    }
}
