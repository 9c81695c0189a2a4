//! Where to listen, and which address to give a friend. The addresses here are only sorted, and
//! nothing is sent to them.

use std::net::{IpAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use super::fixture::LOOPBACK;
use crate::app::Reach;
use crate::server::connections::address::{self, Interface};
use crate::server::connections::listener;

/// The value of `SSH_CONNECTION` for a user who sits at the machine itself.
const NOT_OVER_SSH: &str = "";

fn ip(text: &str) -> IpAddr {
    text.parse().unwrap()
}

/// Ranks interfaces that are given as their names and addresses.
fn ranked(ssh_connection: &str, interfaces: &[(&str, &str)]) -> Vec<String> {
    let interfaces = interfaces.iter().map(|(name, text)| Interface::new(name, ip(text))).collect();
    address::rank(ssh_connection, interfaces).iter().map(IpAddr::to_string).collect()
}

#[test]
fn a_busy_port_is_passed_over_or_else_named() {
    let busy = TcpListener::bind((LOOPBACK, 0)).unwrap();
    let busy_address = busy.local_addr().unwrap();

    let next = listener::bind_first_free(LOOPBACK, busy_address.port()..=u16::MAX).unwrap();
    assert!(next.local_addr().unwrap().port() > busy_address.port());

    let message = listener::bind(busy_address).unwrap_err();
    assert!(message.starts_with(&format!("cannot listen on {busy_address}: ")), "{message}");
}

#[test]
fn an_ipv6_socket_is_set_to_take_ipv4_too() {
    // The socket begins as it would on Windows, and is never bound.
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None).unwrap();
    socket.set_only_v6(true).unwrap();

    listener::set_options(&socket, "[::]:0".parse().unwrap()).unwrap();
    assert!(!socket.only_v6().unwrap());
}

#[test]
fn loopback_is_never_offered_whatever_its_address() {
    assert!(ranked(NOT_OVER_SSH, &[("lo", "127.0.0.1")]).is_empty());

    let on_wsl = [("lo", "127.0.0.1"), ("lo", "10.255.255.254"), ("eth0", "172.20.1.2")];
    assert_eq!(ranked(NOT_OVER_SSH, &on_wsl), ["172.20.1.2"]);
}

#[test]
fn ipv4_comes_before_ipv6_and_public_before_private() {
    let interfaces = [("eth0", "2001:db8::7"), ("eth0", "10.0.0.5"), ("eth1", "203.0.113.9")];
    assert_eq!(ranked(NOT_OVER_SSH, &interfaces), ["203.0.113.9", "10.0.0.5", "2001:db8::7"]);
}

#[test]
fn adapters_for_containers_and_virtual_machines_come_last() {
    for (name, address) in [
        ("docker0", "172.17.0.1"),
        ("podman0", "10.88.0.1"),
        ("cni-podman0", "10.88.0.2"),
        ("lxdbr0", "10.1.0.1"),
        ("vboxnet0", "192.168.57.1"),
        ("vEthernet (WSL)", "172.28.0.1"),
        ("Ethernet 2", "192.168.56.1"),
    ] {
        let interfaces = [(name, address), ("eth0", "2001:db8::7"), ("Wi-Fi", "10.0.0.5")];
        assert_eq!(ranked(NOT_OVER_SSH, &interfaces), ["10.0.0.5", "2001:db8::7", address]);
    }
}

#[test]
fn the_address_by_which_the_user_came_in_comes_first_and_only_once() {
    let from_the_internet = "198.51.100.1 50000 203.0.113.9 22";
    assert_eq!(ranked(from_the_internet, &[("eth0", "192.0.2.7")]), ["203.0.113.9", "192.0.2.7"]);

    let written_as_ipv6 = "::ffff:10.0.0.2 50000 ::ffff:10.0.0.5 22";
    let interfaces = [("eth0", "192.0.2.7"), ("eth1", "10.0.0.5")];
    assert_eq!(ranked(written_as_ipv6, &interfaces), ["10.0.0.5", "192.0.2.7"]);
}

#[test]
fn a_cloud_machine_prefers_any_public_address_to_its_private_one() {
    let through_nat = "198.51.100.1 50000 10.0.0.5 22";
    let interfaces = [("eth0", "10.0.0.5"), ("eth0", "2001:db8::7")];
    assert_eq!(ranked(through_nat, &interfaces), ["2001:db8::7", "10.0.0.5"]);
}

#[test]
fn an_ssh_connection_over_loopback_or_of_garbage_is_ignored() {
    for ssh_connection in ["127.0.0.1 50000 127.0.0.1 22", "a b \x1b[2J c"] {
        assert_eq!(ranked(ssh_connection, &[("eth0", "10.0.0.5")]), ["10.0.0.5"]);
    }
}

#[test]
fn the_range_of_an_address_tells_from_where_it_can_be_reached() {
    for text in ["127.0.0.1", "::1"] {
        assert_eq!(address::reach(ip(text)), Reach::ThisMachine, "{text}");
    }
    for text in ["10.0.0.5", "172.31.0.1", "192.168.1.2", "100.100.1.1", "fd00::1"] {
        assert_eq!(address::reach(ip(text)), Reach::SameNetwork, "{text}");
    }
    for text in ["172.32.0.1", "100.128.0.1", "2001:db8::7"] {
        assert_eq!(address::reach(ip(text)), Reach::Anywhere, "{text}");
    }
}

#[test]
fn ipv6_clients_count_by_their_network_and_ipv4_clients_one_by_one() {
    let origin = |text| address::origin_of(ip(text));
    assert_eq!(origin("2001:db8:0:1::1"), origin("2001:db8:0:1:ffff::2"));
    assert_ne!(origin("2001:db8:0:1::1"), origin("2001:db8:0:2::1"));
    assert_eq!(origin("::ffff:192.0.2.1"), origin("192.0.2.1"));
    assert_ne!(origin("::ffff:192.0.2.1"), origin("::ffff:192.0.2.2"));
}
