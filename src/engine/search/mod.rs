//! Game-tree search. There are three searches:
//!
//! - the [`Solver`] is exact, and reaches only a little way on a large board;
//! - the [`prover`] proves long wins, where five in a row wins;
//! - the [`TimedSearch`] skips moves and estimates, so it chooses a move but proves nothing.
//!
//! The searches work on a [`Position`], a board that can play and undo moves quickly. [`grid`],
//! [`gomoku`] and [`ultimate`] each have one, and [`with_position`] picks the right one for a game.

mod budget;
mod eval;
pub(crate) mod gomoku;
mod grid;
mod limits;
mod moves;
mod position;
mod prover;
#[cfg(test)]
mod signature;
mod solver;
mod task;
#[cfg(test)]
mod tests;
mod timed;
mod transposition;
pub(crate) mod ultimate;
mod weights;
mod window;
mod zobrist;

pub use budget::Budget;
pub(crate) use eval::{DRAW, EVAL_PER_LOGIT, Eval, decided_at};
pub(crate) use grid::GridPosition;
use grid::VariantPosition;
pub(crate) use limits::{SearchLimits, Stopped};
pub(crate) use moves::{MoveIndex, natural_order};
pub(crate) use position::{ForcedWin, Position};
pub(crate) use solver::proofs::Proofs;
pub(crate) use solver::traps::{TRAP_RANGE, best_traps};
pub(crate) use solver::{Solver, Until, limits_for_solver};
pub(crate) use task::{SearchTask, with_position};
#[cfg(feature = "train")]
pub(crate) use timed::tuning::{Margins, Tuning};
pub(crate) use timed::{Deepening, SearchSettings, TimedSearch};
pub(crate) use transposition::TranspositionTable;
pub(crate) use zobrist::splitmix64;
