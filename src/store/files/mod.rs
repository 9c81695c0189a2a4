//! The format of each text file: how it is parsed and written.

pub mod analysis;
pub mod games;
pub mod keys;
pub mod ladder;
pub mod puzzles;
pub mod record;
pub mod settings;
pub mod tables;
