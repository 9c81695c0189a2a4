//! Looking ahead. Two mechanisms, the exact [`Solver`] and the timed [`Search`], work on any
//! [`Position`]; [`GridPosition`] and [`UltimatePosition`] are the two kinds of position.

mod budget;
mod grid;
mod position;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod timed;
mod traps;
mod ultimate;

pub use budget::Budget;
pub(crate) use budget::{Clock, Stopped};
pub(crate) use grid::GridPosition;
use position::{INFINITY, Ranked, decided_at, win_at};
pub(crate) use position::{Move, Position, Score, scramble};
pub(crate) use solver::{Proofs, SOLVABLE, Solver, Until};
pub(crate) use timed::{Effort, Search};
pub(crate) use traps::{TRAP_RANGE, best_traps};
pub(crate) use ultimate::UltimatePosition;
