//! Which frames wait until the disk has been synced.

use std::sync::mpsc::{self, SyncSender};
use std::task::Waker;
use std::time::Duration;

use tokio::time::timeout;

use crate::club::{Club, ClubLimits, ClubNews, ClubRequest, SavedClub};
use crate::server::log::Log;
use crate::server::storage::progress::Durability;
use crate::server::storage::writer::ClubWriter;
use crate::store::Database;
use crate::testing::{OPEN_A_TABLE, TestVisitor};

/// A club on a disk that finishes a sync only when the test lets it.
struct SlowDisk {
    club: Club,
    writer: ClubWriter,
    finish_sync: SyncSender<()>,
}

impl SlowDisk {
    fn new() -> Self {
        let club = Club::new(ClubLimits::STANDARD, SavedClub::default(), Waker::noop().clone());
        let (finish_sync, permits) = mpsc::sync_channel(0);
        let sync = move || permits.recv().map_err(std::io::Error::other);
        let database = Database::in_memory().unwrap();
        let writer = ClubWriter::new(database, sync, club.clone(), Log::discarding()).unwrap();
        Self { club, writer, finish_sync }
    }

    /// Commits the changes, and returns whether a frame would go out with no more syncing.
    async fn lets_through(&mut self, durability: Durability) -> bool {
        self.writer.save();
        timeout(Duration::ZERO, self.writer.progress.wait(durability)).await.is_ok()
    }

    /// Checks that a frame is held back until one sync has finished.
    async fn expect_a_sync(&mut self) {
        assert!(self.lets_through(Durability::Committed).await);
        assert!(!self.lets_through(Durability::Synced).await);
        self.finish_sync.send(()).unwrap();
        self.writer.progress.wait(Durability::Synced).await;
    }
}

#[tokio::test]
async fn a_new_member_a_code_and_a_result_wait_for_a_sync_and_a_move_does_not() {
    let mut disk = SlowDisk::new();
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&disk.club, name));
    disk.expect_a_sync().await;
    al.meet(&mut bo, OPEN_A_TABLE);
    disk.expect_a_sync().await;

    al.play_with(&bo, "a1 a2 b1 b2");
    assert!(disk.lets_through(Durability::Synced).await);
    // The moves are synced all the same, though no frame asks for that.
    disk.finish_sync.send(()).unwrap();

    al.play_with(&bo, "c1");
    disk.expect_a_sync().await;
}

#[tokio::test]
async fn a_members_code_is_told_only_once_it_is_synced() {
    let mut disk = SlowDisk::new();
    let mut guest = TestVisitor::guest(&disk.club, "cy");
    guest.ask(ClubRequest::RememberMe).unwrap();
    disk.writer.save();
    guest.receive_news();
    assert_eq!(guest.visitor.profile.members_code, None);

    disk.expect_a_sync().await;

    guest.receive_news();
    assert!(guest.visitor.profile.members_code.is_some());
}

#[tokio::test]
async fn a_key_is_said_to_be_added_only_once_it_is_synced() {
    let mut disk = SlowDisk::new();
    let code = TestVisitor::member(&disk.club, "al").key_code();
    let mut laptop = TestVisitor::arriving(&disk.club, &code, Some("laptop"));
    disk.writer.save();
    assert_eq!(laptop.receive_news(), []);

    disk.expect_a_sync().await;

    assert_eq!(laptop.receive_news(), [ClubNews::KeyAdded]);
}
