//! How boldly the timed search may trust a position's estimate and its ranking of moves.

use crate::engine::search::Score;

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// The most moves that are looked at in a position.
    pub beam: usize,
    /// Fewer are near the leaves: this many, and as many more for each ply that is left.
    pub beam_per_ply: usize,
    /// `None` if there is no telling how good an estimate is.
    pub margins: Option<Margins>,
    /// Scales the plies by which a late move's search is cut short.
    pub reduction: f32,
    /// The plies that are also cut for each 256 by which a move ranks below the first.
    pub rank_cut: f32,
    /// The plies that are cut from a position that the table does not know.
    pub unknown_cut: f32,
    /// Scales how much more than a ply a move costs among many, and how much less among few.
    pub breadth_cost: f32,
    /// The plies that the answer to a threat costs.
    pub threat_cost: f32,
    /// Scales what a move's success elsewhere adds to its rank.
    pub history: f32,
    /// Added to the rank of the move that last refuted a position this deep.
    pub refutation: i32,
    /// Scales a searched score into the one that games bear out. It has no part in the search.
    pub confidence: f32,
}

/// How far a score may move with each ply of search.
#[derive(Clone, Copy)]
pub(crate) struct Margins {
    /// Down and up from an estimate, at most.
    pub fall: Score,
    pub rise: Score,
    /// How far the best move's score usually moves from one depth to the next.
    pub drift: Score,
}

impl Tuning {
    /// Cautious amounts, for estimates and ranks that were set by hand.
    pub const fn wary(beam: usize) -> Self {
        Self {
            beam,
            beam_per_ply: beam,
            margins: None,
            reduction: 0.4,
            rank_cut: 0.0,
            unknown_cut: 0.0,
            breadth_cost: 0.0,
            threat_cost: 0.5,
            history: 0.0,
            refutation: 1 << 30,
            confidence: 1.0,
        }
    }
}
