//! Who gets a connection when there are too few.

use std::net::{IpAddr, Ipv6Addr};

use tokio::sync::watch;
use tokio::task::{AbortHandle, Id};

use super::Limits;
use super::handler::Login;

/// The connections, oldest first.
#[derive(Default)]
pub struct Slots(Vec<Slot>);

pub struct Slot {
    pub task: AbortHandle,
    pub peer: IpAddr,
    pub login: watch::Receiver<Login>,
}

impl Slots {
    /// Says whether there is room for `peer`, having dropped the oldest connection that has not
    /// logged in if that makes it.
    pub fn make_room(&mut self, peer: IpAddr, limits: &Limits) -> bool {
        let is_neighbour = |slot: &Slot| origin(slot.peer) == origin(peer);
        let is_crowded = self.0.iter().filter(|slot| is_neighbour(slot)).count()
            >= limits.connections_per_address;
        if !is_crowded && self.0.len() < limits.connections {
            return true;
        }
        let can_go = |slot: &Slot| {
            *slot.login.borrow() != Login::Done && (!is_crowded || is_neighbour(slot))
        };
        self.0.iter().position(can_go).map(|oldest| self.0.remove(oldest).task.abort()).is_some()
    }

    pub fn add(&mut self, slot: Slot) {
        self.0.push(slot);
    }

    pub fn remove(&mut self, task: Id) {
        self.0.retain(|slot| slot.task.id() != task);
    }
}

/// What counts as one address. Anyone with an IPv6 address has a whole /64.
pub fn origin(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ipv4 => ipv4,
    }
}
