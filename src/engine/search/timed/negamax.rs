//! The recursive part of the timed search: alpha-beta in its negamax form, where each position is
//! valued for the player to move and a move is worth the negative of the position after it.
//!
//! This is a *principal variation search*. The first move of a position is searched in full, and
//! each later one only far enough to show that it is no better. Depths are in fractions of a
//! [`PLY`].

use super::TimedSearch;
use super::depth::{
    PLY, from_plies, late_move_reduction, move_cost, move_count_limit, rank_gap_limit,
    rank_reduction,
};
use super::ordering::{TABLE_MOVE_RANK, pick_next};
use super::tuning::Margins;
use crate::engine::search::eval::{is_decisive, win_at};
use crate::engine::search::transposition::BestMove;
use crate::engine::search::window::SearchWindow;
use crate::engine::search::{Eval, MoveIndex, Position, Stopped};

/// Above this depth, the static eval is too unreliable to prune by.
const MAX_PRUNING_DEPTH: u16 = 6 * PLY;

/// A shallower search than this is too cheap to be worth an internal iterative reduction.
const MIN_INTERNAL_REDUCTION_DEPTH: u16 = 3 * PLY;

/// The positions that have margins list only the forcing moves that lead on to more, so they can
/// afford a VCF that is this many times as long.
const LONG_VCF_FACTOR: u16 = 3;

