//! Other people's programs as players. A *bot* is a command that speaks Gomocup's protocol or
//! CodinGame's on its standard input and output, and is run afresh for each game.
//!
//! A bot is someone's unfinished program, so nothing that it does is trusted. Whatever goes wrong
//! becomes a [`Forfeit`].

mod bot;
pub mod codingame;
mod error_log;
pub mod examination;
mod forfeit;
pub mod gomocup;
mod lineup;
pub mod matches;
mod mover;
pub mod openings;
mod parallel;
mod player_spec;
mod process;
mod running;
mod tally;

pub use bot::{Bot, BotGame, Protocol};
pub use forfeit::{Forfeit, ForfeitReason};
pub use lineup::Lineup;
pub use mover::Conditions;
pub use player_spec::PlayerSpec;
pub use running::{KillOnDrop, kill_all};
pub use tally::MatchTally;
