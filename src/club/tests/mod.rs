//! Tests of a club's rules, through visitors who have no app.

pub mod members;
pub mod tournaments;
