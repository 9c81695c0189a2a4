//! Hosting: an SSH server inside the game, on a thread that exists only while someone hosts.
//!
//! A guest has a session of their own on that thread, and shares only the [`Table`] with the host.

mod address;
mod guest;
mod handler;
mod host_key;
mod limits;
mod listener;
mod server;
mod slots;
#[cfg(test)]
mod tests;
mod throttle;

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use russh::keys::{HashAlg, PrivateKey};
use tokio::sync::watch;

use crate::app::{Invitation, Reach};
use crate::coach::ThinkOptions;
use crate::play::Table;
use crate::play::club::Code;
use crate::store::Store;
use crate::tui::{Hosting, Pool, WORKER_THREAD};
use limits::Limits;

/// The event loop's handle on the server.
pub struct Host {
    listen: Option<SocketAddr>,
    advertise: Option<String>,
    limits: Limits,
    pool: Pool,
    options: ThinkOptions,
    /// Dropping this closes the server.
    open: Option<watch::Sender<()>>,
    /// Disconnects when the server's thread has ended.
    stopped: Option<mpsc::Receiver<()>>,
}

impl Host {
    pub fn new(
        listen: Option<SocketAddr>,
        advertise: Option<String>,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        Self {
            listen,
            advertise,
            limits: Limits::STANDARD,
            pool,
            options,
            open: None,
            stopped: None,
        }
    }

    fn close_and_wait(&mut self) {
        self.close();
        if let Some(stopped) = self.stopped.take() {
            let _ = stopped.recv_timeout(self.limits.farewell_time * 3 / 2);
        }
    }
}

impl Hosting for Host {
    /// Starts a server with a new code.
    fn open(&mut self, table: Table, store: &mut Store) -> Result<Invitation, String> {
        self.close_and_wait();
        let cannot_host = |error: &dyn std::fmt::Display| format!("cannot host: {error}");
        let advertised = self.advertise.as_deref().and_then(|name| name.parse().ok());
        let (listener, addresses) = listener::open(self.listen, advertised)?;
        let local = listener.local_addr().map_err(|error| cannot_host(&error))?;
        let code = Code::generate().map_err(|error| cannot_host(&error))?;
        let (key, is_key_temporary) =
            host_key::obtain(store).map_err(|error| cannot_host(&error))?;
        let scope = if local.ip().is_unspecified() { " (every interface)" } else { "" };
        let named = self
            .advertise
            .clone()
            .map(|name| (name, advertised.map_or(Reach::Anywhere, address::reach)));
        let found = addresses
            .into_iter()
            .filter(|&ip| Some(ip) != advertised)
            .map(|ip| (ip.to_string(), address::reach(ip)));
        let line = |(name, reach)| (format!("ssh -p {} {code}@{name}", local.port()), reach);
        let invitation = Invitation {
            lines: named.into_iter().chain(found).map(line).collect(),
            listening_on: format!("{local}{scope}"),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            is_key_temporary,
        };

        let (open, is_open) = watch::channel(());
        let (limits, pool, options) = (self.limits, self.pool.clone(), self.options);
        let server =
            Server { code, limits, table, pool, options, is_open, arrivals: Default::default() };
        self.stopped = Some(spawn(listener, key, server).map_err(|error| cannot_host(&error))?);
        self.open = Some(open);
        Ok(invitation)
    }

    /// Stops listening and says goodbye to the guest, in the background.
    fn close(&mut self) {
        self.open = None;
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.close_and_wait();
    }
}

fn spawn(listener: TcpListener, key: PrivateKey, server: Server) -> io::Result<mpsc::Receiver<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = {
        let _context = runtime.enter();
        tokio::net::TcpListener::from_std(listener)?
    };
    let (running, stopped) = mpsc::channel();
    thread::Builder::new().name(WORKER_THREAD.into()).spawn(move || {
        runtime.block_on(server::serve(listener, key, Arc::new(server)));
        drop(running);
    })?;
    Ok(stopped)
}

/// What the connections of one invitation share.
struct Server {
    code: Code,
    limits: Limits,
    table: Table,
    pool: Pool,
    options: ThinkOptions,
    is_open: watch::Receiver<()>,
    /// Signalled when a guest sits down, which replaces the one before.
    arrivals: watch::Sender<()>,
}

impl Server {
    async fn closed(&self) {
        let _ = self.is_open.clone().changed().await;
    }
}
