//! An analysis by the exact solver alone, which estimates nothing.

use super::Analysis;
use crate::engine::search::{Position, SearchLimits, SearchTask, Solver, Stopped, Until};
use crate::{Budget, Game};

/// Finds the wins and losses that end within `plies`, in a game that is not over.
pub(super) struct ExactAnalysis<'a> {
    pub game: &'a Game,
    pub plies: u16,
    pub budget: &'a Budget,
}

impl SearchTask for ExactAnalysis<'_> {
    type Output = Analysis;
    const USES_NET: bool = false;

    fn run(self, mut position: impl Position) -> Analysis {
        let limits = SearchLimits::start(self.budget);
        let horizon = position.marks().saturating_add(self.plies);
        let mut solver = Solver::new(&mut position, limits.remaining());
        let proofs = solver.prove(Until::Horizon(horizon));
        Analysis::of_proofs(&mut solver, &proofs, &limits)
            .unwrap_or_else(|Stopped| Analysis::unproven(self.game))
    }
}
