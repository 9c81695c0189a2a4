//! The state that all connections share, and the thread on which they run.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{self, TryRecvError};
use std::time::Duration;
use std::{io, thread};

use russh::keys::PrivateKey;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::auth::admission::Admission;
use super::connections::accept::accept_until_closed;
use super::connections::counts::Census;
use super::limits::Limits;
use super::scheduling::work_queue::Turns;
use super::storage::writer::{Outlast, StorageProgress};
use crate::app::Venue;
use crate::club::{Club, MemberId};
use crate::coach::ThinkOptions;
use crate::play::Settings;
use crate::store::{Archive, Store};
use crate::tui::{Pool, WORKER_THREAD};

/// Takes one line of the log. A logger must not block, as it runs on the server's thread.
pub type Logger = Box<dyn Fn(String) + Send + Sync>;

/// A server's thread is waited for this many times as long as a goodbye may take.
const FAREWELLS_TO_WAIT: u32 = 3;

pub struct Server {
    pub admission: Admission,
    pub club: Club,
    pub limits: Limits,
    pub pool: Pool,
    pub options: ThinkOptions,
    /// The settings that a visitor's menu begins with.
    pub settings: Settings,
    /// Whether the games between people will outlast a restart.
    pub saves_tables: bool,
    /// The members' finished games. A host's server has none.
    pub archive: Option<Arc<dyn Archive>>,
    /// How far the club's changes have been stored. A host's server stores none.
    pub storage: Option<StorageProgress>,
    pub logger: Option<Logger>,
    pub started: Instant,
    pub census: Census,
    pub turns: Turns,
    pub is_closed: watch::Sender<bool>,
}

impl Server {
    /// Returns a server with the default settings, which keeps no log and saves no tables.
    pub fn new(
        admission: Admission,
        club: Club,
        limits: Limits,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        Self {
            admission,
            club,
            limits,
            pool,
            options,
            settings: Settings::default(),
            saves_tables: false,
            archive: None,
            storage: None,
            logger: None,
            started: Instant::now(),
            census: Census::default(),
            turns: Turns::default(),
            is_closed: watch::Sender::new(false),
        }
    }

    /// Starts to take connections, on a new thread.
    pub fn start(self, listener: TcpListener, host_key: PrivateKey) -> io::Result<ServerThread> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            // Tokio registers a listener with the runtime that is current.
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };

        let is_closed = self.is_closed.clone();
        let patience = self.limits.farewell_time * FAREWELLS_TO_WAIT;
        let (alive, ended) = mpsc::channel();
        // The panic hook spares a thread of this name, so a panic in a connection does not end a
        // host's program.
        thread::Builder::new().name(WORKER_THREAD.into()).spawn(move || {
            runtime.block_on(accept_until_closed(listener, host_key, Arc::new(self)));
            drop(alive);
        })?;
        Ok(ServerThread { is_closed, ended, patience })
    }

    pub fn venue(&self) -> Venue {
        match self.admission {
            Admission::Invitation(_) => Venue::HostsTable,
            Admission::Open | Admission::Keys(_) => Venue::Club,
        }
    }

    /// Returns where a visitor's settings and games are kept.
    pub fn store_for(&self, member: Option<MemberId>) -> Store {
        match &self.archive {
            Some(archive) => {
                Store::at_club(self.club.clone(), archive.clone(), member, self.settings)
            }
            None => Store::off(),
        }
    }

    /// Waits until all that can be seen of the club now has been stored.
    pub async fn all_stored(&self, outlast: Outlast) {
        if let Some(storage) = &self.storage {
            // If the disk hangs, play goes on all the same.
            let _ = timeout(self.limits.storing_time, storage.wait(outlast)).await;
        }
    }

    /// Whether the tables, as they stand, would be there after a restart.
    pub fn has_saved_tables(&self) -> bool {
        self.saves_tables && !self.storage.as_ref().is_some_and(StorageProgress::is_failing)
    }

    pub fn log(&self, line: String) {
        if let Some(logger) = &self.logger {
            logger(line);
        }
    }

    /// Waits until the server is told to close.
    pub async fn closed(&self) {
        // The wait fails only if the sender is dropped, and `self` holds the sender.
        let _ = self.is_closed.subscribe().wait_for(|&is_closed| is_closed).await;
    }
}

/// A handle to a running server. Dropping the handle closes the server, and waits a little for its
/// goodbyes to be sent.
pub struct ServerThread {
    is_closed: watch::Sender<bool>,
    /// Nothing is sent on this channel. It disconnects when the thread ends.
    ended: mpsc::Receiver<()>,
    /// How long a drop waits for the thread to end.
    patience: Duration,
}

impl ServerThread {
    /// Tells the server to stop listening and to say goodbye to everyone, and returns at once.
    pub fn close(&self) {
        self.is_closed.send_replace(true);
    }

    /// Whether the thread has ended. Before [`close`](Self::close), that means that it has panicked
    /// outside any connection.
    pub fn has_ended(&self) -> bool {
        self.ended.try_recv() == Err(TryRecvError::Disconnected)
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        self.close();
        let _ = self.ended.recv_timeout(self.patience);
    }
}
