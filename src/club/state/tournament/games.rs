//! Pairs a tournament's entrants, opens a table for each pair, and scores the games.

use std::collections::{BTreeMap, HashMap};
use std::time::Instant;

use crate::club::state::ClubState;
use crate::club::state::visitor_entry::{Notification, PairingState};
use crate::club::{Denial, MemberId, TableId, TournamentTerms};
use crate::play::{BySeat, Name, Occasion, PlayAs, Player, Presence, Seat, Series, TableChange};

impl ClubState {
    /// Scores a game that has ended, and closes its table.
    pub fn end_tournament_game(&mut self, id: TableId, change: TableChange) {
        let entry = &self.tables[&id];
        let winner = entry.last_reported.record.winner();
        let members = entry.members();
        let occupants = Seat::BOTH.map(|seat| entry.occupant(seat));
        entry.announce(Seat::First, Presence::Left);
        self.close(id, Seat::Second);

        for occupant in occupants.into_iter().flatten() {
            if let Some(visitor) = self.visitors.get_mut(&occupant) {
                visitor.pairing = PairingState::JustPlayed;
            }
        }
        let ([Some(x), Some(o)], Some(arena)) = (members, &mut self.arena) else {
            return;
        };
        if change == TableChange::Finished {
            arena.count([x, o], winner);
            self.save_entrant(x);
            self.save_entrant(o);
        } else if let Some(winner) = winner {
            // A connected player who never moved is withdrawn. They would otherwise keep one
            // opponent after another waiting.
            let loser = winner.other();
            if occupants[loser].is_some() {
                self.leave_tournament([x, o][loser]);
            }
        }
    }

    pub(super) fn pair_free_entrants(&mut self, now: Instant) {
        let playing = self.tournament_games();
        let Some(arena) = self.arena.as_ref().filter(|arena| arena.is_open()) else {
            return;
        };
        let mut free = Vec::new();
        let mut resting = 0;
        let mut visits = HashMap::new();
        for (&id, visitor) in &mut self.visitors {
            let Some(member) = visitor.member else {
                continue;
            };
            if !arena.entrant(member).is_in || playing.contains_key(&member) {
                continue;
            }
            match visitor.pairing.free_from(now) {
                Some(time) if time <= now => free.push((time, member)),
                Some(_) => resting += 1,
                None => continue,
            }
            visits.insert(member, id);
        }

        // Whoever has waited longest chooses first, so that nobody is left over twice in a row.
        free.sort();
        let free: Vec<MemberId> = free.into_iter().map(|(_, member)| member).collect();
        let terms = arena.info.terms;
        for pair in arena.pair(&free, playing.len() + resting) {
            // A pair that gets no table is tried again at the next sweep.
            let Ok(table) = self.open_tournament_table(terms, pair) else {
                return;
            };
            for (seat, member) in Seat::BOTH.into_iter().zip(pair) {
                self.notify(visits[&member], Notification::Paired(table, seat));
            }
        }
    }

    fn open_tournament_table(
        &mut self,
        terms: TournamentTerms,
        pair: BySeat<MemberId>,
    ) -> Result<TableId, Denial> {
        let mut series = Series::new(terms.rules, [Player::OWNER, Player::JOINER], PlayAs::X)
            .with_clock(Some(terms.clock))
            .with_opening(terms.opening);
        series.occasion = Occasion::Tournament;

        self.open_table_for(pair, series)
    }

    /// Returns each member who is in a tournament game, with their table and their opponent.
    pub(super) fn tournament_games(&self) -> BTreeMap<MemberId, (TableId, Name)> {
        let mut games = BTreeMap::new();
        for (&id, entry) in &self.tables {
            if entry.last_reported.occasion != Occasion::Tournament {
                continue;
            }
            for seat in Seat::BOTH {
                if let Some(member) = entry.members()[seat]
                    && let Some(opponent) = entry.holder(seat.other())
                {
                    games.insert(member, (id, opponent.name.clone()));
                }
            }
        }
        games
    }
}
