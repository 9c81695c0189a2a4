//! The SSH server inside the game. [`serve()`] runs it for a club, and [`Host`] for one table.
//!
//! Each visitor has an app of their own on the server's one thread. Visitors share only the club,
//! which has the tables, and the pool of threads on which the CPU thinks.
//!
//! A connection passes through these modules in turn:
//!
//! 1. [`connections`] accepts it, and speaks SSH on it within its timeouts.
//! 2. [`auth`] decides whether to let it in.
//! 3. [`visit`] admits the visitor to the club, runs their event loop, and says goodbye.
//!
//! Meanwhile [`scheduling`] shares the thread among the visits, and [`storage`] writes the club to
//! its database.

mod auth;
mod connections;
mod failure;
mod host;
mod limits;
mod log;
mod scheduling;
mod serve;
mod shared;
mod storage;
#[cfg(test)]
mod tests;
mod thread;
mod visit;

pub use failure::cannot_use_database;
pub use host::Host;
pub use serve::serve;
