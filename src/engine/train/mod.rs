//! Learning the weights in `assets/weights/` from self-play.

mod adam;
pub mod gomoku;
mod self_play;
pub mod ultimate;
