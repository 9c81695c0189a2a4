//! Counts the connected visitors by their address, and refuses those beyond the cap.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use derive_more::Display;
use parking_lot::Mutex;

use crate::server::limits::Cap;

/// How many visitors are connected from each address. Its clones share the same counts.
#[derive(Clone, Default)]
pub struct ConnectionCounts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// Why there is no room, in words for the visitor.
#[derive(Debug, Display)]
pub enum NoRoom {
    #[display("This server is full. Try again later.")]
    InAll,
    #[display("This server is full for your address: too many from it are in. Try again later.")]
    ForAddress,
}

impl ConnectionCounts {
    /// Counts one more visitor from `origin`, if the cap allows it.
    pub fn try_add(&self, origin: IpAddr, cap: Cap) -> Result<CountGuard, NoRoom> {
        let mut counts = self.0.lock();
        let in_all: usize = counts.values().sum();
        if in_all >= cap.in_all {
            return Err(NoRoom::InAll);
        }
        if counts.get(&origin).is_some_and(|&count| count >= cap.per_address) {
            return Err(NoRoom::ForAddress);
        }
        *counts.entry(origin).or_default() += 1;
        Ok(CountGuard { connection_counts: self.clone(), origin })
    }
}

/// One visitor, who is counted until this is dropped.
pub struct CountGuard {
    connection_counts: ConnectionCounts,
    origin: IpAddr,
}

impl Drop for CountGuard {
    fn drop(&mut self) {
        let mut counts = self.connection_counts.0.lock();
        if let Some(count) = counts.get_mut(&self.origin) {
            *count -= 1;
            if *count == 0 {
                counts.remove(&self.origin);
            }
        }
    }
}
