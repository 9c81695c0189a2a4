//! Ending a branch of the timed search by its static eval: at a *leaf*, where no depth is left, or
//! earlier if that eval is so far outside the window that the moves need no search.

use super::TimedSearch;
use super::depth::PLY;
use super::tuning::Margins;
use crate::engine::search::eval::is_decisive;
use crate::engine::search::window::SearchWindow;
use crate::engine::search::{Eval, Position, Stopped};

/// Above this depth, the static eval is too unreliable to prune by.
const MAX_PRUNING_DEPTH: u16 = 6 * PLY;

/// The positions that have margins list only the forcing moves that lead on to more, so they can
/// afford a VCF that is this many times as long.
const LONG_VCF_FACTOR: u16 = 3;

impl<P: Position> TimedSearch<'_, P> {
    /// Returns the eval of a position that has a VCF, or of a leaf. This serves the positions whose
    /// static eval is too rough to prune by.
    pub(super) fn vcf_or_leaf(&mut self, depth: u16) -> Result<Option<Eval>, Stopped> {
        if let Some(win) = self.vcf(self.settings.vcf_length)? {
            return Ok(Some(win.eval));
        }
        if depth == 0 {
            return Ok(Some(self.position.static_eval()));
        }
        Ok(None)
    }

    /// Returns the eval of a leaf, or of a position whose `estimate` is far outside the window.
    pub(super) fn prune_by_estimate(
        &mut self,
        estimate: Eval,
        depth: u16,
        window: SearchWindow,
        margins: Margins,
    ) -> Result<Option<Eval>, Stopped> {
        let is_leaf = depth == 0;
        if !is_leaf && !may_prune(depth, window) {
            return Ok(None);
        }
        let is_threatened = !is_leaf && self.position.is_threatened();
        let threat_margin = if is_threatened { margins.under_threat as Eval } else { 0 };

        // Reverse futility pruning: even with the margin subtracted, the position fails high.
        let at_least = estimate - margin_at(depth, margins.reverse_futility) - threat_margin;
        if at_least >= window.beta {
            return Ok(Some(at_least));
        }

        // Razoring: even with the margin added the position fails low, so it is treated as a leaf,
        // where only a VCF can save it.
        let at_most = estimate + margin_at(depth, margins.razoring) + threat_margin;
        if !is_leaf && at_most > window.alpha {
            return Ok(None);
        }
        match self.vcf(self.settings.vcf_length * LONG_VCF_FACTOR)? {
            Some(win) => Ok(Some(win.eval)),
            None => Ok(Some(estimate)),
        }
    }
}

/// Returns whether an estimate may replace a search. That needs a shallow null-window search whose
/// bound is not a win or a loss.
fn may_prune(depth: u16, window: SearchWindow) -> bool {
    window.is_null() && !is_decisive(window.beta) && depth <= MAX_PRUNING_DEPTH
}

/// Scales a margin for one ply to a margin for `depth`.
fn margin_at(depth: u16, per_ply: f32) -> Eval {
    (per_ply * f32::from(depth) / f32::from(PLY)) as Eval
}
