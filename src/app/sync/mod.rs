//! What is derived from the app's state after each event, so that no screen has to remember it.

pub mod bot_turns;
pub mod clocks;
mod elsewhere;
mod thinking;
