//! The SSH server inside the game. [`serve()`] runs it for a club, and [`Host`] for one table.
//!
//! Each visitor has an app of their own on the server's one thread. Visitors share only the club,
//! which has the tables, and the pool of threads on which the CPU thinks.
//!
//! A connection passes through these modules in turn:
//!
//! 1. [`accept`] takes it from the listener. Until its game begins, it is one of the [`strangers`].
//! 2. [`connection`] runs the SSH protocol on it, within its deadlines.
//! 3. [`handler`] answers the client's requests, and [`login`] decides whether to let it in.
//! 4. [`visit`] admits the visitor to the club, runs their [`event_loop`], and says [`farewell`].

mod accept;
mod address;
mod admission;
mod authorized_keys;
mod census;
mod clerk;
mod club_house;
mod connection;
mod event_loop;
mod farewell;
mod handler;
mod host;
mod host_key;
mod inbox;
mod limits;
mod listener;
mod log;
mod login;
mod pace;
mod serve;
mod server;
mod strangers;
mod syncer;
#[cfg(test)]
mod tests;
mod throttle;
mod turns;
mod visit;

pub use host::Host;
pub use serve::serve;
