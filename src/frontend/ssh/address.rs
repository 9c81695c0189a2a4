//! Where to listen, and which address to give a friend. No packet is sent to find out.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;

const DEFAULT_PORTS: RangeInclusive<u16> = 2222..=2321;

/// Interfaces that lead to containers and virtual machines, and so to no friend.
const INWARD: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "lxc"];

/// The listener, and the address at which a friend should try it.
pub fn open(listen: Option<SocketAddr>) -> Result<(TcpListener, IpAddr), String> {
    let reachable = match listen.map(|listen| listen.ip()) {
        Some(given) if !given.is_unspecified() => given,
        any => {
            let ssh_connection = std::env::var("SSH_CONNECTION").ok();
            let is_ipv4_only = any.is_some_and(|any| any.is_ipv4());
            choose(ssh_connection.as_deref(), interfaces(), |ip| ip.is_ipv4() || !is_ipv4_only)
        }
    };
    let listener = match listen {
        Some(listen) => bind(listen.ip(), listen.port()..=listen.port()),
        None if reachable.is_ipv6() => bind(Ipv6Addr::UNSPECIFIED.into(), DEFAULT_PORTS),
        None => bind(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORTS),
    };
    Ok((listener?, reachable))
}

/// Binds the first free port.
pub fn bind(ip: IpAddr, ports: RangeInclusive<u16>) -> Result<TcpListener, String> {
    let mut address = SocketAddr::new(ip, *ports.start());
    loop {
        match TcpListener::bind(address) {
            Ok(listener) => return Ok(listener),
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

fn interfaces() -> Vec<(String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|interface| interface.is_oper_up() && !interface.is_link_local());
    usable.map(|interface| (interface.name.clone(), interface.ip())).collect()
}

/// The address by which the host was reached over SSH or, failing that, the likeliest interface's.
pub fn choose(
    ssh_connection: Option<&str>,
    interfaces: Vec<(String, IpAddr)>,
    is_served: impl Fn(&IpAddr) -> bool,
) -> IpAddr {
    // The variable holds the client's address and port, and then the server's.
    let reached_at =
        ssh_connection.and_then(|text| text.split_whitespace().nth(2)?.parse::<IpAddr>().ok());
    let unlikeliness = |(name, ip): &(String, IpAddr)| {
        (ip.is_loopback(), INWARD.iter().any(|prefix| name.starts_with(prefix)), ip.is_ipv6())
    };
    let interface = interfaces.into_iter().filter(|(_, ip)| is_served(ip)).min_by_key(unlikeliness);
    let reached_at = reached_at.map(|ip| ip.to_canonical()).filter(&is_served);
    reached_at.or(interface.map(|(_, ip)| ip)).unwrap_or(Ipv4Addr::LOCALHOST.into())
}
