//! The methods of [`Store`](super::Store), grouped by what they load and save.

mod at_club;
mod bot_log;
mod documents;
mod history;
mod host_key;
pub mod progress;
mod saved_games;
mod settings;
mod studies;
mod tidy;
