//! `host`: the server with one table, on a thread that exists only while someone hosts.

use std::net::SocketAddr;

use super::admission::{Admission, fingerprint};
use super::{Limits, Running, Server, address, host_key, listener};
use crate::app::{Invitation, Reach, SshLine};
use crate::coach::ThinkOptions;
use crate::play::Table;
use crate::play::club::{Club, Code};
use crate::store::Store;
use crate::tui::{Hosting, Pool};

/// The event loop's handle on the server.
pub struct Host {
    listen: Option<SocketAddr>,
    advertise: Option<String>,
    pub(super) limits: Limits,
    pool: Pool,
    options: ThinkOptions,
    running: Option<Running>,
}

impl Host {
    pub fn new(
        listen: Option<SocketAddr>,
        advertise: Option<String>,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        Self { listen, advertise, limits: Limits::STANDARD, pool, options, running: None }
    }
}

impl Hosting for Host {
    /// Starts a server with a new code.
    fn open(&mut self, table: Table, store: &mut Store) -> Result<Invitation, String> {
        self.running = None;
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
        let line = |(name, reach)| SshLine {
            command: format!("ssh -p {} {code}@{name}", local.port()),
            reach,
        };
        let invitation = Invitation {
            lines: named.into_iter().chain(found).map(line).collect(),
            listening_on: format!("{local}{scope}"),
            fingerprint: fingerprint(key.public_key()),
            is_key_temporary,
        };

        let limits = self.limits.within_open_files();
        let club = Club::around(table, limits.club);
        let server =
            Server::new(Admission::Invitation(code), club, limits, self.pool.clone(), self.options);
        self.running = Some(server.start(listener, key).map_err(|error| cannot_host(&error))?);
        Ok(invitation)
    }

    /// Stops listening and says goodbye to the guest, in the background.
    fn close(&mut self) {
        self.running.iter().for_each(Running::close);
    }
}
