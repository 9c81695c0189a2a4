//! *Correction history*: learning, during one search, where the static eval goes wrong.
//!
//! A net that misjudges a move tends to misjudge it in many positions of the same search. Whenever
//! a position has been searched, the gap between the result and its static eval is therefore
//! credited to the last few moves, and is added to later static evals that follow those moves.

use super::depth::PLY;
use crate::Mark;
use crate::engine::search::moves::MOVE_INDICES;
use crate::engine::search::{Eval, MoveIndex};

/// How many of the latest moves are credited.
const RECENT_MOVES: usize = 4;

/// A correction moves by this share of the gap for each ply of the search, up to a limit.
const RATE_PER_PLY: f32 = 0.023;
const MAX_DEPTH: u16 = 8 * PLY;
/// A wider gap comes from a tactic that is peculiar to one position, so it counts as this much.
const MAX_GAP: Eval = 300;
/// Each update also shrinks the old value by this share of the rate, which keeps it bounded.
const DECAY: f32 = 0.35;

/// The corrections for one player to move: by how long ago a move was played, and then by move.
type Corrections = [[f32; MOVE_INDICES]; RECENT_MOVES];

/// The corrections of one search, indexed by the player to move.
pub(super) struct CorrectionHistory(Box<[Corrections; 2]>);

impl CorrectionHistory {
    pub fn new() -> Self {
        Self(Box::new([[[0.0; MOVE_INDICES]; RECENT_MOVES]; 2]))
    }

    /// Returns what to add to the static eval, once the moves in `path` have been played.
    pub fn correction(&self, mover: Mark, path: &[MoveIndex]) -> f32 {
        let recent = self.0[mover as usize].iter().zip(path.iter().rev());
        recent.map(|(by_move, &mv)| by_move[usize::from(mv)]).sum()
    }

    /// Records that a search to `depth` found the position to be better by `gap` than its corrected
    /// static eval.
    pub fn record(&mut self, mover: Mark, path: &[MoveIndex], depth: u16, gap: Eval) {
        let rate = RATE_PER_PLY * f32::from(depth.min(MAX_DEPTH)) / f32::from(PLY);
        let gap = f32::from(gap.clamp(-MAX_GAP, MAX_GAP));
        for (by_move, &mv) in self.0[mover as usize].iter_mut().zip(path.iter().rev()) {
            let correction = &mut by_move[usize::from(mv)];
            *correction += rate * (gap - DECAY * *correction);
        }
    }
}
