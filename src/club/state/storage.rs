//! Withholds a new member's code until the club has been synced to the disk.

use super::ClubState;
use super::visitor_entry::{Notification, VisitorId};
use crate::club::{ClubNews, Code};

/// The progress of storing a club's changes.
#[derive(Default)]
pub struct StorageState {
    /// How many of the changes have been synced to the disk.
    pub synced_count: u64,
    pub is_failing: bool,
    withheld_codes: Vec<WithheldCode>,
}

/// A new member's code, which they are told only once it is sure to work.
struct WithheldCode {
    visitor: VisitorId,
    code: Code,
    /// The count of changes at which the member was made.
    change_count: u64,
}

impl ClubState {
    /// Tells a visitor their code as soon as all the changes so far have been synced.
    pub fn send_code_once_synced(&mut self, visitor: VisitorId, code: Code) {
        let change_count = self.counter.count();
        self.storage.withheld_codes.push(WithheldCode { visitor, code, change_count });
        self.send_synced_codes();
    }

    pub fn send_synced_codes(&mut self) {
        let synced_count = self.storage.synced_count;
        let is_synced = |withheld: &mut WithheldCode| withheld.change_count <= synced_count;
        let synced: Vec<_> = self.storage.withheld_codes.extract_if(.., is_synced).collect();
        for WithheldCode { visitor, code, .. } in synced {
            self.notify(visitor, Notification::News(ClubNews::MembersCode(code)));
        }
    }
}
