//! One module for each of the files that the program keeps.

pub mod games;
pub mod keys;
pub mod ladder;
pub mod puzzles;
pub mod record;
pub mod settings;
pub mod tables;
