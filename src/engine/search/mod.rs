//! Looking ahead. The exact [`Solver`] and the timed [`Search`] work on any [`Position`]:
//! [`GridPosition`] for every grid, [`GomokuPosition`] for Hard where five in a row wins, and
//! [`UltimatePosition`].

mod budget;
pub(crate) mod gomoku;
mod grid;
mod position;
mod prover;
#[cfg(test)]
mod signature;
mod solver;
#[cfg(test)]
mod tests;
mod timed;
mod transposition;
pub(crate) mod ultimate;

pub use budget::Budget;
pub(crate) use budget::{Clock, Stopped};
pub(crate) use gomoku::GomokuPosition;
pub(crate) use grid::GridPosition;
use position::{ForcedWin, INFINITY, win_at};
pub(crate) use position::{
    Move, Position, Ranked, SCORE_PER_LOGIT, Score, decided_at, natural_order, scramble,
};
pub(crate) use solver::traps::{TRAP_RANGE, best_traps};
pub(crate) use solver::{Proofs, SOLVABLE, Solver, Until};
use timed::tuning::{Margins, Tuning};
pub(crate) use timed::{Effort, Search};
pub(crate) use transposition::Table;
pub(crate) use ultimate::UltimatePosition;
pub(crate) use ultimate::random_fill::RandomFill;

/// A file in `assets/weights/` is 16-bit numbers, the low byte first.
fn weights(bytes: &[u8]) -> Vec<i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
