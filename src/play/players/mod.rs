//! Who can sit at a table: people, with their names, and the CPU.

pub mod cpu;
pub mod name;
pub mod player;
