//! The methods of [`Store`](super::Store), grouped by what they load and save.

pub mod bot_log;
pub mod history;
pub mod host_key;
pub mod saved_games;
