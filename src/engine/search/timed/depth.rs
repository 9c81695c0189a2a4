//! How deeply the timed search follows each move.
//!
//! Depth is counted in fractions of a *ply*, one move by one player, so that a move can cost a
//! little more or less than a whole one. A *reduction* is depth that is taken from an unlikely
//! move.

use std::sync::LazyLock;

use super::tuning::Tuning;
use crate::engine::search::moves::RankedMove;

/// The depth of one ply.
pub(super) const PLY: u16 = 8;

/// A move is *plausible* if it ranks less than this far below the highest.
const PLAUSIBLE_RANK_GAP: i32 = 3 * Tuning::RANK_UNIT / 2;
/// With this many plausible moves, a move costs exactly one ply.
const TYPICAL_PLAUSIBLE_MOVES: usize = 3;
/// Even an obvious move costs this much, so that every line comes to an end.
const MIN_MOVE_COST: u16 = PLY / 4;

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

/// Returns the depth that one of `moves` costs. The fewer of them are plausible, the further the
/// search can afford to follow each.
pub(super) fn move_cost(tuning: &Tuning, moves: &[RankedMove], is_threatened: bool) -> u16 {
    let top_rank = moves.iter().map(|listed| listed.rank).max().unwrap_or(0);
    let is_plausible = |listed: &&RankedMove| listed.rank > top_rank - PLAUSIBLE_RANK_GAP;
    let plausible = moves.iter().filter(is_plausible).count();
    let extra = logarithm(plausible) - logarithm(TYPICAL_PLAUSIBLE_MOVES);
    let usual_cost = if is_threatened { tuning.threat_cost } else { 1.0 };
    from_plies(usual_cost + tuning.branching_cost * extra).max(MIN_MOVE_COST)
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
