//! The window of an alpha-beta search.
//!
//! The player to move is already sure of *alpha* by another line of play, and the opponent is sure
//! to hold them to *beta*. A search therefore has to be exact only between the two. A result at or
//! below alpha *fails low*, and is only an upper bound. A result at or above beta *fails high*, and
//! is only a lower bound.

use super::eval::{Eval, INFINITY};

/// The evals between which a search has to be exact.
#[derive(Debug, Clone, Copy)]
pub(super) struct SearchWindow {
    pub alpha: Eval,
    pub beta: Eval,
}

impl SearchWindow {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Returns a *null window*, which has no eval inside it. A search with one is cheap, and only
    /// says whether the position is worth more than `alpha`.
    pub fn null(alpha: Eval) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Returns whether a search with this window, by returning `result`, has shown that `guess` is
    /// wrong. A bound rules out only the guesses on one side of it.
    pub fn rules_out(self, result: Eval, guess: Eval) -> bool {
        let is_too_low = guess < result && result > self.alpha;
        let is_too_high = guess > result && result < self.beta;
        is_too_low || is_too_high
    }

    /// Returns the same window as the opponent sees it.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
