//! Begins and ends visits, and notifies the visitors.

use std::time::SystemTime;

use super::ClubState;
use super::visitor_entry::{Notification, PairingState, VisitorEntry, VisitorId};
use crate::club::{ClubNews, MemberId};

impl ClubState {
    pub fn add_visitor(&mut self, entry: VisitorEntry) -> VisitorId {
        let id = VisitorId(self.next_id());
        self.note_presence(entry.member);
        self.visitors.insert(id, entry);
        self.lobby_changed();
        id
    }

    /// Queues a notification for a visitor, if they are still connected.
    pub fn notify(&mut self, id: VisitorId, notification: Notification) {
        if let Some(visitor) = self.visitors.get_mut(&id) {
            visitor.notify(notification);
        }
    }

    /// Ends a member's visit, if they are connected, and tells them why.
    pub fn end_visit_of(&mut self, member: MemberId, reason: ClubNews) {
        self.end_visits(|visitor| visitor.member == Some(member), &reason);
    }

    /// Until its session has closed, a visit that has been ended is a guest's, so it can do nothing
    /// more in a member's name.
    pub(super) fn end_visits(
        &mut self,
        should_end: impl Fn(&VisitorEntry) -> bool,
        reason: &ClubNews,
    ) {
        let mut members = Vec::new();
        for visitor in self.visitors.values_mut().filter(|visitor| should_end(visitor)) {
            members.push(visitor.member.take());
            visitor.pairing = PairingState::Out;
            visitor.notifications.clear();
            visitor.notify(Notification::News(reason.clone()));
        }
        for member in members {
            self.note_presence(member);
        }
    }

    /// Stores that a member is here now. This is done only as a visit begins and as it ends.
    pub fn note_presence(&mut self, member: Option<MemberId>) {
        if let Some(member) = member {
            self.unsaved().last_here.insert(member, SystemTime::now().into());
        }
    }
}
