//! What can be told from a network address: which of this machine's to give a friend, how far each
//! can be reached from, and which clients count as one. No packet is sent to find any of it out.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use crate::app::Reach;

/// An interface whose name starts with one of these leads to containers or virtual machines.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "lxc",
    "lxd",
    "incus",
    "podman",
    "cni",
    "flannel",
    "cali",
    "vbox",
    "virtualbox",
    "bridge1",
];
/// VirtualBox's own network is known by its address, as Windows calls it `Ethernet 2` or the like.
const VIRTUALBOX: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 168, 56, 1));
/// The bits of an IPv6 address that name its /64 network.
const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// One address of one of this machine's network interfaces.
pub struct Interface {
    /// The name is in lower case.
    name: String,
    ip: IpAddr,
}

impl Interface {
    pub fn new(name: &str, ip: IpAddr) -> Self {
        Self { name: name.to_lowercase(), ip }
    }

    /// The name counts too, as WSL2 gives the loopback interface an address like any other.
    fn is_loopback(&self) -> bool {
        self.ip.is_loopback()
            || self.name == "lo"
            || self.name == "lo0"
            || self.name.starts_with("loopback")
    }

    fn is_virtual(&self) -> bool {
        self.ip == VIRTUALBOX || VIRTUAL_PREFIXES.iter().any(|prefix| self.name.starts_with(prefix))
    }
}

/// The sort key of an address: its drawbacks, the most serious first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    /// The address is not the one by which the user is known to have reached this machine.
    is_unproven: bool,
    is_virtual: bool,
    /// The address is private, and the user came from the internet through some other address.
    is_behind_nat: bool,
    is_ipv6: bool,
    is_private: bool,
}

/// Returns this machine's addresses, the likeliest to reach it first.
pub fn of_this_machine() -> Vec<IpAddr> {
    let mut interfaces = Vec::new();
    for found in if_addrs::get_if_addrs().unwrap_or_default() {
        if found.is_oper_up() && !found.is_link_local() {
            interfaces.push(Interface::new(&found.name, found.ip()));
        }
    }
    let ssh_connection = std::env::var("SSH_CONNECTION").unwrap_or_default();
    rank(&ssh_connection, interfaces)
}

/// Returns the addresses that a friend might use, the likeliest first.
///
/// `ssh_connection` is the variable that sshd sets if the user has logged in from elsewhere. It
/// holds the client's address and port, and then the server's.
pub fn rank(ssh_connection: &str, mut interfaces: Vec<Interface>) -> Vec<IpAddr> {
    let mut words = ssh_connection.split_whitespace();
    let client = words.next().and_then(parse_ip);
    let _client_port = words.next();
    let reached_at = words.next().and_then(parse_ip);

    // A cloud machine is reached from the internet, yet sees only a private address of its own.
    let has_nat = client.map(reach) == Some(Reach::Anywhere)
        && reached_at.map(reach) == Some(Reach::SameNetwork);

    if let Some(ip) = reached_at {
        interfaces.insert(0, Interface::new("", ip));
    }
    interfaces.retain(|interface| !interface.is_loopback());
    interfaces.sort_by_key(|interface| {
        let is_private = reach(interface.ip) == Reach::SameNetwork;
        Drawbacks {
            is_unproven: has_nat || Some(interface.ip) != reached_at,
            is_virtual: interface.is_virtual(),
            is_behind_nat: has_nat && is_private,
            is_ipv6: interface.ip.is_ipv6(),
            is_private,
        }
    });

    let mut ranked = Vec::new();
    for Interface { ip, .. } in interfaces {
        if !ranked.contains(&ip) {
            ranked.push(ip);
        }
    }
    ranked
}

/// An IPv4 address that is written as IPv6, such as `::ffff:10.0.0.5`, is read as IPv4.
fn parse_ip(text: &str) -> Option<IpAddr> {
    let ip: IpAddr = text.parse().ok()?;
    Some(ip.to_canonical())
}

/// Returns from where an address can be reached, going by its range.
pub fn reach(ip: IpAddr) -> Reach {
    if ip.is_loopback() {
        return Reach::ThisMachine;
    }
    let is_private = match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local() || is_carrier_grade(ip),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    if is_private { Reach::SameNetwork } else { Reach::Anywhere }
}

/// The range 100.64.0.0/10 is for carrier-grade NAT, and some VPNs use it too.
fn is_carrier_grade(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [100, 64..128, ..])
}

/// Returns the address under which a client counts against the limits. For IPv6 that is the
/// client's /64 network, as anyone who has one such address has all of them.
pub fn origin_of(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V4(ip) => IpAddr::V4(ip),
        IpAddr::V6(ip) => IpAddr::V6(Ipv6Addr::from_bits(ip.to_bits() & IPV6_NETWORK_MASK)),
    }
}
