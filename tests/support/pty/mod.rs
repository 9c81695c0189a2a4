//! Runs a program on a real pty, and looks at it through a terminal emulator. A pty, or
//! pseudo-terminal, is what a program takes for its keyboard and its screen.
//!
//! A test describes the program with a [`Launch`], and gets a [`Terminal`]. It then acts as a
//! player would, and waits for what is shown, never for a fixed time:
//!
//! ```text
//! terminal.choose("Start: two players").place(&["b2", "a1"]).wait_for("Last move: O at A1");
//! terminal.send(keys::UNDO).wait_for("Last move: X at B2");
//! ```

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

pub mod keys;
mod launch;
mod steps;
mod terminal;

pub use launch::Launch;
pub use terminal::Terminal;
