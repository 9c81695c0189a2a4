//! An app on any ANSI terminal: strokes in, bytes out. The local terminal and a guest's differ
//! only in where those come from and go to.

mod backend;
mod decoder;
mod display;
mod effects;
mod environment;
mod pool;
mod session;
#[cfg(test)]
mod tests;

pub use decoder::Stroke;
pub use display::{Display, ENTER, LEAVE, Mouse};
#[cfg(feature = "ssh")]
pub use effects::Hosting;
pub use effects::{Services, Stop};
pub use environment::{detect_theme, is_dumb};
pub use pool::{Pool, WORKER_THREAD};
pub use session::Session;
