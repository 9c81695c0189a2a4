//! The state that all connections share.

use std::sync::Arc;

use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::auth::admission::Admission;
use super::connections::counts::ConnectionCounts;
use super::limits::Limits;
use super::scheduling::work_queue::WorkQueue;
use super::storage::progress::{Durability, StorageProgress};
use crate::app::Venue;
use crate::club::{Club, MemberId, Visitor};
use crate::coach::ThinkOptions;
use crate::play::Settings;
use crate::store::{Archive, Store};
use crate::tui::Pool;

/// A callback for one line of the log. A logger must not block, as it runs on the server's thread.
pub type Logger = Box<dyn Fn(String) + Send + Sync>;

pub struct Server {
    pub admission: Admission,
    pub club: Club,
    pub limits: Limits,
    pub pool: Pool,
    pub options: ThinkOptions,
    /// The settings that a visitor's menu begins with.
    pub settings: Settings,
    /// Whether the games between people will survive a restart.
    pub saves_tables: bool,
    /// The members' finished games. A host's server has none.
    pub archive: Option<Arc<dyn Archive>>,
    /// How far the club's changes have been stored. A host's server stores none.
    pub storage: Option<StorageProgress>,
    pub logger: Option<Logger>,
    pub started: Instant,
    pub connection_counts: ConnectionCounts,
    pub work_queue: WorkQueue,
    pub is_closed: watch::Sender<bool>,
}

impl Server {
    /// Returns a server with the default settings, which keeps no log and saves no tables.
    pub fn new(
        admission: Admission,
        club: Club,
        limits: Limits,
        pool: Pool,
        options: ThinkOptions,
    ) -> Self {
        Self {
            admission,
            club,
            limits,
            pool,
            options,
            settings: Settings::default(),
            saves_tables: false,
            archive: None,
            storage: None,
            logger: None,
            started: Instant::now(),
            connection_counts: ConnectionCounts::default(),
            work_queue: WorkQueue::default(),
            is_closed: watch::Sender::new(false),
        }
    }

    pub fn venue_for(&self, visitor: &Visitor) -> Venue {
        match self.admission {
            Admission::Invitation(_) => Venue::HostsTable,
            Admission::Open | Admission::Keys(_) => Venue::club_as(visitor.profile.clone()),
        }
    }

    /// Returns where a visitor's settings and games are kept.
    pub fn store_for(&self, member: Option<MemberId>) -> Store {
        match &self.archive {
            Some(archive) => {
                Store::at_club(self.club.clone(), archive.clone(), member, self.settings)
            }
            None => Store::off(),
        }
    }

    /// Waits until every change to the club so far has been stored.
    pub async fn all_stored(&self, durability: Durability) {
        if let Some(storage) = &self.storage {
            // If the disk hangs, play goes on all the same.
            let _ = timeout(self.limits.storage_timeout, storage.wait(durability)).await;
        }
    }

    /// Whether the tables, as they stand, would be there after a restart.
    pub fn has_saved_tables(&self) -> bool {
        self.saves_tables && !self.storage.as_ref().is_some_and(StorageProgress::is_failing)
    }

    pub fn log(&self, line: String) {
        if let Some(logger) = &self.logger {
            logger(line);
        }
    }

    /// Waits until the server is told to close.
    pub async fn closed(&self) {
        // The wait fails only if the sender is dropped, and `self` holds the sender.
        let _ = self.is_closed.subscribe().wait_for(|&is_closed| is_closed).await;
    }
}
