//! Turns keys into actions, square names and list selections.

pub mod choices;
pub mod cursor;
pub mod keymap;
pub mod square_name;
pub mod typed_square;
