//! One module for each screen. Menu, Help, Playing and Result are the whole simple game.

pub mod club;
pub mod dialogs;
pub mod help;
pub mod learn;
pub mod menu;
pub mod playing;
pub mod result;
pub mod state;
