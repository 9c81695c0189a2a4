//! Keeps the background job, the clock and the bots in sync with the app's state after each event,
//! so that no screen has to start or stop them. `elsewhere` syncs the saved games with other
//! running instances.

pub mod bot_turns;
mod clocks;
mod elsewhere;
mod thinking;
