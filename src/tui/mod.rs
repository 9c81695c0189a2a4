//! Runs an app on any ANSI terminal: raw input goes in, and bytes come out. The local terminal and
//! an SSH client's differ only in where those come from and go to. [`Session`] ties the parts
//! together.

mod backend;
mod bot_seats;
mod display;
mod environment;
mod input;
mod pool;
mod services;
mod session;
#[cfg(test)]
mod tests;

pub use display::{Display, ENTER, LEAVE, Mouse};
pub use environment::{detect_theme, is_dumb, richest_palette};
pub use input::raw::RawInput;
pub use pool::{Pool, WORKER_THREAD};
pub use services::{Hosting, Services, Stop};
pub use session::Session;
