//! Who gets a connection when there are too few.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::watch;
use tokio::task::AbortHandle;

use super::handler::Login;
use super::limits::Cap;

/// The connections that are not in yet, oldest first.
#[derive(Default)]
pub struct Slots(Vec<Slot>);

pub struct Slot {
    pub task: AbortHandle,
    pub origin: IpAddr,
    pub login: watch::Receiver<Login>,
}

impl Slots {
    /// At a cap, the oldest stranger makes room, so that idle ones cannot keep anybody out.
    pub fn add(&mut self, new: Slot, cap: Cap) {
        self.0.retain(|slot| *slot.login.borrow() != Login::Done && !slot.task.is_finished());
        let is_neighbour = |slot: &Slot| slot.origin == new.origin;
        let oldest =
            match self.0.iter().filter(|slot| is_neighbour(slot)).count() >= cap.per_address {
                true => self.0.iter().position(is_neighbour),
                false => (self.0.len() >= cap.in_all).then_some(0),
            };
        oldest.inspect(|&oldest| self.0.remove(oldest).task.abort());
        self.0.push(new);
    }
}

/// How many visitors are in, from each address.
#[derive(Clone, Default)]
pub struct Census(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// Counts one visitor until it is dropped.
pub struct Pass(Census, IpAddr);

impl Census {
    /// The error is fit to show.
    pub fn admit(&self, origin: IpAddr, cap: Cap) -> Result<Pass, &'static str> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.values().sum::<usize>() >= cap.in_all {
            return Err("This server is full. Try again later.");
        } else if counts.get(&origin).is_some_and(|&count| count >= cap.per_address) {
            return Err(
                "This server is full for your address: too many from it are in. Try again later.",
            );
        }
        *counts.entry(origin).or_default() += 1;
        Ok(Pass(self.clone(), origin))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(others @ 1..) = counts.remove(&self.1).map(|count| count - 1) {
            counts.insert(self.1, others);
        }
    }
}

/// What counts as one address. Anyone with an IPv6 address has a whole /64.
pub fn origin(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ipv4 => ipv4,
    }
}
