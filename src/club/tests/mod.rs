//! Tests of a club's rules, through visitors who have no app.

pub mod keys;
mod members;
pub mod tournaments;
