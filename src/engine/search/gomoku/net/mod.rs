//! The neural net that gives Hard its static evaluation and move ordering, where five in a row
//! wins.
//!
//! Each square near a stone has an *embedding* for each player, the *viewer*. An embedding is a
//! short vector of learned *features*: the sum of six rows of weights, passed through a ReLU. Four
//! of the rows stand for the [`patterns`] of stones on the square's lines, and two for the
//! combinations of shapes that the viewer and the opponent would make there. [`embeddings`] caches
//! them as the game goes on, and the [`head`] turns their totals into an eval and a policy that
//! ranks the moves.
//!
//! One net serves every rule. The rows for patterns are shared, and the rest differ by [`Role`].

pub(super) mod embeddings;
pub(crate) mod head;
pub(crate) mod patterns;

use std::sync::LazyLock;

use super::threat_table::COMBINATIONS;
use crate::engine::search::weights::read_weights;
use crate::{FiveRule, Mark};
use head::Head;
use patterns::{PATTERNS, PatternTable};

/// The number of features in an embedding, and of weights in a row.
pub(crate) const FEATURES: usize = 16;

/// The fixed-point scale of a feature: 1.0 is stored as this number.
pub(crate) const FEATURE_ONE: f32 = 64.0;
/// The fixed-point scale of the head's weights: 1.0 is stored as this number.
pub(crate) const HEAD_ONE: f32 = 2048.0;

pub(crate) type Features = [i16; FEATURES];

/// The part that a player has under some rule. Only renju treats the two players differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Freestyle,
    Standard,
    RenjuX,
    RenjuO,
    Caro,
}

/// The rows that a head takes. Each of its vectors is two rows long.
pub(crate) const HEAD_ROWS: usize = 2 * head::VECTORS;
const ROWS_PER_ROLE: usize = 2 * COMBINATIONS + HEAD_ROWS;

impl Role {
    #[cfg(feature = "train")]
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::RenjuX, Self::RenjuO, Self::Caro];

    pub fn of(mark: Mark, rule: FiveRule) -> Self {
        match (rule, mark) {
            (FiveRule::Freestyle, _) => Self::Freestyle,
            (FiveRule::Standard, _) => Self::Standard,
            (FiveRule::Renju, Mark::X) => Self::RenjuX,
            (FiveRule::Renju, Mark::O) => Self::RenjuO,
            (FiveRule::Caro | FiveRule::CaroFree, _) => Self::Caro,
        }
    }

    /// Returns the row for a combination that the viewer would make. The rows of the patterns come
    /// before those of every role.
    pub fn own_row(self, combination: u16) -> u16 {
        (PATTERNS + self as usize * ROWS_PER_ROLE) as u16 + combination
    }

    /// Returns the row for a combination that the viewer's opponent would make.
    pub fn opponents_row(self, combination: u16) -> u16 {
        self.own_row(combination) + COMBINATIONS as u16
    }

    /// Returns the rows of the head that is used when this player is to move.
    pub fn head_rows(self) -> std::ops::Range<usize> {
        let first = usize::from(self.own_row(0)) + 2 * COMBINATIONS;
        first..first + HEAD_ROWS
    }
}

static LEARNED: LazyLock<GomokuNet> = LazyLock::new(|| {
    GomokuNet::new(&read_weights(include_bytes!("../../../../../assets/weights/gomoku.bin")))
});

/// X's embedding of a square and O's, or what is added to each. The two fill one CPU cache line,
/// and so are fetched together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
struct EmbeddingPair([Features; 2]);

impl EmbeddingPair {
    /// Combines each feature with the same one of `other`.
    #[inline(always)]
    fn combined(mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for (own, &other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = combine(*own, other);
        }
        self
    }
}

/// The weights, laid out for the search.
pub(crate) struct GomokuNet {
    /// What a line adds to a square's embeddings, by the pattern that X sees in it.
    by_pattern: Vec<EmbeddingPair>,
    /// Indexed by rule, and then by mark.
    players: Vec<[PlayerWeights; 2]>,
}

/// The weights for one player under one rule.
struct PlayerWeights {
    /// What is added to a square's embeddings, indexed by the combination that this player would
    /// make there.
    by_combination: Vec<EmbeddingPair>,
    /// The head that is used when this player is to move.
    head: Head,
}

impl GomokuNet {
    pub fn new(weights: &[i16]) -> Self {
        let (rows, _) = weights.as_chunks::<FEATURES>();
        let mut by_pattern = Vec::new();
        for line in patterns::patterns() {
            let numbers = Mark::BOTH.map(|viewer| PatternTable::get().number_for(viewer, line));
            by_pattern.push(EmbeddingPair(numbers.map(|number| rows[usize::from(number)])));
        }
        let mut players = Vec::new();
        for &rule in FiveRule::ALL {
            players.push(Mark::BOTH.map(|mark| PlayerWeights::new(rows, mark, rule)));
        }
        Self { by_pattern, players }
    }

    /// Returns the net that is built into the program.
    pub fn learned() -> &'static Self {
        &LEARNED
    }
}

impl PlayerWeights {
    fn new(rows: &[Features], mark: Mark, rule: FiveRule) -> Self {
        let role = Role::of(mark, rule);
        let opponents_role = Role::of(mark.opponent(), rule);
        let mut by_combination = Vec::new();
        for combination in 0..COMBINATIONS as u16 {
            let mut added = EmbeddingPair::default();
            added.0[mark as usize] = rows[usize::from(role.own_row(combination))];
            added.0[mark.opponent() as usize] =
                rows[usize::from(opponents_role.opponents_row(combination))];
            by_combination.push(added);
        }

        let stored = rows[role.head_rows()].as_flattened();
        let weights: Vec<f32> = stored.iter().map(|&weight| f32::from(weight) / HEAD_ONE).collect();
        Self { by_combination, head: Head::new(&weights) }
    }
}
