//! Parses games as people write them down, and writes the one line in which we share them.
//!
//! A [`Collection`] finds the games in a text. Each format has a module, which parses the text of
//! one game into a [`ParsedGame`](parsed::ParsedGame) value. Replaying that on a board then
//! validates it against the rules.

mod board;
mod collection;
mod imported;
mod input;
mod listing;
pub mod lists;
mod names;
mod note;
mod opening;
mod parse;
mod parsed;
pub mod positions;
mod psq;
mod sgf;
pub mod share_line;
#[cfg(test)]
pub mod tests;

pub use crate::text::conclusion::{Conclusion, ForbiddenMove, parse_cause};
pub use collection::Collection;
pub use imported::Imported;
pub use listing::listed;
pub use names::{Names, WrittenName};
pub use note::{Note, Unplayable};
pub use parse::{begins_a_longer_record, parse_game, parse_position, parse_study};
pub use positions::set_up::SetUp;
pub use sgf::private;
pub use sgf::variations::parse_sgf_study;
#[cfg(test)]
pub use share_line::moves_line;
pub use share_line::{full_line, share_line};
