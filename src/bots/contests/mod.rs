//! Matches and examinations, which play many games in parallel with no screen.

pub mod examination;
pub mod game;
pub mod matches;
pub mod mover;
mod openings;
mod parallel;
pub mod placement;
pub mod scoring;
mod withdrawals;
