//! Sharing one budget between the prover, which proves wins, and the timed search, which estimates.
//! The prover runs briefly first, with threats alone. The timed search then takes most of the
//! budget. The prover runs again if that search sees a win, and near the end to verify the chosen
//! move. On a board that has no prover, the solver checks a move that seems to be the only one.

use rand::Rng;

use super::{ProvenWin, SearchMode, SearchResult};
use crate::engine::search::{
    DRAW, Deepening, Eval, ForcedWin, MoveIndex, Position, SearchLimits, SearchSettings, Solver,
    Stopped, TimedSearch, TranspositionTable, Until, decided_at,
};
use crate::{Mark, Square};

// Each constant is a step's share, in eighths, of the budget that is left when the step starts.
const FIRST_PROOF_EIGHTHS: u32 = 1;
const VCF_EIGHTHS: u32 = 2;
/// Where there is a prover, the timed search leaves an eighth for checking its move.
const SEARCH_BEFORE_CHECK_EIGHTHS: u32 = 7;
const SECOND_PROOF_EIGHTHS: u32 = 7;
const CHECK_EIGHTHS: u32 = 4;
const ONLY_MOVE_EIGHTHS: u32 = 4;

/// A check seldom needs its share. The timed search therefore goes on with what is left, until its
/// best move has passed this many checks.
const CHECKS: usize = 2;

/// A net seldom ranks two moves alike, so without noise every seed would play the same game. This
/// much changes the chance of winning by at most 0.5 percentage points.
const NOISE_FOR_VARIETY: Eval = 4;

/// Runs the steps of a combined search, and accumulates their result.
pub(super) struct SearchDriver<'a> {
    pub result: SearchResult,
    mover: Mark,
    mode: SearchMode,
    limits: &'a SearchLimits,
    report: &'a mut dyn FnMut(&SearchResult),
    /// Whether the prover has run with quiet moves, which is too expensive to do twice.
    has_tried_quiet_moves: bool,
    /// Whether the solver has checked a move that seems to be the only one, which it does once.
    has_checked_only_move: bool,
}

impl<'a> SearchDriver<'a> {
    pub fn new(
        mover: Mark,
        mode: SearchMode,
        limits: &'a SearchLimits,
        report: &'a mut dyn FnMut(&SearchResult),
    ) -> Self {
        Self {
            result: SearchResult::default(),
            mover,
            mode,
            limits,
            report,
            has_tried_quiet_moves: false,
            has_checked_only_move: false,
        }
    }

    /// Runs the prover briefly, with threats alone.
    pub fn try_quick_proofs(&mut self, position: &mut impl Position) {
        for attacker in [self.mover, self.mover.opponent()] {
            if self.wants_a_proof_for(attacker) {
                let win =
                    position.prove_by_threats(attacker, &self.limits.eighths(FIRST_PROOF_EIGHTHS));
                self.record_win(position, attacker, win);
            }
        }
    }

    /// Returns whether a proof has left nothing to estimate.
    pub fn is_settled(&self) -> bool {
        self.result.win.is_some_and(|win| win.winner != self.mover || self.mode.lines() == 1)
    }

    /// Runs the timed search on the `allowed` moves.
    pub fn search<P: Position>(
        &mut self,
        position: &mut P,
        allowed: &[Square],
        table: &TranspositionTable,
        rng: &mut impl Rng,
    ) {
        let mut moves = position.legal_moves_among(allowed);
        moves.retain(|&mv| !self.is_proven_to_win(position.square(mv)));

        let vcf_limits = self.limits.eighths(VCF_EIGHTHS);
        let noise = if self.mode == SearchMode::BestMove { NOISE_FOR_VARIETY } else { 0 };
        let settings = SearchSettings { noise, ..SearchSettings::FULL };
        let mut search = TimedSearch::new(position, settings, table, vcf_limits);
        // Without a prover, a win by forcing moves alone is the only long win that can be found.
        if !P::HAS_PROVER
            && let Some(first) = search.shortest_vcf()
            && self.mode.lines() == 1
            && moves.contains(&first)
        {
            moves = vec![first];
        }
        search.set_root_moves(&moves, self.lines_to_estimate(), rng);

        let mut checks_passed = 0;
        while checks_passed < CHECKS {
            self.deepen_while_possible(&mut search);
            if self.is_settled() {
                return;
            }
            if self.discard_refuted_best_move(&mut search) {
                continue;
            }
            if self.result.is_finished || self.limits.is_exhausted() {
                break;
            }
            checks_passed += 1;
        }
        self.update_result(&mut search);
    }

    /// Deepens the search until it is finished or stopped, or a proof has settled the position.
    fn deepen_while_possible<P: Position>(&mut self, search: &mut TimedSearch<P>) {
        search.limits = if P::HAS_PROVER {
            self.limits.eighths(SEARCH_BEFORE_CHECK_EIGHTHS)
        } else {
            self.limits.remaining()
        };
        // A single candidate move needs no search, unless its estimate is wanted.
        let fewest_worth_searching = if self.mode == SearchMode::BestMove { 2 } else { 1 };

        while search.root_moves.len() >= fewest_worth_searching {
            let deepening = search.deepen(self.lines_to_estimate());
            self.try_long_proof(search);
            self.check_only_move(search);
            if self.is_settled() {
                return;
            }
            match deepening {
                Ok(Deepening::CanGoOn) => self.report_progress(search),
                Ok(Deepening::Finished) => break,
                Err(Stopped) => {
                    self.result.is_finished = false;
                    return;
                }
            }
        }
        self.result.is_finished = true;
    }

