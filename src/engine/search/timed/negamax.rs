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
use crate::engine::search::eval::{is_decisive, win_at};
use crate::engine::search::transposition::{BestMove, TranspositionEntry};
use crate::engine::search::window::SearchWindow;
use crate::engine::search::{Eval, MoveIndex, Position, Stopped};

/// A shallower search than this is too cheap to be worth an internal iterative reduction.
const MIN_INTERNAL_REDUCTION_DEPTH: u16 = 3 * PLY;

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
        if let Some(block) = self.position.must_block()
            && self.settings.vcf_length > 0
        {
            return self.search_blocks(block, depth, window);
        }
        if self.position.wins_in_two() {
            return Ok(win_at(self.position.marks() + 3));
        }

        if depth == 0 {
            return self.search_unsettled(depth, window, None);
        }
        let entry = self.table.probe(self.position.key());
        if let Some(entry) = entry
            && entry.depth >= depth
            && let Some(eval) = entry.cutoff(window)
        {
            return Ok(eval);
        }
        self.search_unsettled(depth, window, entry)
    }

    /// Returns what a position is worth that neither its threats nor its `entry` have settled.
    fn search_unsettled(
        &mut self,
        depth: u16,
        window: SearchWindow,
        entry: Option<TranspositionEntry>,
    ) -> Result<Eval, Stopped> {
        let table_move = entry.map(|entry| entry.best_move);
        let Some(margins) = self.tuning.margins else {
            return match self.vcf_or_leaf(depth)? {
                Some(eval) => Ok(eval),
                None => self.search_moves(depth, window, table_move),
            };
        };

        let mover = self.position.to_move();
        let correction =
            self.tuning.correction_weight * self.corrections.correction(mover, &self.path);
        let static_eval = self.position.static_eval() + correction as Eval;
        // Even a shallow search knows more than the static eval does.
        let estimate = entry.map_or(static_eval, |entry| entry.refine(static_eval));
        if let Some(eval) = self.prune_by_estimate(estimate, depth, window, margins)? {
            return Ok(eval);
        }

        let eval = self.search_moves(depth, window, table_move)?;
        if !is_decisive(eval) && window.rules_out(eval, static_eval) {
            self.corrections.record(mover, &self.path, depth, eval - static_eval);
        }
        Ok(eval)
    }

    /// Searches the position's moves, and stores the result in the table.
    fn search_moves(
        &mut self,
        depth: u16,
        window: SearchWindow,
        table_move: Option<MoveIndex>,
    ) -> Result<Eval, Stopped> {
        // Internal iterative reduction: a position that no earlier iteration stored is unlikely to
        // matter, and is slow to search without a table move.
        let mut reduced_depth = depth;
        if table_move.is_none() && depth >= MIN_INTERNAL_REDUCTION_DEPTH {
            let reduction = from_plies(self.tuning.internal_iterative_reduction);
            reduced_depth = depth.saturating_sub(reduction);
        }

        let start = self.move_stack.len();
        self.position.promising_moves(&mut self.move_stack);
        let is_threatened = self.position.is_threatened();
        let cost = move_cost(&self.tuning, &self.move_stack[start..], is_threatened);
        self.ordering.adjust_ranks(
            &self.tuning,
            self.position,
            &mut self.move_stack[start..],
            table_move,
        );
        let best = self.search_listed_moves(start, reduced_depth, cost, window);
        self.move_stack.truncate(start);
        let mut best = best?;

        // Where every move failed low, none is known to be the best, so the table keeps its move.
        if let Some(table_move) = table_move
            && best.eval <= window.alpha
        {
            best.mv = table_move;
        }
        self.table.store(self.position.key(), depth, window, best);
        Ok(best.eval)
    }

    /// Returns what the better of the blocks is worth, where there are two. A block leaves no
    /// choice, so it costs no depth, and even wins a little back.
    fn search_blocks(
        &mut self,
        block: MoveIndex,
        depth: u16,
        window: SearchWindow,
    ) -> Result<Eval, Stopped> {
        let depth = if depth == 0 { 0 } else { depth + from_plies(self.tuning.block_extension) };
        let eval = self.search_move(block, depth, window)?;
        match self.position.other_block() {
            Some(other) if eval < window.beta => {
                let window = SearchWindow { alpha: window.alpha.max(eval), ..window };
                Ok(eval.max(self.search_move(other, depth, window)?))
            }
            _ => Ok(eval),
        }
    }

    /// Returns the best of the moves on the stack from `start` on, each of which takes `cost` from
    /// the depth.
    fn search_listed_moves(
        &mut self,
        start: usize,
        depth: u16,
        cost: u16,
        mut window: SearchWindow,
    ) -> Result<BestMove, Stopped> {
        let tuning = self.tuning;
        let listed = self.move_stack.len() - start;
        let next_depth = depth.saturating_sub(cost);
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
