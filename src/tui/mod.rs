//! Runs an app on any ANSI terminal: strokes go in, and bytes come out. The local terminal and a
//! guest's differ only in where those come from and go to. [`Session`] ties the parts together.

mod backend;
mod bot_seats;
mod decoder;
mod display;
mod effects;
mod environment;
mod pool;
mod sequence;
mod session;
mod stroke;
#[cfg(test)]
mod tests;

pub use display::{Display, ENTER, LEAVE, Mouse};
pub use effects::{Hosting, Services, Stop};
pub use environment::{detect_theme, is_dumb};
pub use pool::{Pool, WORKER_THREAD};
pub use session::Session;
pub use stroke::Stroke;
