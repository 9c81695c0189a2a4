//! Draws the short lists and questions that open over another screen.

pub mod forfeit;
pub mod leaving;
pub mod options;
