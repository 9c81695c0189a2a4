//! The ways to play. Sockets, signals and the process's own input and output stay in here.

pub mod commands;
pub mod failure;
pub mod local;
pub mod plain;
#[cfg_attr(not(feature = "ssh"), path = "ssh/absent.rs")]
pub mod ssh;
