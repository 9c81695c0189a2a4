//! Withholds the news of a new code or key until the club has been synced to the disk.

use super::ClubState;
use super::visitor_entry::{Notification, VisitorId};
use crate::club::ClubNews;

/// The progress of storing a club's changes.
#[derive(Default)]
pub struct StorageState {
    /// How many of the changes have been synced to the disk.
    pub synced_count: u64,
    pub is_failing: bool,
    withheld_news: Vec<WithheldNews>,
}

/// The news of a way to log in, which a member is told only once it is sure to work.
struct WithheldNews {
    visitor: VisitorId,
    news: ClubNews,
    /// The count of changes at which the news came about.
    change_count: u64,
}

impl ClubState {
    /// Tells a visitor the news as soon as all the changes so far have been synced.
    pub fn send_once_synced(&mut self, visitor: VisitorId, news: ClubNews) {
        let change_count = self.counter.count();
        self.storage.withheld_news.push(WithheldNews { visitor, news, change_count });
        self.send_synced_news();
    }

    pub fn send_synced_news(&mut self) {
        let synced_count = self.storage.synced_count;
        let is_synced = |withheld: &mut WithheldNews| withheld.change_count <= synced_count;
        let synced: Vec<_> = self.storage.withheld_news.extract_if(.., is_synced).collect();
        for WithheldNews { visitor, news, .. } in synced {
            self.notify(visitor, Notification::News(news));
        }
    }
}
