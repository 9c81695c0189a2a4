//! A tip: one move, and the reason for it.

use std::fmt;

use tictactoe::{Mark, Square};

use super::reason::Reason;
use crate::text::words::Wording;

/// A move, and why it is good.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub mover: Mark,
    pub square: Square,
    pub reason: Reason,
    /// The squares that the reason is about, in reading order.
    pub about: Vec<Square>,
}

impl Tip {
    /// Returns the reason in words, which follow "It".
    pub fn why(&self) -> Wording {
        self.reason.wording(self.mover)
    }
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tip: {}, it {}", self.square, self.why().long)
    }
}
