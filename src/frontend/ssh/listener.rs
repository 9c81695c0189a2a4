//! Where to listen.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;

use socket2::{Domain, Socket, Type};

use super::address;

const DEFAULT_PORTS: RangeInclusive<u16> = 2222..=2321;
const BACKLOG: i32 = 1024;

/// The listener, and the addresses at which a friend may find it: at least one.
pub fn open(
    listen: Option<SocketAddr>,
    advertised: Option<IpAddr>,
) -> Result<(TcpListener, Vec<IpAddr>), String> {
    let mut addresses = match listen.map(|listen| listen.ip()) {
        Some(given) if !given.is_unspecified() => vec![given],
        _ => address::of_this_machine(),
    };
    let needs_ipv6 = advertised.or(addresses.first().copied()).is_some_and(|ip| ip.is_ipv6());
    let (ip, ports) = match listen {
        Some(listen) => (listen.ip(), listen.port()..=listen.port()),
        None if needs_ipv6 => (Ipv6Addr::UNSPECIFIED.into(), DEFAULT_PORTS),
        None => (Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORTS),
    };
    addresses.retain(|address| address.is_ipv4() || ip.is_ipv6());
    addresses.extend(addresses.is_empty().then_some(IpAddr::V4(Ipv4Addr::LOCALHOST)));
    Ok((bind(ip, ports)?, addresses))
}

/// Binds the first free port.
pub fn bind(ip: IpAddr, ports: RangeInclusive<u16>) -> Result<TcpListener, String> {
    let mut address = SocketAddr::new(ip, *ports.start());
    loop {
        let listening = socket_for(address).and_then(|socket| {
            socket.bind(&address.into())?;
            socket.listen(BACKLOG).map(|()| socket)
        });
        match listening {
            Ok(socket) => return Ok(socket.into()),
            Err(error) if error.kind() == ErrorKind::AddrInUse && address.port() < *ports.end() => {
                address.set_port(address.port() + 1);
            }
            Err(error) => {
                return Err(format!(
                    "cannot listen on {address}: {error}; choose another with --listen"
                ));
            }
        }
    }
}

/// Not yet bound.
pub fn socket_for(address: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Windows and the BSDs would keep `[::]` to IPv6. OpenBSD cannot do otherwise.
    if address.is_ipv6() {
        let _ = socket.set_only_v6(false);
    }
    // On Windows this would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    Ok(socket)
}
