//! The neural net that gives Hard its static evaluation and move ordering in Ultimate. Each of the
//! two rules has weights of its own, quantised to 16-bit integers.
//!
//! The [`inputs`] feed one hidden layer, once from each player's side. The value is read from both
//! sides, and the [`policy`] from the mover's. [`evaluator`] keeps the layer up to date as the
//! search plays moves.

pub(crate) mod evaluator;
pub(crate) mod importance;
pub(crate) mod inputs;
pub(crate) mod policy;

use std::sync::LazyLock;

use crate::engine::game::Goal;
use crate::engine::game::ultimate::{BOARDS, Ultimate};
use crate::engine::search::weights::read_weights;
use inputs::{INPUTS, PLACES_TO_PLAY, place_to_play};

/// The width of the hidden layer, and of each row of weights.
pub(crate) const HIDDEN: usize = 128;

/// The value has weights of its own for each of this many stages of the game.
const STAGES: usize = 4;
/// The game reaches a new stage each time that this many more small boards are closed.
const BOARDS_PER_STAGE: usize = 2;

// There is a row for each input, and these rows follow. The hidden layer needs no biases, because
// one of the inputs that say where to play is always on.
/// The value has two rows, one for each side, for each stage and each place to play.
pub(crate) const FIRST_VALUE_ROW: usize = INPUTS;
/// The policy has a row for each square.
pub(crate) const FIRST_SQUARE_ROW: usize = FIRST_VALUE_ROW + 2 * STAGES * PLACES_TO_PLAY;
pub(crate) const EFFECT_BIASES: usize = FIRST_SQUARE_ROW + BOARDS * BOARDS;
const REPLY_BIASES: usize = EFFECT_BIASES + 1;
#[cfg(feature = "train")]
pub(crate) const ROWS: usize = REPLY_BIASES + 1;

// These are the fixed-point scales: 1.0 is stored as such a number. The policy's biases are ranks.
pub(crate) const HIDDEN_ONE: i16 = 255;
pub(crate) const VALUE_ONE: i16 = 64;
pub(crate) const POLICY_ONE: i16 = 32;

/// One number for each unit of the hidden layer. The alignment keeps a vector from straddling two
/// CPU cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct HiddenRow(pub [i16; HIDDEN]);

pub(crate) struct UltimateNet {
    pub(super) rows: Vec<HiddenRow>,
}

impl UltimateNet {
    pub fn new(weights: &[i16]) -> Self {
        let (rows, _) = weights.as_chunks();
        Self { rows: rows.iter().copied().map(HiddenRow).collect() }
    }

    /// Returns the net that is built into the program for this goal.
    pub fn learned(goal: Goal) -> &'static Self {
        static LINE: LazyLock<UltimateNet> = LazyLock::new(|| {
            let file = include_bytes!("../../../../../assets/weights/ultimate.bin");
            UltimateNet::new(&read_weights(file))
        });
        static MOST_BOARDS: LazyLock<UltimateNet> = LazyLock::new(|| {
            let file = include_bytes!("../../../../../assets/weights/ultimate-most.bin");
            UltimateNet::new(&read_weights(file))
        });
        if goal == Goal::LineOrMostBoards { &MOST_BOARDS } else { &LINE }
    }
}

/// Returns the rows of the value's weights in a position: for the mover's side, and for the other.
#[inline(always)]
pub(crate) fn value_rows(boards: &Ultimate) -> [usize; 2] {
    let closed_boards = boards.closed.count_ones() as usize;
    let stage = closed_boards.div_ceil(BOARDS_PER_STAGE).min(STAGES - 1);
    let first = FIRST_VALUE_ROW + 2 * (stage * PLACES_TO_PLAY + place_to_play(boards));
    [first, first + 1]
}
