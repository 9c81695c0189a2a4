//! Where to listen, and which address to give.

use super::*;
use crate::app::Reach;
use crate::text::words::joined;

#[test]
fn a_busy_port_is_passed_over_or_named() {
    let taken = TcpListener::bind((LOOPBACK, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    assert!(listener::bind(LOOPBACK, port..=u16::MAX).unwrap().local_addr().unwrap().port() > port);
    let message = listener::bind(LOOPBACK, port..=port).unwrap_err();
    assert!(message.starts_with(&format!("cannot listen on 127.0.0.1:{port}: ")), "{message}");
}

#[test]
fn an_ipv6_listener_takes_ipv4_too() {
    assert!(!listener::socket_for("[::]:0".parse().unwrap()).unwrap().only_v6().unwrap());
}

#[test]
fn addresses_that_a_friend_can_reach_come_first() {
    for (ssh_connection, interfaces, expected) in [
        (
            "",
            "lo=127.0.0.1,docker0=172.17.0.1,eth0=2001:db8::7,eth0=192.0.2.7",
            "192.0.2.7 2001:db8::7 172.17.0.1",
        ),
        ("", "lo=127.0.0.1,lo=10.255.255.254,eth0=172.20.1.2", "172.20.1.2"),
        (
            "",
            "podman0=10.88.0.1,cni-podman0=10.88.0.2,wlan0=10.0.0.5",
            "10.0.0.5 10.88.0.1 10.88.0.2",
        ),
        (
            "",
            "lxdbr0=10.1.0.1,vboxnet0=192.168.57.1,en0=10.0.0.5",
            "10.0.0.5 10.1.0.1 192.168.57.1",
        ),
        (
            "",
            "vEthernet (WSL)=172.28.0.1,Ethernet 2=192.168.56.1,Wi-Fi=10.0.0.5",
            "10.0.0.5 172.28.0.1 192.168.56.1",
        ),
        ("", "eth0=10.0.0.5,eth1=203.0.113.9", "203.0.113.9 10.0.0.5"),
        ("", "lo=127.0.0.1", ""),
        ("198.51.100.1 50000 203.0.113.9 22", "eth0=192.0.2.7", "203.0.113.9 192.0.2.7"),
        (
            "::ffff:10.0.0.2 50000 ::ffff:10.0.0.5 22",
            "a=192.0.2.7,b=10.0.0.5",
            "10.0.0.5 192.0.2.7",
        ),
        (
            "198.51.100.1 50000 10.0.0.5 22",
            "eth0=10.0.0.5,eth0=2001:db8::7",
            "2001:db8::7 10.0.0.5",
        ),
        ("127.0.0.1 50000 127.0.0.1 22", "eth0=10.0.0.5", "10.0.0.5"),
        ("a b \x1b[2J c", "eth0=10.0.0.5", "10.0.0.5"),
    ] {
        let pairs = interfaces.split(',').map(|pair| pair.split_once('=').unwrap());
        let interfaces = pairs.map(|(name, ip)| (name.into(), ip.parse().unwrap())).collect();
        assert_eq!(joined(address::rank(Some(ssh_connection), interfaces), " "), expected);
    }
    for (ips, reach) in [
        ("127.0.0.1 ::1", Reach::ThisMachine),
        ("10.0.0.5 172.31.0.1 192.168.1.2 100.100.1.1 fd00::1", Reach::SameNetwork),
        ("172.32.0.1 100.128.0.1 2001:db8::7", Reach::Anywhere),
    ] {
        assert!(ips.split(' ').all(|ip| address::reach(ip.parse().unwrap()) == reach), "{ips}");
    }
}

#[test]
fn ipv6_addresses_count_by_their_network() {
    let same =
        |a: &str, b: &str| slots::origin(a.parse().unwrap()) == slots::origin(b.parse().unwrap());
    assert!(
        same("2001:db8:0:1::1", "2001:db8:0:1:ffff::2") && same("::ffff:192.0.2.1", "192.0.2.1")
    );
    assert!(
        !same("2001:db8:0:1::1", "2001:db8:0:2::1")
            && !same("::ffff:192.0.2.1", "::ffff:192.0.2.2")
    );
}
