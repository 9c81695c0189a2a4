//! How deeply the timed search follows each move.
//!
//! Depth is counted in fractions of a *ply*, one move by one player, so that a move can cost a
//! little more or less than a whole one. A *reduction* is depth that is taken from an unlikely
//! move.

use std::sync::LazyLock;

use super::tuning::Tuning;

/// The depth of one ply.
pub(super) const PLY: u16 = 8;

/// The branching factor at which a move costs exactly one ply.
const TYPICAL_BRANCHING_FACTOR: usize = 6;

/// The cap on the rank gap in [`rank_reduction`].
const MAX_RANK_GAP: i32 = 4 * Tuning::RANK_UNIT;

/// A lookup table of the natural logarithms of small numbers, which are needed at every node.
static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// Returns the logarithm of a number, clamped to the last entry of the table.
fn logarithm(number: usize) -> f32 {
    LOGARITHMS[number.min(LOGARITHMS.len() - 1)]
}

/// Returns the depth that is nearest to a number of plies.
pub(super) fn from_plies(plies: f32) -> u16 {
    (plies * f32::from(PLY) + 0.5) as u16
}

/// Returns the depth that a move costs in a position that has `branching_factor` moves.
pub(super) fn move_cost(tuning: &Tuning, branching_factor: usize) -> u16 {
    let extra = logarithm(branching_factor) - logarithm(TYPICAL_BRANCHING_FACTOR);
    from_plies(1.0 + tuning.branching_cost * extra)
}

/// Returns the late move reduction: the later a move is tried, the less likely it is to be the
/// best.
pub(super) fn late_move_reduction(tuning: &Tuning, depth: u16, move_number: usize) -> u16 {
    let by_depth = logarithm(usize::from(depth / PLY) + 1);
    let by_lateness = logarithm(move_number);
    (tuning.late_move_reduction * by_depth * by_lateness * f32::from(PLY)) as u16
}

/// Returns the reduction of a move that ranks `gap` below the highest.
pub(super) fn rank_reduction(tuning: &Tuning, gap: i32) -> u16 {
    let gap = gap.min(MAX_RANK_GAP) as f32;
    from_plies(tuning.rank_reduction * gap / Tuning::RANK_UNIT as f32)
}

/// Returns the reduction of the root move at `index`.
pub(super) fn root_reduction(tuning: &Tuning, depth: u16, index: usize) -> u16 {
    (tuning.root_reduction * f32::from(late_move_reduction(tuning, depth, index))) as u16
}

/// Returns the limit for late move pruning: how many moves are searched at `depth`, unless they all
/// lose.
pub(super) fn move_count_limit(tuning: &Tuning, depth: u16) -> usize {
    let moves = tuning.moves_per_ply * f32::from(depth / PLY + 1);
    (moves as usize).max(1)
}

/// Returns how far a move may rank below the first before it is pruned at `depth`.
pub(super) fn rank_gap_limit(tuning: &Tuning, depth: u16) -> i32 {
    let plies = f32::from(depth) / f32::from(PLY);
    (tuning.rank_pruning * (plies + 1.0) * Tuning::RANK_UNIT as f32) as i32
}
