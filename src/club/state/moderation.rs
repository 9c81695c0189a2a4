//! Bans, renames and removes members, and removes guests, as the operator has ordered.

use std::sync::Arc;
use std::time::Instant;

use super::ClubState;
use super::visitor_entry::VisitorEntry;
use crate::club::{ClubNews, Code, Holder, Identity, MemberId, Refusal, TableId};
use crate::play::{Cause, Name, Seat};

impl ClubState {
    /// Refuses a visitor who has come with a banned member's key or code.
    pub fn check_for_ban(&self, identity: &Identity) -> Result<(), Refusal> {
        let by_code = Code::parse(&identity.user).and_then(|code| self.members.with_code(code));
        let has_banned_code = by_code.is_some_and(|member| member.is_banned);
        let has_banned_key =
            identity.key.as_ref().is_some_and(|key| self.members.is_banned_key(key));
        if has_banned_code || has_banned_key { Err(Refusal::Banned) } else { Ok(()) }
    }

    /// Bans a member. Every visit that was made with one of their keys ends, and they lose their
    /// live games as if they had left. Their slow games go on until a move is late.
    pub fn ban(&mut self, id: MemberId, now: Instant) {
        self.edit_member(id, |member| member.is_banned = true);
        let Some(member) = self.members.member(id).cloned() else {
            return;
        };
        let is_their_key =
            |key: &Option<String>| key.as_ref().is_some_and(|key| member.has_key(key));

        let is_theirs = |holder: &Holder| holder.member == Some(id) || is_their_key(&holder.key);
        for (table, seat) in self.seats_held_by(is_theirs) {
            self.forfeit(table, seat, Cause::Abandoned, now);
        }
        if self.is_in_tournament(id) {
            self.leave_tournament(id);
        }
        let is_theirs =
            |visitor: &VisitorEntry| visitor.member == Some(id) || is_their_key(&visitor.key);
        self.end_visits(is_theirs, &ClubNews::Banned);
        self.delete_challenges_of(id);
        self.lobby_changed();
    }

    pub fn unban(&mut self, id: MemberId) {
        self.edit_member(id, |member| member.is_banned = false);
        self.lobby_changed();
    }

    pub fn rename(&mut self, id: MemberId, mut name: Name) {
        // Someone may have become a member by this name since the operator's command checked it.
        let namesakes = self.members.namesakes(&name);
        if namesakes.iter().any(|other| other.id != id && other.name.number == name.number) {
            name = self.free_name(name);
        }
        self.edit_member(id, |member| member.rename(name.clone()));

        self.rename_holders(|holder| holder.member == Some(id), &name);
        self.renumber_guests_who_look_like(&name);
        self.resend_lists_that_name(id);
        self.refresh_names_in_agendas();
        for game in &mut self.recent_games {
            Arc::make_mut(game).rename(id, &name);
        }
        for visitor in self.visitors.values_mut().filter(|visitor| visitor.member == Some(id)) {
            visitor.rename(name.clone());
        }
        self.lobby_changed();
    }

    /// Gives another number to any guest, here or holding a seat, who could be taken for the member
    /// who now has this name.
    fn renumber_guests_who_look_like(&mut self, taken: &Name) {
        let visitors = self.visitors.values().map(|visitor| (visitor.member, &visitor.name));
        let holders =
            self.held_seats().into_iter().map(|held| (held.holder.member, &held.holder.name));
        let mut old_names = Vec::new();
        for (member, name) in visitors.chain(holders) {
            if member.is_none() && name.looks_like(taken) && name.number == taken.number {
                old_names.push(name.clone());
            }
        }

        for old in old_names {
            let new = self.free_name(old.clone());
            self.rename_holders(|holder| holder.member.is_none() && holder.name == old, &new);
            for guest in self.visitors.values_mut().filter(|visitor| visitor.is_guest_called(&old))
            {
                guest.rename(new.clone());
            }
        }
    }

    /// Forgets a member whom the operator has removed. Their tables close, and their visits end.
    pub fn forget(&mut self, member: MemberId) {
        self.call_off_slow_games(member);
        for (id, seat) in self.seats_held_by(|holder| holder.member == Some(member)) {
            self.close(id, seat);
        }
        self.end_visit_of(member, ClubNews::Removed);
        for game in &mut self.recent_games {
            Arc::make_mut(game).forget(member);
        }
        if let Some(arena) = &mut self.arena {
            arena.forget(member);
        }
        self.delete_challenges_of(member);
        self.members.remove(member);
        self.refresh_names_in_agendas();
        self.unsaved.forget(member);
        self.lobby_changed();
    }

    /// Takes a guest's name off every game, and ends their visit. Their seat is kept for them, as
    /// for any player who has gone.
    pub fn remove_guest(&mut self, name: &Name) {
        let is_theirs = |holder: &Holder| holder.member.is_none() && holder.name.is_same_as(name);
        self.rename_holders(is_theirs, &Name::nameless());
        self.refresh_names_in_agendas();
        for game in &mut self.recent_games {
            Arc::make_mut(game).forget_guest(name);
        }
        for game in &mut self.unsaved.games {
            game.forget_guest(name);
        }

        self.end_visits(|visitor| visitor.is_guest_called(name), &ClubNews::Removed);
        for visitor in self.visitors.values_mut().filter(|visitor| visitor.is_guest_called(name)) {
            visitor.name = Name::nameless();
        }
        self.lobby_changed();
    }

    fn rename_holders(&mut self, is_wanted: impl Fn(&Holder) -> bool, name: &Name) {
        let mut changed = Vec::new();
        for (&id, entry) in &mut self.tables {
            for seat in Seat::BOTH {
                if entry.holder(seat).is_some_and(&is_wanted) {
                    entry.rename_holder(seat, name.clone());
                    changed.push(id);
                }
            }
        }
        for id in changed {
            self.save_table(id);
        }
        // A game that has ended meanwhile has the old name, and the caller has to find it too.
        self.read_reports();
    }

    /// Returns seats at the ordinary tables, and none in a slow game.
    pub fn seats_held_by(&self, is_wanted: impl Fn(&Holder) -> bool) -> Vec<(TableId, Seat)> {
        let seats = self.held_seats().into_iter().filter(|held| is_wanted(held.holder));
        seats.map(|held| (held.table, held.seat)).collect()
    }
}
