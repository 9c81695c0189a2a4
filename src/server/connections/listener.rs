//! Opens the socket on which a server listens. Errors are in words for the user.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;

use socket2::{Domain, Socket, Type};

use super::address;

/// A host who names no port gets the first of these that is free.
const DEFAULT_PORTS: RangeInclusive<u16> = 2222..=2321;
/// The listen backlog: how many connections the system may queue until they are accepted.
const BACKLOG: i32 = 1024;

/// Opens a host's listener. Returns it with the addresses at which a friend may find it, of which
/// there is at least one. `listen` and `advertised` come from the flags of those names.
pub fn open_for_host(
    listen: Option<SocketAddr>,
    advertised: Option<IpAddr>,
) -> Result<(TcpListener, Vec<IpAddr>), String> {
    let mut addresses = match listen {
        Some(given) if !given.ip().is_unspecified() => vec![given.ip()],
        _ => address::of_this_machine(),
    };

    let first_shown = advertised.or(addresses.first().copied());
    let every_interface: IpAddr = match first_shown {
        Some(IpAddr::V6(_)) => Ipv6Addr::UNSPECIFIED.into(),
        Some(IpAddr::V4(_)) | None => Ipv4Addr::UNSPECIFIED.into(),
    };
    let listener = match listen {
        Some(given) => bind(given)?,
        None => bind_first_free(every_interface, DEFAULT_PORTS)?,
    };

    // An IPv6 listener takes IPv4 too, but not the other way round.
    let bound_ip = listen.map_or(every_interface, |given| given.ip());
    if bound_ip.is_ipv4() {
        addresses.retain(IpAddr::is_ipv4);
    }
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    Ok((listener, addresses))
}

/// Listens on exactly this address and port.
pub fn bind(address: SocketAddr) -> Result<TcpListener, String> {
    bind_first_free(address.ip(), address.port()..=address.port())
}

/// Listens on the first of `ports` that is not in use.
pub fn bind_first_free(ip: IpAddr, ports: RangeInclusive<u16>) -> Result<TcpListener, String> {
    let mut address = SocketAddr::new(ip, *ports.start());
    loop {
        let error = match listen_on(address) {
            Ok(listener) => return Ok(listener),
            Err(error) => error,
        };
        let is_last_port = address.port() >= *ports.end();
        if error.kind() != ErrorKind::AddrInUse || is_last_port {
            return Err(format!(
                "cannot listen on {address}: {error}; choose another with --listen"
            ));
        }
        address.set_port(address.port() + 1);
    }
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    set_options(&socket, address)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Prepares a socket that is about to be bound to `address`.
pub fn set_options(socket: &Socket, address: SocketAddr) -> io::Result<()> {
    // By default, Windows and the BSDs keep `[::]` to IPv6. OpenBSD refuses to do otherwise, and
    // there the server goes on without IPv4.
    if address.is_ipv6() {
        let _ = socket.set_only_v6(false);
    }
    // On Unix, `SO_REUSEADDR` lets a restarted server bind its port at once. On Windows it would
    // let another program take the port.
    socket.set_reuse_address(cfg!(unix))
}
