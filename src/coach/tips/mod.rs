//! Tips: a good move, the reason for it, and the terms that the reason uses.

pub mod advice;
pub mod explain;
pub mod hint;
pub mod listener;
pub mod reason;
pub mod term;
pub mod tip;
