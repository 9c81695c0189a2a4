//! The two protocols that bots speak, from the side of the referee.

pub mod codingame;
pub mod gomocup;
