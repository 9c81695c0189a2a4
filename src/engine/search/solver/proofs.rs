//! What the solver has proven about each legal move of a position. The solver can be stopped at any
//! time, so some moves may have an exact eval while others have none.

use crate::engine::search::eval::win_at;
use crate::engine::search::{DRAW, Eval, MoveIndex};

/// A legal move, with its exact eval if that is proven.
#[derive(Clone, Copy)]
pub(crate) struct MoveProof {
    pub mv: MoveIndex,
    pub eval: Option<Eval>,
}

/// What is proven about each legal move.
pub(crate) struct Proofs {
    pub moves: Vec<MoveProof>,
    /// Every win or loss that ends with at most this many marks on the board has been found.
    pub searched_to: u16,
}

impl Proofs {
    /// Returns whether every move is proven.
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|proof| proof.eval.is_some())
    }

    /// Returns the position's exact eval, if no unproven move could beat the best proven one.
    pub fn exact_eval(&self) -> Option<Eval> {
        let best = self.best_proven()?;
        let best_unproven = win_at(self.searched_to + 1);
        (self.is_complete() || best >= best_unproven).then_some(best)
    }

    /// Returns the position's exact eval or, failing that, the quickest win that is proven so far.
    pub fn assured_eval(&self) -> Option<Eval> {
        let proven_win = self.best_proven().filter(|&best| best > DRAW);
        self.exact_eval().or(proven_win)
    }

    /// Returns the moves that keep the assured eval or, if there is none, all the moves that are
    /// not proven to lose.
    pub fn candidates(&self) -> Vec<MoveIndex> {
        let assured = self.assured_eval();
        let is_candidate = |proof: &&MoveProof| match assured {
            Some(_) => proof.eval == assured,
            None => proof.eval.is_none_or(|eval| eval >= DRAW),
        };
        self.moves.iter().filter(is_candidate).map(|proof| proof.mv).collect()
    }

    /// Returns a move's exact eval, if that is proven.
    pub fn eval_of(&self, mv: MoveIndex) -> Option<Eval> {
        self.moves.iter().find(|proof| proof.mv == mv)?.eval
    }

    fn best_proven(&self) -> Option<Eval> {
        self.moves.iter().filter_map(|proof| proof.eval).max()
    }
}
