//! The library. `game` holds the rules, `search` looks ahead, and `cpu` and `analysis` put a
//! search to use.

pub(crate) mod analysis;
pub(crate) mod cpu;
pub(crate) mod game;
mod search;

pub use search::Budget;
