//! Parses positions, which give the marks and not the order of the moves.

pub mod captions;
pub mod diagram;
pub mod set_up;
pub mod stone_list;
pub mod ultimate_order;
