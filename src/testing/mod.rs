//! Helpers for the program's tests. Most tests use a [`Driver`], which is a player's whole app
//! without a terminal.

mod driver;
mod people;
mod steps;
mod visitor;

use proptest::test_runner::{Config, RngSeed};

pub use driver::{Driver, Setup};
pub use people::{ann_and_bob, catch_up, new_club, take_turns};
pub use visitor::{OPEN_A_TABLE, OPEN_A_TIMED_TABLE, TestVisitor};

/// Classic games, as their moves.
pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const FLAWLESS_DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

/// A game of renju in which X is to move, and H8 would be a double three.
pub const THREES_CROSS_AT_H8: &str = "f8 a1 g8 c1 h6 e1 h7 g1";
/// A game of Ultimate with no line. O moves last, and X has five boards to four.
pub const X_HAS_MOST_BOARDS: &str = "\
    c4 i2 g5 b6 f7 h2 f4 g2 b4 d3 a9 c7 a4 a3 a7 b1 d1 b2 f6 h8 f5 h4 e1 f2 h6 e8 f1 c1 a8 g4 \
    g9 i4 h9 e7 i9 e9";

/// Returns the settings for a property test that tries the same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
