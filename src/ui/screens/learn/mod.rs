//! Draws the screens for learning.

pub mod analysis;
pub mod game_list;
pub mod lessons;
pub mod menu;
pub mod past_games;
pub mod progress;
pub mod puzzle;
