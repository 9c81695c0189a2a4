//! The SSH server inside the game. `serve` runs it for a club, and `host` for one table.
//!
//! Each visitor has a session of their own on the server's one thread, and shares only the [`Club`]
//! and the thinking [`Pool`] with the rest.

mod address;
mod admission;
mod authorized_keys;
mod farewell;
mod guest;
mod handler;
mod host;
mod host_key;
mod limits;
mod listener;
mod log;
mod pace;
mod serve;
mod server;
mod slots;
#[cfg(test)]
mod tests;
mod throttle;

use std::net::TcpListener;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use russh::keys::PrivateKey;
use tokio::sync::{Mutex, watch};

pub use host::Host;
pub use serve::serve;

use crate::app::Venue;
use crate::coach::ThinkOptions;
use crate::play::Settings;
use crate::play::club::Club;
use crate::tui::{Pool, WORKER_THREAD};
use admission::Admission;
use limits::Limits;
use slots::Census;

/// What the connections share.
struct Server {
    admission: Admission,
    club: Club,
    limits: Limits,
    pool: Pool,
    options: ThinkOptions,
    /// What a visitor's menu begins with.
    settings: Settings,
    saves_tables: bool,
    /// It must not block.
    logger: Option<Box<dyn Fn(String) + Send + Sync>>,
    started: Instant,
    census: Census,
    onlookers_turn: Mutex<()>,
    is_closed: watch::Sender<bool>,
}

impl Server {
    fn new(
        admission: Admission,
        club: Club,
        limits: Limits,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        let (settings, census, onlookers_turn, is_closed) = Default::default();
        Self {
            admission,
            club,
            limits,
            pool,
            options,
            settings,
            saves_tables: false,
            logger: None,
            started: Instant::now(),
            census,
            onlookers_turn,
            is_closed,
        }
    }

    fn start(self, listener: TcpListener, key: PrivateKey) -> io::Result<Running> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (is_closed, patience) = (self.is_closed.clone(), self.limits.farewell_time * 3);
        let (running, stopped) = mpsc::channel();
        // Under this name, a panic in a connection does not end a host's program.
        thread::Builder::new().name(WORKER_THREAD.into()).spawn(move || {
            runtime.block_on(server::serve(listener, key, Arc::new(self)));
            drop(running);
        })?;
        Ok(Running { is_closed, stopped, patience })
    }

    fn venue(&self) -> Venue {
        if matches!(self.admission, Admission::Invitation(_)) {
            Venue::HostsTable
        } else {
            Venue::Club
        }
    }

    fn log(&self, line: String) {
        if let Some(log) = &self.logger {
            log(line);
        }
    }

    async fn closed(&self) {
        let _ = self.is_closed.subscribe().wait_for(|&is_closed| is_closed).await;
    }
}

/// Dropping it closes the server, and waits for the goodbyes.
struct Running {
    is_closed: watch::Sender<bool>,
    /// Disconnects when the server's thread has ended.
    stopped: mpsc::Receiver<()>,
    patience: Duration,
}

impl Running {
    /// Stops listening and says goodbye to everyone, in the background.
    fn close(&self) {
        self.is_closed.send_replace(true);
    }

    /// Before [`close`](Self::close), only a panic outside any connection does this.
    fn has_ended(&self) -> bool {
        self.stopped.try_recv() == Err(mpsc::TryRecvError::Disconnected)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.close();
        let _ = self.stopped.recv_timeout(self.patience);
    }
}
