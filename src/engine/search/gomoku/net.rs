//! Hard's estimate where five in a row wins. Each combination of shapes has learned features, which
//! are summed over the free squares for each player; a small net turns the two sums into a score.

use std::sync::LazyLock;

use crate::engine::search::{SCORE_PER_LOGIT, Score, weights};

pub(crate) const FEATURES: usize = 16;
pub(crate) const HIDDEN: usize = 16;
/// What 1.0 is stored as.
pub(crate) const ONE: f32 = 512.0;
/// The net after the sums is its head, which has this many [`rows`].
pub(crate) const HEAD_ROWS: usize = 2 * FEATURES + 5;

pub(crate) type Features = [i16; FEATURES];
pub(crate) type Row = [f32; HIDDEN];

static LEARNED: LazyLock<ShapeNet> = LazyLock::new(|| {
    ShapeNet::new(&weights(include_bytes!("../../../../assets/weights/gomoku.bin")))
});

pub(crate) struct ShapeNet {
    head: Vec<Row>,
    /// By combination.
    pub(super) features: Vec<Features>,
    /// By combination, its part in a square's rank if it is the mover's and if it is the opponent's.
    pub(super) ranks: Vec<[i16; 2]>,
}

impl ShapeNet {
    /// The head's rows, and then each combination's features and two ranks.
    pub fn new(weights: &[i16]) -> Self {
        let (head, rest) = weights.split_at(HEAD_ROWS * HIDDEN);
        let head = head.as_chunks().0.iter().map(|row| row.map(|weight| f32::from(weight) / ONE));
        let rows = rest.as_chunks::<{ FEATURES + 2 }>().0;
        Self {
            head: head.collect(),
            features: rows.iter().map(|row| std::array::from_fn(|index| row[index])).collect(),
            ranks: rows.iter().map(|row| [row[FEATURES], row[FEATURES + 1]]).collect(),
        }
    }

    pub fn learned() -> &'static Self {
        &LEARNED
    }

    /// `sums` are the mover's and the opponent's.
    pub(super) fn estimate(&self, sums: [&Features; 2]) -> Score {
        let sums = sums.map(|sums| sums.map(|sum| f32::from(sum) * (1.0 / ONE)));
        (Pass::through(&self.head, sums).logit * SCORE_PER_LOGIT).clamp(-4000.0, 4000.0) as Score
    }
}

/// Where each part of the head lies. First come the hidden layer's weights, a row for each input.
pub(crate) mod rows {
    use crate::engine::search::gomoku::FEATURES;

    pub const INPUT_BIAS: usize = 2 * FEATURES;
    pub const HIDDEN_BIAS: usize = INPUT_BIAS + 1;
    pub const OUTPUT: usize = INPUT_BIAS + 2;
    /// The inputs also reach the output directly: a row for the mover, and one for the opponent.
    pub const DIRECT: usize = INPUT_BIAS + 3;
}

/// The head's workings for one position, which training needs too.
#[allow(dead_code, reason = "only training reads the layers")]
pub(crate) struct Pass {
    pub inputs: [Row; 2],
    pub hidden: Row,
    pub logit: f32,
}

impl Pass {
    #[inline]
    pub fn through(head: &[Row], sums: [Row; 2]) -> Self {
        let head = &head[..HEAD_ROWS];
        let positive = |value: f32| if value > 0.0 { value } else { 0.0 };
        let inputs: [Row; 2] = sums
            .map(|sums| std::array::from_fn(|at| positive(sums[at] + head[rows::INPUT_BIAS][at])));
        let mut hidden = head[rows::HIDDEN_BIAS];
        for (input, row) in inputs.as_flattened().iter().zip(head) {
            hidden.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        let hidden = hidden.map(positive);
        let terms: Row = std::array::from_fn(|at| {
            hidden[at] * head[rows::OUTPUT][at]
                + inputs[0][at] * head[rows::DIRECT][at]
                + inputs[1][at] * head[rows::DIRECT + 1][at]
        });
        Self { inputs, hidden, logit: terms.iter().sum() }
    }
}
