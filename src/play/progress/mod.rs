//! What a player's finished games and puzzles add up to.

pub mod ladder;
pub mod practice;
pub mod stats;
