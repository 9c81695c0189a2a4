//! One game: its record, its clock, and how it opens and ends.

pub mod clock;
pub mod ending;
pub mod forfeit_kind;
pub mod opening;
pub mod record;
pub mod saved_game;
pub mod small_board;
