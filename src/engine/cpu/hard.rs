//! Hard on every board but the classic one. The exact solver goes first. If that does not find the
//! best moves, the prover and the timed search choose among those that it has not ruled out.

use rand::seq::IndexedRandom;

use crate::engine::combined_search::{CombinedSearch, SearchMode, SearchResult};
use crate::engine::random::rng_for_move;
use crate::engine::search::{
    DRAW, MoveIndex, Position, Proofs, SearchLimits, SearchSettings, SearchTask, Solver,
    TRAP_RANGE, TimedSearch, TranspositionTable, Until, best_traps, limits_for_solver,
};
use crate::{Game, Square};

/// The settings of a short search that breaks ties between moves that are proven equal, when too
/// many squares are free to compute traps.
const TIE_BREAK: SearchSettings = SearchSettings { plies: 3, vcf_length: 0, noise: 20 };

/// With more free squares than this, the solver finds only what the other searches soon find too,
/// so it gets an eighth of its usual share. An analysis keeps the whole share, because it wants a
/// value for every move and not just the best.
const MANY_FREE_SQUARES: u16 = 40;

/// The search for Hard's move.
pub(super) struct HardMove<'a> {
    pub game: &'a Game,
    /// The transposition table that the engine keeps from move to move.
    pub table: &'a TranspositionTable,
    pub limits: &'a SearchLimits,
    pub seed: u64,
}

impl SearchTask for HardMove<'_> {
    type Output = Option<Square>;
    // The solver needs no net. The combined search builds its own position, with one.
    const USES_NET: bool = false;

    fn run(self, mut position: impl Position) -> Option<Square> {
        let mut solver_limits = limits_for_solver(&position, self.limits);
        if position.free_squares() > MANY_FREE_SQUARES {
            solver_limits = solver_limits.eighths(1);
        }
        let proofs = Solver::new(&mut position, solver_limits).prove(Until::BestMoveIsKnown);
        if let Some(mv) = self.proven_move(&mut position, &proofs) {
            return Some(position.square(mv));
        }
        let allowed = position.squares(&proofs.candidates());
        self.estimated_move(&allowed)
    }
}

impl HardMove<'_> {
    /// Chooses among the best moves, if the proofs say which those are.
    fn proven_move(&self, position: &mut impl Position, proofs: &Proofs) -> Option<MoveIndex> {
        let eval = proofs.assured_eval()?;
        let best_moves = proofs.candidates();
        let mut rng = rng_for_move(self.game, self.seed);
        if best_moves.len() == 1 || eval > DRAW {
            return best_moves.choose(&mut rng).copied();
        }

        // No move wins against best play, so Hard looks for the one that invites a mistake.
        let limits = self.limits.remaining();
        if position.free_squares() <= TRAP_RANGE {
            let traps = best_traps(&mut Solver::new(position, limits));
            traps.unwrap_or(best_moves).choose(&mut rng).copied()
        } else {
            TimedSearch::choose(position, TIE_BREAK, &best_moves, limits, &mut rng)
        }
    }

    /// Chooses among `allowed` by the prover and the timed search.
    fn estimated_move(self, allowed: &[Square]) -> Option<Square> {
        let search = |table: &TranspositionTable, limits: &SearchLimits| -> SearchResult {
            let task = CombinedSearch {
                game: self.game,
                allowed,
                mode: SearchMode::BestMove,
                table,
                limits,
                seed: self.seed,
                report: &mut |_| {},
            };
            task.search()
        };
        let is_repeatable = self.table.is_empty() && self.limits.threads() == 1;
        let mut result = search(self.table, self.limits);

        // A search that finishes within its budget must depend only on the seed, and not on what
        // earlier searches or other threads left in the transposition table. It is therefore
        // repeated on one thread, with an empty table.
        if !is_repeatable && result.is_finished && result.depth > 0 {
            let limits = self.limits.on_one_thread();
            let repeated = search(&TranspositionTable::for_game(self.game, &limits), &limits);
            if repeated.is_finished {
                result = repeated;
            }
        }
        result.line.first().copied()
    }
}