    /// Runs the prover with quiet moves and most of the budget, if the timed search has seen a win.
    /// The timed search sees a win long before the prover has refuted every defence. If the prover
    /// uses up its time, the timed search goes no deeper, and keeps its current move.
    fn try_long_proof(&mut self, search: &mut TimedSearch<impl Position>) {
        let Some(winner) = search.likely_winner() else {
            return;
        };
        if self.has_tried_quiet_moves || !self.wants_a_proof_for(winner) {
            return;
        }
        self.has_tried_quiet_moves = true;
        self.result.depth = search.completed_plies;
        let limits = self.limits.eighths(SECOND_PROOF_EIGHTHS);
        let win = search.position.prove_with_quiet_moves(winner, &limits);
        self.record_win(search.position, winner, win);
        search.root_moves.retain(|root| !self.is_proven_to_win(search.position.square(root.mv)));
    }

    /// Asks the solver to prove that the other moves lose, if the timed search has seen a loss
    /// after every move but the best. That is cheaper than to solve the position, because the best
    /// move, which is the hardest to prove anything about, is left out.
    fn check_only_move<P: Position>(&mut self, search: &mut TimedSearch<P>) {
        if P::HAS_PROVER || self.has_checked_only_move || self.mode.lines() == 1 {
            return;
        }
        let lost_at = |index: usize| {
            let eval = search.root_moves.get(index)?.eval?;
            decided_at(eval).filter(|_| eval < DRAW)
        };
        let (None, Some(horizon)) = (lost_at(0), lost_at(1)) else {
            return;
        };
        self.has_checked_only_move = true;

        let others: Vec<MoveIndex> = search.root_moves[1..].iter().map(|root| root.mv).collect();
        let mut solver = Solver::new(search.position, self.limits.eighths(ONLY_MOVE_EIGHTHS));
        for proof in solver.prove_moves(&others, Until::Horizon(horizon)).moves {
            if proof.eval.is_some_and(|eval| eval < DRAW) {
                self.result.refuted.push(search.position.square(proof.mv));
            }
        }
    }

    /// Asks the prover whether the best move lets the opponent win. If so, and there is another
    /// move, this discards the best, restarts iterative deepening, and returns true.
    fn discard_refuted_best_move(&mut self, search: &mut TimedSearch<impl Position>) -> bool {
        if self.result.win.is_some() {
            return false;
        }
        let Some(best) = search.best_move() else {
            return false;
        };
        let limits = self.limits.eighths(CHECK_EIGHTHS);
        search.position.play(best);
        let is_refuted = search.position.terminal_eval().is_none()
            && search.position.prove_by_threats(self.mover.opponent(), &limits).is_some();
        search.position.undo(best);
        if !is_refuted || search.root_moves.len() == 1 {
            return false;
        }
        self.result.refuted.push(search.position.square(best));
        search.root_moves.remove(0);
        search.completed_plies = 0;
        true
    }

    /// Returns whether to look for a win for `attacker`. One proof is enough, and a proof of the
    /// opponent's win would not help to choose a move.
    fn wants_a_proof_for(&self, attacker: Mark) -> bool {
        self.result.win.is_none() && (attacker == self.mover || self.mode != SearchMode::BestMove)
    }

    /// Stores a win for `attacker` in the result, with its line, if one has been proven.
    fn record_win(&mut self, position: &impl Position, attacker: Mark, win: Option<ForcedWin>) {
        if let Some(win) = win {
            let within = win.final_marks - position.marks();
            self.result.win = Some(ProvenWin { winner: attacker, within });
            self.result.line = position.squares(&win.line);
            self.result.estimates.clear();
        }
    }

    fn report_progress(&mut self, search: &mut TimedSearch<impl Position>) {
        if self.mode != SearchMode::BestMove {
            self.update_result(search);
            (self.report)(&self.result);
        }
    }

    /// Copies the timed search's evals, depth and principal variations into the result.
    fn update_result<P: Position>(&mut self, search: &mut TimedSearch<P>) {
        self.result.estimates.clear();
        for root in search.root_moves.iter().take(self.lines_to_estimate()) {
            if let Some(eval) = root.eval {
                let calibrated = (f32::from(eval) * search.position.calibration()) as Eval;
                self.result.estimates.push((search.position.square(root.mv), calibrated));
            }
        }
        self.result.depth = self.result.depth.max(search.completed_plies);

        for index in 0..self.lines_to_estimate().min(search.root_moves.len()) {
            let moves = search.principal_variation(search.root_moves[index], self.result.depth);
            let line = search.position.squares(&moves);
            if index == 0 && self.result.win.is_none() {
                update_line(&mut self.result.line, &line);
            }
            update_line(self.result.estimated_lines.entry(line[0]).or_default(), &line);
        }
    }

    fn is_proven_to_win(&self, square: Square) -> bool {
        self.result.win.is_some() && self.result.line.first() == Some(&square)
    }

    /// Returns how many lines are left for the timed search. A proven win counts as one of them.
    fn lines_to_estimate(&self) -> usize {
        match self.result.win {
            Some(_) => self.mode.lines() - 1,
            None => self.mode.lines(),
        }
    }
}

/// Replaces a line with a newer one. Entries in the transposition table get overwritten, so the new
/// line may be only a prefix of the old one. The longer line is then kept.
fn update_line(line: &mut Vec<Square>, newer: &[Square]) {
    if !line.starts_with(newer) {
        *line = newer.to_vec();
    }
}
