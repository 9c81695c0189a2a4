//! Hosting: an SSH server inside the game, on a thread that exists only while someone hosts.
//!
//! Only a copy of the [`Series`] goes to that thread, and only a [`FriendEvent`] comes back.

mod address;
mod code;
mod guest;
mod handler;
mod host_key;
mod limits;
mod parser;
mod server;
#[cfg(test)]
mod tests;
mod throttle;

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use russh::keys::{HashAlg, PrivateKey};
use tokio::sync::watch;

use crate::app::{Event, FriendEvent, Invitation};
use crate::coach::ThinkOptions;
use crate::frontend::local::EXPENDABLE_THREAD;
use crate::play::Series;
use crate::store::Store;
use code::Code;
use host_key::HostKey;
use limits::Limits;

/// The event loop's handle on the server.
pub struct Hosting {
    listen: Option<SocketAddr>,
    limits: Limits,
    /// Dropping this closes the server.
    series: Option<watch::Sender<Option<Series>>>,
    /// Disconnects when the server's thread has ended.
    stopped: Option<mpsc::Receiver<()>>,
}

impl Hosting {
    pub fn new(listen: Option<SocketAddr>) -> Self {
        Self { listen, limits: Limits::STANDARD, series: None, stopped: None }
    }

    /// Starts a server with a new code. The error is fit to show.
    pub fn open(
        &mut self,
        store: &mut Store,
        think_options: ThinkOptions,
        deliver: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Invitation, String> {
        self.close_and_wait();
        let cannot_host = |error: &dyn std::fmt::Display| format!("cannot host: {error}");
        let (listener, reachable) = address::open(self.listen)?;
        let local = listener.local_addr().map_err(|error| cannot_host(&error))?;
        let code = Code::generate().map_err(|error| cannot_host(&error))?;
        let HostKey { key, is_temporary } =
            HostKey::obtain(store).map_err(|error| cannot_host(&error))?;
        let invitation = Invitation {
            command: format!("ssh -p {} {code}@{reachable}", local.port()),
            listening_on: format!(
                "{local}{}",
                if local.ip().is_unspecified() { " (every interface)" } else { "" }
            ),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            is_loopback: reachable.is_loopback(),
            is_key_temporary: is_temporary,
        };

        let (share, series) = watch::channel(None);
        let seat = watch::Sender::new(0);
        let server = Server {
            code,
            limits: self.limits,
            think_options,
            series,
            seat,
            deliver: Box::new(deliver),
        };
        self.stopped = Some(spawn(listener, key, server).map_err(|error| cannot_host(&error))?);
        self.series = Some(share);
        Ok(invitation)
    }

    /// Never waits: a guest who is behind just skips to the newest.
    pub fn share(&self, series: Series) {
        if let Some(share) = &self.series {
            share.send_replace(Some(series));
        }
    }

    /// Stops listening and says goodbye to the guest, in the background.
    pub fn close(&mut self) {
        self.series = None;
    }

    fn close_and_wait(&mut self) {
        self.close();
        if let Some(stopped) = self.stopped.take() {
            let _ = stopped.recv_timeout(self.limits.farewell_time * 3 / 2);
        }
    }
}

impl Drop for Hosting {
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
    thread::Builder::new().name(EXPENDABLE_THREAD.into()).spawn(move || {
        runtime.block_on(server::serve(listener, key, Arc::new(server)));
        drop(running);
    })?;
    Ok(stopped)
}

/// What the connections of one invitation share.
struct Server {
    code: Code,
    limits: Limits,
    think_options: ThinkOptions,
    series: watch::Receiver<Option<Series>>,
    /// The number of the guest who sat down last. Anyone with an earlier one has been replaced.
    seat: watch::Sender<u64>,
    deliver: Box<dyn Fn(Event) + Send + Sync>,
}

impl Server {
    /// Once the server has closed the host may have opened another, which this is no news of.
    fn tell(&self, event: FriendEvent) {
        if self.series.has_changed().is_ok() {
            (self.deliver)(Event::Friend(event));
        }
    }

    async fn closed(&self) {
        let _ = self.series.clone().wait_for(|_| false).await;
    }
}
