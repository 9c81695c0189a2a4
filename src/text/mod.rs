//! Wording and notation that the front ends share.

pub mod captions;
pub mod challenges;
pub mod conclusion;
pub mod endings;
pub mod fouls;
pub mod line_reader;
pub mod notation;
pub mod rules;
pub mod slow_games;
pub mod small_boards;
pub mod swap2;
pub mod time;
pub mod tournaments;
pub mod words;