impl<P: Position> TimedSearch<'_, P> {
    /// Returns what a move is worth to the player who makes it, with `depth` left after the move.
    pub(super) fn search_move(
        &mut self,
        mv: MoveIndex,
        depth: u16,
        window: SearchWindow,
    ) -> Result<Eval, Stopped> {
        let for_opponent = self.after(mv, |search| search.negamax(depth, window.flipped()))?;
        Ok(-for_opponent)
    }

    /// Searches a move that is expected to be no better than alpha. A reduced search with a null
    /// window usually shows that. Only a move that beats alpha is searched again, first at the full
    /// depth and then with the full window.
    pub(super) fn search_late_move(
        &mut self,
        mv: MoveIndex,
        depth: u16,
        reduction: u16,
        window: SearchWindow,
    ) -> Result<Eval, Stopped> {
        let null_window = SearchWindow::null(window.alpha);
        let least_depth = depth.min(PLY);
        let reduced_depth = depth.saturating_sub(reduction).max(least_depth);
        let mut eval = self.search_move(mv, reduced_depth, null_window)?;
        if eval > window.alpha && reduced_depth < depth {
            eval = self.search_move(mv, depth, null_window)?;
        }
        if eval > window.alpha && eval < window.beta {
            eval = self.search_move(mv, depth, window)?;
        }
        Ok(eval)
    }

    /// Returns what the position is worth to the player to move.
    fn negamax(&mut self, depth: u16, window: SearchWindow) -> Result<Eval, Stopped> {
        self.limits.count_node()?;
        let depth = if depth < PLY / 2 { 0 } else { depth };
        if let Some(eval) = self.position.terminal_eval() {
            return Ok(eval);
        }
        if self.settings.plies == 1 {
            return Ok(self.position.static_eval());
        }
        if self.position.wins_at_once() {
            return Ok(win_at(self.position.marks() + 1));
        }
        // A forced block costs no depth.
        if let Some(block) = self.position.must_block()
            && self.settings.vcf_length > 0
        {
            return self.search_blocks(block, depth, window);
        }
        if self.position.wins_in_two() {
            return Ok(win_at(self.position.marks() + 3));
        }

        let shortcut = match self.tuning.margins {
            Some(margins) => self.prune_by_static_eval(depth, window, margins)?,
            None => self.vcf_or_leaf(depth)?,
        };
        if let Some(eval) = shortcut {
            return Ok(eval);
        }

        let key = self.position.key();
        let entry = self.table.probe(key);
        if let Some(entry) = entry
            && entry.depth >= depth
            && let Some(eval) = entry.cutoff(window)
        {
            return Ok(eval);
        }
        let table_move = entry.map(|entry| entry.best_move);

        // Internal iterative reduction: a position that no earlier iteration stored is unlikely to
        // matter, and is slow to search without a table move.
        let mut reduced_depth = depth;
        if table_move.is_none() && depth >= MIN_INTERNAL_REDUCTION_DEPTH {
            let reduction = from_plies(self.tuning.internal_iterative_reduction);
            reduced_depth = depth.saturating_sub(reduction);
        }

        let start = self.move_stack.len();
        self.position.promising_moves(&mut self.move_stack);
        self.ordering.adjust_ranks(
            &self.tuning,
            self.position,
            &mut self.move_stack[start..],
            table_move,
        );
        let best = self.search_listed_moves(start, reduced_depth, window);
        self.move_stack.truncate(start);
        let mut best = best?;

        // Where every move failed low, none is known to be the best, so the table keeps its move.
        if let Some(table_move) = table_move
            && best.eval <= window.alpha
        {
            best.mv = table_move;
        }
        self.table.store(key, depth, window, best);
        Ok(best.eval)
    }

    /// Returns what the better of the blocks is worth, where there are two.
    fn search_blocks(
        &mut self,
        block: MoveIndex,
        depth: u16,
        window: SearchWindow,
    ) -> Result<Eval, Stopped> {
        let eval = self.search_move(block, depth, window)?;
        match self.position.other_block() {
            Some(other) if eval < window.beta => {
                let window = SearchWindow { alpha: window.alpha.max(eval), ..window };
                Ok(eval.max(self.search_move(other, depth, window)?))
            }
            _ => Ok(eval),
        }
    }

    /// Returns the eval of a position that has a VCF, or of a leaf, where no depth is left.
    fn vcf_or_leaf(&mut self, depth: u16) -> Result<Option<Eval>, Stopped> {
        if let Some(win) = self.vcf(self.settings.vcf_length)? {
            return Ok(Some(win.eval));
        }
        if depth == 0 {
            return Ok(Some(self.position.static_eval()));
        }
        Ok(None)
    }

    /// Returns the eval of a leaf, or of a position whose static eval is so far outside the window
    /// that its moves need no search.
    fn prune_by_static_eval(
        &mut self,
        depth: u16,
        window: SearchWindow,
        margins: Margins,
    ) -> Result<Option<Eval>, Stopped> {
        let is_leaf = depth == 0;
        if !is_leaf && !self.may_prune(depth, window) {
            return Ok(None);
        }
        let static_eval = self.position.static_eval();
        let is_threatened = !is_leaf && self.position.is_threatened();
        let threat_margin = if is_threatened { margins.under_threat as Eval } else { 0 };

        // Reverse futility pruning: even with the margin subtracted, the position fails high.
        let at_least = static_eval - margin_at(depth, margins.reverse_futility) - threat_margin;
        if at_least >= window.beta {
            return Ok(Some(at_least));
        }

        // Razoring: even with the margin added the position fails low, so it is treated as a leaf,
        // where only a VCF can save it.
        let at_most = static_eval + margin_at(depth, margins.razoring) + threat_margin;
        if !is_leaf && at_most > window.alpha {
            return Ok(None);
        }
        match self.vcf(self.settings.vcf_length * LONG_VCF_FACTOR)? {
            Some(win) => Ok(Some(win.eval)),
            None => Ok(Some(static_eval)),
        }
    }

    /// Returns whether the static eval may replace a search. That needs a shallow null-window
    /// search whose bound is not a win or a loss.
    fn may_prune(&self, depth: u16, window: SearchWindow) -> bool {
        window.is_null() && !is_decisive(window.beta) && depth <= MAX_PRUNING_DEPTH
    }

    /// Returns the best of the moves on the stack from `start` on.
    fn search_listed_moves(
        &mut self,
        start: usize,
        depth: u16,
        mut window: SearchWindow,
    ) -> Result<BestMove, Stopped> {
        let tuning = self.tuning;
        let listed = self.move_stack.len() - start;
        let cost = if self.position.is_threatened() {
            from_plies(tuning.threat_cost)
        } else {
            move_cost(&tuning, listed)
        };
        let next_depth = depth.saturating_sub(cost.max(1));
        let move_count_limit = move_count_limit(&tuning, depth);
        let rank_gap_limit = rank_gap_limit(&tuning, depth);

        let mut top_rank = None;
        let mut best = BestMove::NONE_YET;
        for tried in 0..listed.min(tuning.max_moves) {
            // Late move pruning. Nothing is pruned while the best eval is a loss, because a later
            // move may still defend.
            if tried >= move_count_limit && !is_decisive(best.eval) {
                break;
            }
            let next = pick_next(&mut self.move_stack[start + tried..]);
            // The table move's rank is a sentinel value, so rank gaps are measured from the best of
            // the other moves.
            let mut rank_gap = 0;
            if next.rank != TABLE_MOVE_RANK {
                let top_rank: i32 = *top_rank.get_or_insert(next.rank);
                rank_gap = top_rank.saturating_sub(next.rank);
            }

            // A move that ranks far behind the first is pruned too.
            if rank_gap > rank_gap_limit && !is_decisive(best.eval) {
                break;
            }

            let eval = if tried == 0 {
                self.search_move(next.mv, next_depth, window)?
            } else {
                let reduction = late_move_reduction(&tuning, next_depth, tried + 1)
                    + rank_reduction(&tuning, rank_gap);
                self.search_late_move(next.mv, next_depth, reduction, window)?
            };
            if eval > best.eval {
                best = BestMove { mv: next.mv, eval };
                window.alpha = window.alpha.max(eval);
                if eval >= window.beta {
                    let failed = &self.move_stack[start..start + tried];
                    self.ordering.record_cutoff(self.position, next.mv, failed, depth);
                    break;
                }
            }
        }
        Ok(best)
    }
}

/// Scales a margin for one ply to a margin for `depth`.
fn margin_at(depth: u16, per_ply: f32) -> Eval {
    (per_ply * f32::from(depth) / f32::from(PLY)) as Eval
}
