//! The front ends: the full screen, plain mode and our CPU as a bot. Signals and the process's own
//! input and output are handled here.

pub mod as_bot;
pub mod bot_log;
pub mod failure;
pub mod local;
pub mod plain;
pub mod signals;
