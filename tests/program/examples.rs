//! Whole games on the classic board, for tests that need one with a certain ending.

/// X takes the top row. O's first move, at A2, is the one that loses.
pub const X_WINS: &[&str] = &["a1", "a2", "b1", "b2", "c1"];

/// O takes the middle row.
pub const O_WINS: &[&str] = &["a1", "a2", "b1", "b2", "c3", "c2"];

pub const DRAW: &[&str] = &["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3"];
