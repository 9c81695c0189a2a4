//! Hard's estimate, and its ranking of moves, where five in a row wins.
//!
//! What a stone would make on a square is a *combination* of four shapes, and each combination has
//! learned *features*. The position keeps their sum over the free squares, for each player. A small
//! net, the *head*, turns the two sums into an estimate.

use std::sync::LazyLock;

use super::prospects::Prospect;
use crate::engine::search::weights::{MAX_NET_ESTIMATE, read_weights};
use crate::engine::search::{EVAL_PER_LOGIT, Eval};

/// The number of features of a combination. The head's hidden layer is just as wide.
pub(crate) const FEATURES: usize = 16;

/// A feature or a head weight of 1.0 is stored as this number.
pub(crate) const STORED_ONE: f32 = 512.0;

/// Where a combination's two ranks are stored, after its features. The first applies if the mover
/// would make the combination, and the second if the opponent would.
pub(crate) const OWN_RANK: usize = FEATURES;
pub(crate) const OTHER_RANK: usize = FEATURES + 1;
pub(crate) const WEIGHTS_PER_COMBINATION: usize = FEATURES + 2;

pub(crate) type Features = [i16; FEATURES];

/// One row of the head's weights, or one layer's worth of values.
pub(crate) type HeadRow = [f32; FEATURES];

/// Which row of the head holds what.
pub(crate) mod rows {
    /// The head starts with the hidden layer's weights, a row for each of this many inputs.
    pub const INPUTS: usize = 2 * super::FEATURES;
    pub const INPUT_BIAS: usize = INPUTS;
    pub const HIDDEN_BIAS: usize = INPUTS + 1;
    /// The weights from the hidden layer to the output.
    pub const OUTPUT: usize = INPUTS + 2;
    /// The weights from the inputs straight to the output, for the mover and for the opponent.
    pub const DIRECT: [usize; 2] = [INPUTS + 3, INPUTS + 4];
    pub const COUNT: usize = INPUTS + 5;
}

static LEARNED: LazyLock<GomokuNet> = LazyLock::new(|| {
    GomokuNet::new(&read_weights(include_bytes!("../../../../../assets/weights/gomoku.bin")))
});

pub(crate) struct GomokuNet {
    head: Vec<HeadRow>,
    /// Indexed by combination.
    features: Vec<Features>,
    /// Indexed by combination.
    ranks: Vec<CombinationRanks>,
}

/// What a combination adds to its square's rank.
struct CombinationRanks {
    own: i16,
    other: i16,
}

impl GomokuNet {
    /// `weights` are the rows of the head, and then the features and ranks of each combination.
    pub fn new(weights: &[i16]) -> Self {
        let (head_weights, combination_weights) = weights.split_at(rows::COUNT * FEATURES);
        let (head_rows, _) = head_weights.as_chunks::<FEATURES>();
        let (combinations, _) = combination_weights.as_chunks::<WEIGHTS_PER_COMBINATION>();

        let head = head_rows.iter().map(from_stored).collect();
        let mut features = Vec::new();
        let mut ranks = Vec::new();
        for stored in combinations {
            features.push(std::array::from_fn(|index| stored[index]));
            ranks.push(CombinationRanks { own: stored[OWN_RANK], other: stored[OTHER_RANK] });
        }
        Self { head, features, ranks }
    }

    /// Returns the net that is built into the program.
    pub fn learned() -> &'static Self {
        &LEARNED
    }

    pub(super) fn features(&self, prospect: Prospect) -> Features {
        self.features[usize::from(prospect.combination)]
    }

    /// Returns the rank of a square, from what the mover and the opponent would make there.
    pub(super) fn rank(&self, own: Prospect, other: Prospect) -> i32 {
        let for_making = self.ranks[usize::from(own.combination)].own;
        let for_blocking = self.ranks[usize::from(other.combination)].other;
        i32::from(for_making) + i32::from(for_blocking)
    }

    /// Returns the estimate for the mover, from the mover's and the opponent's sums of features.
    pub(super) fn estimate(&self, own: &Features, other: &Features) -> Eval {
        let activations = Activations::of(&self.head, [from_stored(own), from_stored(other)]);
        let eval = activations.logit(&self.head) * EVAL_PER_LOGIT;
        eval.clamp(-MAX_NET_ESTIMATE, MAX_NET_ESTIMATE) as Eval
    }
}

fn from_stored(stored: &Features) -> HeadRow {
    stored.map(|number| f32::from(number) / STORED_ONE)
}

/// The values in the head's two layers for one position. Training needs these as well as the
/// output.
pub(crate) struct Activations {
    /// The mover's inputs, and the opponent's.
    pub inputs: [HeadRow; 2],
    pub hidden: HeadRow,
}

impl Activations {
    /// `sums` are the mover's and the opponent's sums of features.
    #[inline]
    pub fn of(head: &[HeadRow], sums: [HeadRow; 2]) -> Self {
        // Slicing once spares a bounds check for each row.
        let head = &head[..rows::COUNT];
        let bias = &head[rows::INPUT_BIAS];
        let inputs: [HeadRow; 2] =
            sums.map(|sums| std::array::from_fn(|index| relu(sums[index] + bias[index])));

        let mut hidden = head[rows::HIDDEN_BIAS];
        for (input, weights) in inputs.as_flattened().iter().zip(head) {
            for (sum, weight) in hidden.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        Self { inputs, hidden: hidden.map(relu) }
    }

    /// Returns the head's output, which is the logarithm of the mover's odds of winning.
    #[inline]
    pub fn logit(&self, head: &[HeadRow]) -> f32 {
        let head = &head[..rows::COUNT];
        let terms: HeadRow = std::array::from_fn(|index| {
            self.hidden[index] * head[rows::OUTPUT][index]
                + self.inputs[0][index] * head[rows::DIRECT[0]][index]
                + self.inputs[1][index] * head[rows::DIRECT[1]][index]
        });
        terms.iter().sum()
    }
}

/// The rectified linear unit. This is quicker than `f32::max`, which has to allow for NaN.
fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
