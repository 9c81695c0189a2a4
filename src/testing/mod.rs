//! What the program's tests share. Most of them work a [`Driver`], which is a player's whole app
//! without a terminal.

mod callers;
mod driver;
mod people;
mod steps;

use proptest::test_runner::{Config, RngSeed};

pub use callers::{Caller, OPEN_A_TABLE};
pub use driver::{Driver, Setup};
pub use people::{ann_and_bob, catch_up, new_club, take_turns};

/// Classic games, as their moves.
pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const FLAWLESS_DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

/// Returns the settings for a property test that tries the same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
