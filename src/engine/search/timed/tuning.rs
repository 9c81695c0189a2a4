//! The timed search's parameters for pruning, reductions and move ordering. Each kind of position
//! has its own values. A *reduction* searches a move less deeply than usual, and *pruning* does not
//! search it at all.

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// The most moves that are searched in one position.
    pub max_moves: usize,
    /// Late move pruning: at most this number times (remaining plies + 1) moves are searched.
    pub moves_per_ply: f32,
    /// A move is also pruned if it ranks below the first by more than this number times (remaining
    /// plies + 1) [rank units](Self::RANK_UNIT). Infinity disables this.
    pub rank_pruning: f32,
    /// The margins for pruning by the static eval, or `None` if that eval is too rough to prune by.
    pub margins: Option<Margins>,
    /// Scales the late move reduction, which grows with the depth and with the moves already tried.
    pub late_move_reduction: f32,
    /// A move at the root is reduced by this share of the late move reduction.
    pub root_reduction: f32,
    /// The further reduction, in plies, for each unit of rank by which a move is behind the first.
    pub rank_reduction: f32,
    /// The internal iterative reduction, in plies, of a position that is not in the table.
    pub internal_iterative_reduction: f32,
    /// Scales how a move's cost in depth varies with the number of plausible moves: more than a
    /// ply among many, and less among few.
    pub branching_cost: f32,
    /// The depth, in plies, that the answer to a threat costs.
    pub threat_cost: f32,
    /// The depth, in plies, that a forced block adds.
    pub block_extension: f32,
    /// Scales what the correction history adds to a static eval.
    pub correction_weight: f32,
    /// Scales what a move's history adds to its rank.
    pub history_weight: f32,
    /// What the killer move adds to its rank.
    pub killer_bonus: f32,
}

/// How far a search is expected to move an eval.
#[derive(Clone, Copy)]
pub(crate) struct Margins {
    /// Reverse futility pruning assumes that an estimate falls by at most this much for each ply.
    pub reverse_futility: f32,
    /// Razoring assumes that an estimate rises by at most this much for each ply.
    pub razoring: f32,
    /// The aspiration window reaches this far on each side of the last iteration's eval.
    pub aspiration: f32,
    /// A mover who is threatened is harder to judge, so both margins for pruning grow by this much.
    pub under_threat: f32,
}

impl Tuning {
    /// The difference in rank that counts as one unit in these parameters.
    pub const RANK_UNIT: i32 = 256;

    /// Returns conservative parameters, for a hand-written evaluation and move ordering.
    pub const fn cautious(max_moves: usize) -> Self {
        Self {
            max_moves,
            moves_per_ply: max_moves as f32,
            rank_pruning: f32::INFINITY,
            root_reduction: 0.5,
            margins: None,
            late_move_reduction: 0.4,
            rank_reduction: 0.0,
            internal_iterative_reduction: 0.0,
            branching_cost: 0.0,
            threat_cost: 0.5,
            block_extension: 0.0,
            correction_weight: 0.0,
            history_weight: 0.0,
            // This bonus puts the killer ahead of every move but the table's.
            killer_bonus: 1e9,
        }
    }
}
