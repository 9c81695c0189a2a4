//! Opens a club's database, and writes the club's changes to it.

pub mod open_club;
pub mod progress;
mod syncer;
pub mod writer;
