//! Which addresses to give a friend. No packet is sent to find out.

use std::net::{IpAddr, Ipv4Addr};

use crate::app::Reach;

/// How the names of interfaces begin that lead to containers and virtual machines, in lower case.
const INWARD: [&str; 16] = [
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
/// VirtualBox's own network, whose adapter Windows calls only `Ethernet 2` or the like.
const VIRTUALBOX: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 168, 56, 1));

/// This machine's addresses, the likeliest first.
pub fn of_this_machine() -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|interface| interface.is_oper_up() && !interface.is_link_local());
    let interfaces = usable.map(|interface| (interface.name.clone(), interface.ip())).collect();
    rank(std::env::var("SSH_CONNECTION").ok().as_deref(), interfaces)
}

pub fn rank(ssh_connection: Option<&str>, interfaces: Vec<(String, IpAddr)>) -> Vec<IpAddr> {
    // The variable holds the client's address and port, and then the server's.
    let [client, reached_at] = [0, 2].map(|index| {
        let ip: IpAddr = ssh_connection?.split_whitespace().nth(index)?.parse().ok()?;
        Some(ip.to_canonical())
    });
    // Reached from the internet at a private address: a cloud machine, whose public one is hidden.
    let is_translated = client.map(reach) == Some(Reach::Anywhere)
        && reached_at.map(reach) == Some(Reach::SameNetwork);

    let named = interfaces.into_iter().map(|(name, ip)| (name.to_lowercase(), ip));
    let mut all = Vec::from_iter(reached_at.map(|ip| (String::new(), ip)).into_iter().chain(named));
    // WSL2 gives the loopback interface an address that looks like any other.
    all.retain(|(name, ip)| {
        !ip.is_loopback()
            && !["lo", "lo0"].contains(&name.as_str())
            && !name.starts_with("loopback")
    });
    all.sort_by_key(|(name, ip)| {
        let is_inward = *ip == VIRTUALBOX || INWARD.iter().any(|start| name.starts_with(start));
        let is_proven = Some(*ip) == reached_at && !is_translated;
        let is_private = reach(*ip) == Reach::SameNetwork;
        (!is_proven, is_inward, is_translated && is_private, ip.is_ipv6(), is_private)
    });
    let mut ranked = Vec::new();
    for (_, ip) in all {
        ranked.extend((!ranked.contains(&ip)).then_some(ip));
    }
    ranked
}

pub fn reach(ip: IpAddr) -> Reach {
    let is_private = match ip {
        // 100.64.0.0/10 is for carriers, and some VPNs use it.
        IpAddr::V4(ip) => {
            ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    match is_private {
        _ if ip.is_loopback() => Reach::ThisMachine,
        true => Reach::SameNetwork,
        false => Reach::Anywhere,
    }
}
