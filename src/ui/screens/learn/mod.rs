//! Draws the screens for learning.

pub mod game_list;
pub mod menu;
pub mod past_games;
pub mod puzzle;
pub mod review;
