//! Tests of a terminal's input and output, and of the threads behind a session.

mod decoding;
mod environment;
mod painting;
mod threads;

use std::num::NonZeroUsize;
use std::task::Waker;
use std::time::{Duration, Instant};

use super::{Display, Mouse, Pool, Services, Session};
use crate::app::{App, Model};
use crate::coach::ThinkOptions;
use crate::play::{Player, Settings};
use crate::store::Store;
use crate::ui::{Charset, Palette, Theme};

const THEME: Theme = Theme { charset: Charset::Unicode, palette: Palette::Extended };

/// Returns a session in a new game. Its searches go on until they are stopped.
fn session(board: &str, opponent: Player, pool: Pool) -> Session {
    let settings = Settings { rules: board.parse().unwrap(), ..Settings::default() };
    let mut model = Model::new(settings, Vec::new(), Instant::now());
    model.start([Player::OWNER, opponent]);
    let options =
        ThinkOptions { time: Duration::from_secs(3600), seed: Some(1), threads: NonZeroUsize::MIN };
    let services = Services::new(Store::off(), pool, options, Waker::noop().clone());
    Session::new(App::new(model), Display::new(THEME, Mouse::Captured), services)
}
