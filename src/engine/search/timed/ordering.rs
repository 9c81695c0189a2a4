//! Move ordering in the timed search. A move that causes a *cutoff*, by being so good that the
//! other moves need no search, is likely to cause one in similar positions. Three heuristics use
//! that:
//!
//! - the *table move* was the best when this same position was last searched;
//! - the *killer* caused the last cutoff with the same number of marks on the board;
//! - a move's *history* says how often it has caused cutoffs anywhere.

use super::tuning::Tuning;
use crate::Mark;
use crate::engine::search::moves::{MOVE_INDICES, RankedMove};
use crate::engine::search::{MoveIndex, Position};

/// The rank of the table move, which is always tried first.
pub(super) const TABLE_MOVE_RANK: i32 = i32::MAX;

/// The largest absolute value of a history score.
const MAX_HISTORY: i32 = 1024;
/// A cutoff in a deeper search says more, so it changes a history score more, up to a limit.
const BONUS_PER_DEPTH: i32 = 3;
const MAX_BONUS: i32 = MAX_HISTORY / 4;

/// The killers and the histories of one search.
pub(super) struct MoveOrdering {
    /// Indexed by the number of marks on the board.
    killers: Vec<Option<MoveIndex>>,
    /// Indexed by mark and then by move.
    history: Box<[[i32; MOVE_INDICES]; 2]>,
}

impl MoveOrdering {
    pub fn new(position: &impl Position) -> Self {
        let most_marks = position.marks() + position.free_squares();
        Self { killers: vec![None; most_marks.into()], history: Box::new([[0; MOVE_INDICES]; 2]) }
    }

    /// Applies the three heuristics to the ranks that the position gave its `moves`.
    pub fn adjust_ranks(
        &self,
        tuning: &Tuning,
        position: &impl Position,
        moves: &mut [RankedMove],
        table_move: Option<MoveIndex>,
    ) {
        let Tuning { history_weight, killer_bonus, .. } = *tuning;
        let killer = self.killers[usize::from(position.marks())];
        let history = &self.history[position.to_move() as usize];
        for listed in moves {
            listed.rank += (history_weight * history[usize::from(listed.mv)] as f32) as i32;
            if Some(listed.mv) == table_move {
                listed.rank = TABLE_MOVE_RANK;
            } else if Some(listed.mv) == killer {
                listed.rank += killer_bonus as i32;
            }
        }
    }

    /// Records that `mv` caused a cutoff, after the moves in `failed` had not.
    pub fn record_cutoff(
        &mut self,
        position: &impl Position,
        mv: MoveIndex,
        failed: &[RankedMove],
        depth: u16,
    ) {
        self.killers[usize::from(position.marks())] = Some(mv);
        let mover = position.to_move();
        let bonus = (i32::from(depth) * BONUS_PER_DEPTH).min(MAX_BONUS);
        self.update_history(mover, mv, bonus);
        for listed in failed {
            self.update_history(mover, listed.mv, -bonus);
        }
    }

    /// Each update also shrinks the old value, so that recent results count most and the history
    /// stays within its limit.
    fn update_history(&mut self, mover: Mark, mv: MoveIndex, bonus: i32) {
        let history = &mut self.history[mover as usize][usize::from(mv)];
        *history += bonus - *history * bonus.abs() / MAX_HISTORY;
    }
}

/// Swaps the first of the highest-ranked moves to the front, and returns it. This lazy selection
/// sort is cheaper than a full sort, because the first few moves usually cause a cutoff.
pub(super) fn pick_next(moves: &mut [RankedMove]) -> RankedMove {
    // `max_by_key` returns the last of equals, so going backwards finds the first.
    let indices = (0..moves.len()).rev();
    let best = indices.max_by_key(|&index| moves[index].rank).unwrap_or(0);
    moves.swap(0, best);
    moves[0]
}
