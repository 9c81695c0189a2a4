//! The ways to play. Sockets, signals and the process's own input and output stay in here.

pub mod as_bot;
pub mod bot_log;
pub mod failure;
pub mod local;
pub mod plain;
pub mod signals;
