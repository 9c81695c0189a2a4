//! The thread on which all connections run.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{self, TryRecvError};
use std::time::Duration;
use std::{io, thread};

use russh::keys::PrivateKey;
use tokio::sync::watch;

use super::connections::accept::accept_until_closed;
use super::shared::Server;
use crate::tui::WORKER_THREAD;

/// The wait for the server's thread to end is this multiple of the goodbye's timeout.
const FAREWELLS_TO_WAIT: u32 = 3;

impl Server {
    /// Starts to accept connections, on a new thread.
    pub fn start(self, listener: TcpListener, host_key: PrivateKey) -> io::Result<ServerThread> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            // Tokio registers a listener with the runtime that is current.
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };

        let is_closed = self.is_closed.clone();
        let join_timeout = self.limits.farewell_timeout * FAREWELLS_TO_WAIT;
        let (alive, ended) = mpsc::channel();
        // The panic hook does not exit for a thread of this name, so a panic in a connection does
        // not end a host's program.
        thread::Builder::new().name(WORKER_THREAD.into()).spawn(move || {
            runtime.block_on(accept_until_closed(listener, host_key, Arc::new(self)));
            drop(alive);
        })?;
        Ok(ServerThread { is_closed, ended, join_timeout })
    }
}

/// A handle to a running server. Dropping the handle closes the server, and waits a little for its
/// goodbyes to be sent.
pub struct ServerThread {
    is_closed: watch::Sender<bool>,
    /// Nothing is sent on this channel. It disconnects when the thread ends.
    ended: mpsc::Receiver<()>,
    /// How long a drop waits for the thread to end.
    join_timeout: Duration,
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
        let _ = self.ended.recv_timeout(self.join_timeout);
    }
}
