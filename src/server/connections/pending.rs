//! Limits the number of pending connections, which are those whose game has not yet begun.
//!
//! At a cap, the oldest pending connection is evicted to make room. If the newest were refused
//! instead, a few idle connections could keep everybody out.

use std::net::IpAddr;

use tokio::sync::watch;
use tokio::task::AbortHandle;

use super::login::LoginStage;
use crate::server::limits::Cap;

pub struct PendingConnection {
    /// Aborting the task closes the connection.
    pub task: AbortHandle,
    pub origin: IpAddr,
    pub stage: watch::Receiver<LoginStage>,
}

impl PendingConnection {
    fn is_pending(&self) -> bool {
        *self.stage.borrow() != LoginStage::Done && !self.task.is_finished()
    }
}

pub struct PendingConnections {
    oldest_first: Vec<PendingConnection>,
    cap: Cap,
}

impl PendingConnections {
    pub fn new(cap: Cap) -> Self {
        Self { oldest_first: Vec::new(), cap }
    }

    /// Counts a new connection, and evicts an older one if there are too many.
    pub fn add(&mut self, newcomer: PendingConnection) {
        self.oldest_first.retain(PendingConnection::is_pending);
        if let Some(index) = self.index_to_evict(newcomer.origin) {
            let evicted = self.oldest_first.remove(index);
            evicted.task.abort();
        }
        self.oldest_first.push(newcomer);
    }

    /// Returns the index of the connection to evict before another is added from `origin`.
    fn index_to_evict(&self, origin: IpAddr) -> Option<usize> {
        let from_origin = self.oldest_first.iter().filter(|other| other.origin == origin).count();
        if from_origin >= self.cap.per_address {
            self.oldest_first.iter().position(|other| other.origin == origin)
        } else if self.oldest_first.len() >= self.cap.in_all {
            Some(0)
        } else {
            None
        }
    }
}
