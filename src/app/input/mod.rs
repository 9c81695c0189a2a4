//! Turns keys into actions, square names and moves through a list.

pub mod choices;
pub mod keymap;
pub mod square_name;
