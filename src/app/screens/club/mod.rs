//! The screens that only a visitor over SSH sees.

pub mod challenge;
pub mod key_code;
pub mod lists;
pub mod lobby;
pub mod members_code;
pub mod opponents;
pub mod past_tournaments;
pub mod seat_choice;
pub mod setup;
pub mod standings;
pub mod tournament;
pub mod your_games;
