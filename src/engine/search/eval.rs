//! Evaluations: what a position is worth to the player to move, as one number.
//!
//! Small numbers are estimates. Numbers near [`WIN`] and its negative are wins and losses, and also
//! say when the game ends. Negating an eval gives the opponent's view.

/// What a position is worth to the player to move.
pub(crate) type Eval = i16;

/// A drawn game, or an estimate that favours neither side.
pub(crate) const DRAW: Eval = 0;
/// The largest absolute value of an estimate, which is well below every win.
pub(crate) const MAX_ESTIMATE: Eval = 20_000;
const WIN: Eval = 30_000;
/// A bound that is greater than every eval.
pub(crate) const INFINITY: Eval = 31_000;

/// The eval units in one *logit*, the natural logarithm of the odds of winning. An estimate of this
/// size means odds of e to 1.
pub(crate) const EVAL_PER_LOGIT: f32 = 200.0;

/// Returns the eval of a win that ends with `marks` on the board. A quicker win is worth more, and
/// counting marks makes that independent of where the search began.
pub(crate) const fn win_at(marks: u16) -> Eval {
    WIN - marks as Eval
}

/// Returns the number of marks on the final board, if the eval is a win or a loss.
pub(crate) fn decided_at(eval: Eval) -> Option<u16> {
    is_decisive(eval).then(|| WIN.abs_diff(eval.abs()))
}

/// Returns whether the eval is a win or a loss, as opposed to a draw or an estimate.
pub(crate) fn is_decisive(eval: Eval) -> bool {
    eval.abs() > MAX_ESTIMATE
}
