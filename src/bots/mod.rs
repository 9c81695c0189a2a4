//! Other people's programs as players. A *bot* is a command that speaks Gomocup's protocol or
//! CodinGame's on its standard input and output, and is run afresh for each game.
//!
//! A bot is someone's unfinished program, so nothing that it does is trusted. Whatever goes wrong
//! becomes a [`Forfeit`].

mod bot;
pub mod contests;
mod extra_time;
mod forfeit;
mod lineup;
mod player_spec;
mod process;
pub mod protocols;

pub use bot::{Bot, BotGame, Protocol};
pub use contests::mover::Conditions;
pub use contests::scoring::MatchTally;
pub use extra_time::ExtraTime;
pub use forfeit::{Forfeit, ForfeitReason};
pub use lineup::Lineup;
pub use player_spec::PlayerSpec;
pub use process::registry::{KillOnDrop, kill_all};
