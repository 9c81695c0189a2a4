//! Tests of a club's rules, through visitors who have no app.

mod challenges;
pub mod keys;
mod members;
pub mod tournaments;
