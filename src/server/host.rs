//! `tictactoe host`: a server with one table, at which a friend joins the user's own game. The
//! server's thread exists only while the user is hosting.

use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};

use super::auth::admission::Admission;
use super::auth::host_key::HostKey;
use super::connections::{address, listener};
use super::limits::Limits;
use super::shared::Server;
use super::thread::ServerThread;
use crate::app::{Invitation, Reach, SshLine};
use crate::club::{Club, Code};
use crate::coach::ThinkOptions;
use crate::play::Table;
use crate::store::Store;
use crate::tui::{Hosting, Pool};

/// Starts and stops the server on behalf of the user's own event loop.
pub struct Host {
    /// The address from `--listen`.
    listen: Option<SocketAddr>,
    /// The name or address from `--advertise`, which is shown before any other.
    advertise: Option<String>,
    pool: Pool,
    options: ThinkOptions,
    thread: Option<ServerThread>,
}

impl Host {
    pub fn new(
        listen: Option<SocketAddr>,
        advertise: Option<String>,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        Self { listen, advertise, pool, options, thread: None }
    }

    /// Returns what `--advertise` gave, if that is an address and not a name.
    fn advertised_ip(&self) -> Option<IpAddr> {
        self.advertise.as_ref()?.parse().ok()
    }

    /// Returns the names by which a friend may reach this machine, the likeliest first.
    fn names_to_show(&self, addresses: Vec<IpAddr>) -> Vec<(String, Reach)> {
        let advertised_ip = self.advertised_ip();
        let mut names = Vec::new();
        if let Some(name) = &self.advertise {
            let reach = advertised_ip.map_or(Reach::Anywhere, address::reach);
            names.push((name.clone(), reach));
        }
        for ip in addresses {
            if Some(ip) != advertised_ip {
                names.push((ip.to_string(), address::reach(ip)));
            }
        }
        names
    }
}

impl Hosting for Host {
    /// Starts a server with a new code, in place of any earlier one.
    fn open(&mut self, table: Table, store: &mut Store) -> Result<Invitation, String> {
        // The earlier server must let go of its port first.
        self.thread = None;

        let (listener, addresses) = listener::open_for_host(self.listen, self.advertised_ip())?;
        let bound = listener.local_addr().map_err(cannot_host)?;
        let code = Code::generate().map_err(cannot_host)?;
        let host_key = HostKey::obtain(store).map_err(cannot_host)?;
        let invitation = invitation(self.names_to_show(addresses), bound, code, &host_key);

        let limits = Limits::STANDARD.within_open_files();
        let club = Club::for_host(table, limits.club);
        let admission = Admission::Invitation(code);
        let server = Server::new(admission, club, limits, self.pool.clone(), self.options);
        let thread = server.start(listener, host_key.private).map_err(cannot_host)?;
        self.thread = Some(thread);
        Ok(invitation)
    }

    /// Stops listening and says goodbye to the friend, in the background.
    fn close(&mut self) {
        if let Some(thread) = &self.thread {
            thread.close();
        }
    }
}

fn invitation(
    names: Vec<(String, Reach)>,
    bound: SocketAddr,
    code: Code,
    host_key: &HostKey,
) -> Invitation {
    let mut lines = Vec::new();
    for (name, reach) in names {
        let command = format!("ssh -p {} {code}@{name}", bound.port());
        lines.push(SshLine { command, reach });
    }
    let scope = if bound.ip().is_unspecified() { " (every interface)" } else { "" };
    Invitation {
        lines: lines.into(),
        listening_on: format!("{bound}{scope}"),
        fingerprint: host_key.fingerprint(),
        is_key_temporary: host_key.is_temporary,
    }
}

fn cannot_host(cause: impl Display) -> String {
    format!("cannot host: {cause}")
}
