//! The timed search, for positions that are too large to solve. The search skips unlikely moves and
//! estimates the positions where it stops, so it chooses moves but proves nothing.
//!
//! The parts are the usual ones of a chess engine:
//!
//! - [`root`]: iterative deepening, with aspiration windows;
//! - [`negamax`]: principal variation search;
//! - [`pruning`]: reverse futility pruning and razoring;
//! - [`correction`]: correction history;
//! - [`ordering`]: killers and history;
//! - [`depth`]: late move reductions;
//! - [`vcf`]: wins by forcing moves alone, in the place of a quiescence search;
//! - [`tuning`]: the parameters for all of these.

mod correction;
mod depth;
mod negamax;
mod ordering;
mod pruning;
mod root;
pub(super) mod tuning;
mod vcf;

use super::moves::RankedMove;
use super::{Eval, MoveIndex, Position, SearchLimits, TranspositionTable};
use correction::CorrectionHistory;
use ordering::MoveOrdering;
pub(crate) use root::Deepening;
use root::RootMove;
use tuning::Tuning;

/// The depth limits and the noise of a search, which set the CPU's levels apart.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SearchSettings {
    /// The most plies to search, not counting forced blocks. At 1 the reply is not looked at.
    pub plies: u16,
    /// The maximum length of a VCF, in forcing moves.
    pub vcf_length: u16,
    /// The maximum random noise that is added to a root move's eval, so that a weak level errs as a
    /// person does.
    pub noise: Eval,
}

impl SearchSettings {
    pub const FULL: Self = Self { plies: 200, vcf_length: 3, noise: 0 };
}

/// One search of one position, which is called the *root*.
pub(crate) struct TimedSearch<'a, P> {
    pub position: &'a mut P,
    pub limits: SearchLimits,
    /// The moves to choose from, the best first.
    pub root_moves: Vec<RootMove>,
    /// The depth, in plies, of the last iteration that was finished.
    pub completed_plies: u16,
    /// The position's own parameters, unless the tuner is trying others.
    pub tuning: Tuning,
    settings: SearchSettings,
    table: &'a TranspositionTable,
    /// The move lists of all the positions on the current path, one after another.
    move_stack: Vec<RankedMove>,
    /// The moves from the root to the current position.
    path: Vec<MoveIndex>,
    ordering: MoveOrdering,
    corrections: CorrectionHistory,
}

impl<'a, P: Position> TimedSearch<'a, P> {
    pub fn new(
        position: &'a mut P,
        settings: SearchSettings,
        table: &'a TranspositionTable,
        limits: SearchLimits,
    ) -> Self {
        let ordering = MoveOrdering::new(position);
        Self {
            position,
            limits,
            root_moves: Vec::new(),
            completed_plies: 0,
            tuning: P::TUNING,
            settings,
            table,
            move_stack: Vec::new(),
            path: Vec::new(),
            ordering,
            corrections: CorrectionHistory::new(),
        }
    }

    /// Runs `visit` with `mv` on the board.
    fn after<T>(&mut self, mv: MoveIndex, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(mv);
        self.path.push(mv);
        let result = visit(self);
        self.path.pop();
        self.position.undo(mv);
        result
    }
}
