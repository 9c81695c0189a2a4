//! Keeps each visitor's [`Agenda`] up to date, and the tables that wait for their players.

use std::cmp::Reverse;
use std::sync::Arc;

use super::ClubState;
use super::table_entry::TableEntry;
use super::visitor_entry::{Notification, VisitorId};
use crate::club::{
    Agenda, ChallengeStage, ChallengeStatus, ChallengeView, ClubNews, KeptTable, MemberId, TableId,
};
use crate::play::Seat;

impl ClubState {
    /// Sends a visitor their agenda, if it has changed.
    pub fn refresh_agenda(&mut self, id: VisitorId) {
        let Some(visitor) = self.visitors.get(&id) else {
            return;
        };
        let agenda = Agenda {
            table: self.kept_table(id),
            joined_game: visitor.joined_game.and_then(|(game, opponent)| {
                Some((game, self.members.member(opponent)?.name.clone()))
            }),
            challenges: visitor.member.map(|it| self.challenges_of(it)).unwrap_or_default(),
        };
        if let Some(visitor) = self.visitors.get_mut(&id)
            && *visitor.agenda != agenda
        {
            visitor.agenda = Arc::new(agenda);
            visitor.notify(Notification::News(ClubNews::Agenda(visitor.agenda.clone())));
        }
    }

    /// Sends again any agenda that names someone who has been renamed or removed.
    pub(super) fn refresh_names_in_agendas(&mut self) {
        let visitors = self.visitors.iter().filter(|(_, it)| *it.agenda != Agenda::default());
        for id in visitors.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.refresh_agenda(id);
        }
    }

    /// Returns the seats that are kept for a visitor who is elsewhere at the club.
    pub fn seats_awaiting(&self, visitor: VisitorId) -> Vec<(TableId, Seat)> {
        let mut seats = Vec::new();
        for (&id, entry) in &self.tables {
            let own_seat =
                Seat::BOTH.into_iter().find(|&seat| entry.awaited(seat) == Some(visitor));
            seats.extend(own_seat.map(|seat| (id, seat)));
        }
        seats
    }

    /// Closes the tables that are kept for a visitor who is elsewhere at the club.
    pub fn close_tables_awaiting(&mut self, visitor: VisitorId) {
        for (id, seat) in self.seats_awaiting(visitor) {
            self.close(id, seat);
        }
    }

    /// Calls an owner who is elsewhere to the table that `joiner` has joined. If it has become a
    /// slow game, nobody has to wait there for them.
    pub fn call_owner(&mut self, id: TableId, joiner: VisitorId) {
        let Some(entry) = self.tables.get_mut(&id) else {
            return;
        };
        let Some(owner) = entry.awaited(Seat::First) else {
            return;
        };
        if entry.slow.is_some()
            && let Some(owners_name) = entry.holder(Seat::First).map(|holder| holder.name.clone())
            && let Some(opponent) = entry.members()[Seat::Second]
            && let Some(visitor) = self.visitors.get_mut(&owner)
        {
            entry.set_occupant(Seat::First, None);
            visitor.joined_game = Some((id, opponent));
            self.notify(joiner, Notification::News(ClubNews::OwnerCalled(owners_name)));
        }
        self.refresh_agenda(owner);
    }

    /// Stops calling a visitor to the slow game that their table has become.
    pub fn dismiss_joined_game(&mut self, id: VisitorId) {
        if let Some(visitor) = self.visitors.get_mut(&id) {
            visitor.joined_game = None;
        }
        self.refresh_agenda(id);
    }

    /// Tells whoever was awaited at a table that it has closed.
    pub(super) fn stop_awaiting(&mut self, closed: &TableEntry) {
        for seat in Seat::BOTH {
            let Some(visitor) = closed.awaited(seat) else {
                continue;
            };
            if let Some(opponent) = closed.holder(seat.other()) {
                let news = ClubNews::MissedOpponent(opponent.name.clone());
                self.notify(visitor, Notification::News(news));
            }
            self.refresh_agenda(visitor);
        }
    }

    fn challenges_of(&self, member: MemberId) -> Vec<ChallengeView> {
        let mut theirs: Vec<_> =
            self.challenges.sent_to(member).chain(self.challenges.sent_by(member)).collect();
        theirs.sort_by_key(|(_, challenge)| Reverse(challenge.since));

        let now = self.club_time();
        let views = theirs.into_iter().filter_map(|(pair, challenge)| {
            let (other, status) = match challenge.stage {
                ChallengeStage::Open if pair.to == member => (pair.from, ChallengeStatus::Received),
                ChallengeStage::Open => (pair.to, ChallengeStatus::Sent),
                ChallengeStage::Unheard(outcome) if pair.from == member => {
                    (pair.to, ChallengeStatus::Ended(outcome))
                }
                _ => return None,
            };
            let name = self.members.member(other)?.name.clone();
            let time_left = now.rounded_time_until(challenge.due().unwrap_or(now));
            Some(ChallengeView { other, name, terms: challenge.terms, status, time_left })
        });
        views.collect()
    }

    /// Of several tables, one at which an opponent waits comes first.
    fn kept_table(&self, visitor: VisitorId) -> Option<KeptTable> {
        let tables = self.seats_awaiting(visitor).into_iter().map(|(id, seat)| {
            let opponent = self.tables[&id].holder(seat.other());
            KeptTable { id, opponent: opponent.map(|holder| holder.name.clone()) }
        });
        tables.min_by_key(|table| table.opponent.is_none())
    }
}
