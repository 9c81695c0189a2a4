//! The lines of the best moves. Each search offers the lines that it knows, and the best are kept
//! once every move has its final chance.

use std::cmp::Reverse;

use super::Analysis;
use crate::Square;
use crate::engine::combined_search::SearchResult;
use crate::engine::search::{DRAW, Position, Proofs, Solver, natural_order};

impl Analysis {
    /// Offers the lines of the `wanted` best moves that the solver has proven. A line that the
    /// solver's limits cut short is left out.
    pub(super) fn offer_proven_lines(
        &mut self,
        solver: &mut Solver<impl Position>,
        proofs: &Proofs,
        wanted: usize,
    ) {
        let mut proven = Vec::new();
        for mv in natural_order(solver.position) {
            proven.extend(proofs.eval_of(mv).map(|eval| (mv, eval)));
        }
        proven.sort_by_key(|&(_, eval)| Reverse(eval));

        let losses = proven.iter().filter(|&&(_, eval)| eval < DRAW).count();
        let survivors = proofs.moves.len() - losses;
        for (mv, eval) in proven.into_iter().take(wanted) {
            if eval < DRAW && survivors >= wanted {
                break;
            }
            if let Ok(line) = solver.line(eval, &[mv]) {
                self.offer_line(solver.position.squares(&line));
            }
        }
    }

    /// Offers the lines of the moves that the timed search estimated, unless the solver has proven
    /// their values.
    pub(super) fn offer_estimated_lines(&mut self, result: &SearchResult) {
        for &(square, _) in &result.estimates {
            if self.value_of(square).is_none() {
                let line = result.estimated_lines.get(&square);
                self.offer_line(line.cloned().unwrap_or_else(|| vec![square]));
            }
        }
    }

    /// Offers a line, unless its first move has one already.
    pub(super) fn offer_line(&mut self, line: Vec<Square>) {
        if line.first().is_some_and(|&first| self.offered_line(first).is_none()) {
            self.other_lines.push(line);
        }
    }

    /// Returns the line that has been offered for a move.
    pub(super) fn offered_line(&self, first: Square) -> Option<&Vec<Square>> {
        self.other_lines.iter().find(|line| line[0] == first)
    }

    /// Ranks the lines that were offered, and keeps enough to make `wanted` with the main line.
    pub(super) fn keep_best_lines(&mut self, wanted: usize) {
        let has_a_line =
            |square| self.line.first() == Some(&square) || self.offered_line(square).is_some();
        // A move that loses is not among the best while one that may not lose is missing.
        let are_losses_next =
            self.moves.keys().all(|&square| self.loses(square) || has_a_line(square));

        let mut lines = std::mem::take(&mut self.other_lines);
        lines.retain(|line| line.first() != self.line.first());
        lines.retain(|line| are_losses_next || !self.loses(line[0]));
        // The sort is stable, and each search offers its lines from the best to the worst.
        lines.sort_by_key(|line| Reverse(self.chances.get(&line[0])));
        lines.truncate(wanted - 1);
        self.other_lines = lines;
    }
}
