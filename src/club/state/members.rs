//! Adds and changes members, and keeps everyone's name apart from the others'.

use super::ClubState;
use crate::club::{LoginMethod, Member, MemberId};
use crate::play::Name;

impl ClubState {
    /// Changes a member, and queues them to be stored and synced.
    pub fn edit_member(&mut self, id: MemberId, edit: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.edit(id, edit).cloned() {
            self.unsaved().members.insert(id, member);
            self.counter.require_sync();
        }
    }

    /// Makes a new member, unless the club has as many as it may. They keep the number of their
    /// name if no other member has it.
    pub fn add_member(&mut self, mut name: Name, login_method: LoginMethod) -> Option<Member> {
        if self.members.count() >= self.limits.members {
            return None;
        }
        if self.members.namesakes(&name).iter().any(|other| other.name.number == name.number) {
            name = self.free_name(name);
        }
        let member = Member::new(self.members.next_id(), name, login_method);
        self.members.add(member.clone());
        self.unsaved().members.insert(member.id, member.clone());
        self.counter.require_sync();
        Some(member)
    }

    /// Returns the name with a number, if a member, a visitor or a seat's holder has it already.
    pub fn free_name(&self, name: Name) -> Name {
        let members = self.members.namesakes(&name).into_iter().map(|member| &member.name);
        let visitors = self.visitors.values().map(|visitor| &visitor.name);
        let holders = self.held_seats().into_iter().map(|held| &held.holder.name);
        name.numbered_among(members.chain(visitors).chain(holders))
    }
}
