//! The screens for learning, which the simple game does not need.

pub mod analysis;
pub mod game_list;
pub mod lessons;
pub mod menu;
pub mod past_games;
pub mod progress;
pub mod puzzle;
