//! Creates the store of a visitor to a club, and switches it when a guest becomes a member.

use std::sync::Arc;

use crate::club::{Club, MemberId};
use crate::play::Settings;
use crate::store::member_store::MemberStore;
use crate::store::{Archive, Backend, Store};

impl Store {
    /// Returns the store of a visitor to a club, who begins with `settings` unless they have their
    /// own.
    pub fn at_club(
        club: Club,
        archive: Arc<dyn Archive>,
        member: Option<MemberId>,
        settings: Settings,
    ) -> Self {
        Self::with_backend(Backend::Club(MemberStore::new(club, archive, member, settings)))
    }

    /// Returns the club's stored games and tournaments, if the player is visiting one.
    pub fn archive(&self) -> Option<Arc<dyn Archive>> {
        match &self.backend {
            Backend::Club(member_store) => Some(member_store.archive.clone()),
            _ => None,
        }
    }

    /// Switches to a member's documents and games, once a visitor has said which member they are.
    pub fn switch_to(&mut self, member: MemberId) {
        if let Backend::Club(member_store) = &mut self.backend {
            member_store.member = Some(member);
        }
    }

    /// Transfers a guest's documents and games to the member that the guest has become.
    pub fn transfer_to(&mut self, member: MemberId) {
        if let Backend::Club(member_store) = &mut self.backend
            && member_store.member.is_none()
        {
            member_store.transfer_documents_to(member);
            for record in self.games_this_run.iter().rev() {
                member_store.add_game(record);
            }
        }
    }
}
