//! Runs a club's [`Arena`]: it takes entries, opens a table for each pair, and scores the games.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant, SystemTime};

use super::ClubState;
use super::visitor_entry::{Notification, PairingState, VisitorId};
use crate::club::arena::ranked;
use crate::club::{
    Arena, ClubNews, Denial, MemberId, Placing, TableId, TournamentInfo, TournamentStage,
    TournamentTerms, TournamentView,
};
use crate::play::{
    BySeat, Cause, Name, Occasion, PlayAs, Player, Presence, Seat, Series, TableChange,
    TournamentNumber,
};

/// The clocks wait for both first moves, so those have a limit of their own. So has each step of
/// a Swap2 opening.
pub const TIME_FOR_FIRST_MOVE: Duration = Duration::from_secs(30);

/// An unplayed tournament waits this long for entrants who have all lost their links.
const WAIT_FOR_ENTRANTS: Duration = Duration::from_secs(60);

impl ClubState {
    pub fn start_tournament(&mut self, terms: TournamentTerms) -> Result<(), Denial> {
        if self.stage().is_some_and(|stage| !stage.has_ended()) {
            return Err(Denial::TournamentIsRunning);
        }
        for visitor in self.visitors.values_mut() {
            visitor.pairing = PairingState::Out;
        }
        if self.is_tournament_unplayed() {
            self.call_off_tournament();
        }

        self.last_tournament.0 += 1;
        self.arena = Some(Arena::new(TournamentInfo {
            number: self.last_tournament,
            began: Some(SystemTime::now().into()),
            terms,
            time_left: terms.length,
            is_cancelled: false,
        }));
        self.save_tournament();
        Ok(())
    }

    /// Ends a tournament at the operator's order. Its games under way are played out, and count.
    pub fn cancel_tournament(&mut self, number: TournamentNumber) {
        let Some(arena) = self.arena.as_mut().filter(|arena| arena.info.number == number) else {
            return;
        };
        arena.info.time_left = Duration::ZERO;
        arena.info.is_cancelled = true;
        self.save_tournament();
        self.lobby_changed();
    }

    fn save_tournament(&mut self) {
        if let Some(info) = self.arena.as_ref().map(|arena| arena.info) {
            self.unsaved().tournaments.insert(info.number, info);
        }
    }

    /// Whether any tournament has ended with a game played. Only the latest can be unplayed.
    pub fn has_past_tournaments(&self) -> bool {
        let is_latest_past =
            self.stage().is_none_or(TournamentStage::has_ended) && !self.is_tournament_unplayed();
        self.last_tournament.0 > u32::from(!is_latest_past)
    }

    /// Enters a member in the tournament. Their games will come to this visit.
    pub fn join_tournament(&mut self, id: VisitorId, member: MemberId) -> Result<(), Denial> {
        let Some(arena) = self.arena.as_mut().filter(|arena| arena.is_open()) else {
            return Err(Denial::TournamentIsOver);
        };
        arena.entrants.entry(member).or_default().is_in = true;
        if let Some(visitor) = self.visitors.get_mut(&id) {
            visitor.pairing = PairingState::Joined;
        }
        self.close_tables_awaiting(id);
        self.save_entrant(member);
        Ok(())
    }

    /// Stops pairing a member. A tournament that everyone leaves unplayed is called off, so that it
    /// does not stand in the way of another.
    pub fn leave_tournament(&mut self, member: MemberId) {
        let Some(arena) = &mut self.arena else {
            return;
        };
        let Some(entrant) = arena.entrants.get_mut(&member) else {
            return;
        };
        entrant.is_in = false;

        let is_anyone_in = arena.entrants.values().any(|entrant| entrant.is_in);
        if self.is_tournament_unplayed() && !is_anyone_in {
            self.call_off_tournament();
        } else {
            self.save_entrant(member);
        }
    }

    /// Calls off an unplayed tournament if the only entrant who is here has quit the program.
    pub fn call_off_tournament_if_last(&mut self, member: MemberId) {
        if self.is_tournament_unplayed() && self.entrants_here() == [member] {
            self.call_off_tournament();
        }
    }

    /// Calls off an unplayed tournament once all its entrants have been away for a while.
    fn call_off_tournament_if_deserted(&mut self, now: Instant) {
        let is_deserted = self.is_tournament_unplayed() && self.entrants_here().is_empty();
        let Some(arena) = self.arena.as_mut().filter(|arena| arena.is_open()) else {
            return;
        };
        if !is_deserted {
            arena.deserted_since = None;
        } else if now >= *arena.deserted_since.get_or_insert(now) + WAIT_FOR_ENTRANTS {
            self.call_off_tournament();
        }
    }

    /// Deletes the latest tournament, which is unplayed. The next one gets its number.
    fn call_off_tournament(&mut self) {
        let number = self.last_tournament;
        self.arena = None;
        self.unsaved().drop_tournament(number);
        self.last_tournament.0 -= 1;
        self.lobby_changed();
    }

    /// Whether there is a tournament in which no game has been played or is being played.
    fn is_tournament_unplayed(&self) -> bool {
        let Some(arena) = &self.arena else {
            return false;
        };
        !arena.has_results && self.tournament_games().is_empty()
    }

    fn entrants_here(&self) -> Vec<MemberId> {
        let members = self.visitors.values().filter_map(|visitor| visitor.member);
        members.filter(|&member| self.is_in_tournament(member)).collect()
    }

    pub fn is_in_tournament(&self, member: MemberId) -> bool {
        self.arena.as_ref().is_some_and(|arena| arena.is_open() && arena.entrant(member).is_in)
    }

    fn save_entrant(&mut self, member: MemberId) {
        if let Some(&entrant) = self.arena.as_ref().and_then(|arena| arena.entrants.get(&member)) {
            let number = self.last_tournament;
            self.unsaved().entrants.insert((number, member), entrant);
        }
        self.lobby_changed();
    }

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

    /// Advances the tournament's time, calls off games whose first moves have timed out, and pairs
    /// the entrants who are free.
    pub fn sweep_tournament(&mut self, now: Instant) {
        let mut unbegun = Vec::new();
        for (&id, entry) in &mut self.tables {
            if let Some(seat) = entry.check_first_moves(now, TIME_FOR_FIRST_MOVE) {
                unbegun.push((id, seat));
            }
        }
        for (id, seat) in unbegun {
            self.forfeit(id, seat, Cause::Abandoned, now);
        }

        self.call_off_tournament_if_deserted(now);

        let stage = self.stage();
        if stage.is_some_and(TournamentStage::has_ended) {
            self.dismiss_entrants();
        }
        let Some(arena) = self.arena.as_mut().filter(|arena| arena.is_open()) else {
            return;
        };
        arena.run_until(now);
        self.save_tournament();
        if self.stage() != stage {
            self.lobby_changed();
        }
        self.pair_free_entrants(now);
    }

    /// Tells those who still wait for a game that none will come.
    fn dismiss_entrants(&mut self) {
        for visitor in self.visitors.values_mut() {
            if visitor.pairing != PairingState::Out {
                visitor.pairing = PairingState::Out;
                visitor.notify(Notification::News(ClubNews::TournamentOver));
            }
        }
    }

    fn pair_free_entrants(&mut self, now: Instant) {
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
    fn tournament_games(&self) -> BTreeMap<MemberId, (TableId, Name)> {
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

    fn stage(&self) -> Option<TournamentStage> {
        let arena = self.arena.as_ref()?;
        let stage = if arena.is_open() {
            let seconds_left = arena.info.time_left.as_secs().max(1);
            TournamentStage::Open { minutes_left: seconds_left.div_ceil(60) }
        } else if !self.tournament_games().is_empty() {
            TournamentStage::LastGames
        } else if arena.info.is_cancelled {
            TournamentStage::Cancelled
        } else {
            TournamentStage::Over
        };
        Some(stage)
    }

    pub fn tournament_view(&self) -> Option<TournamentView> {
        let arena = self.arena.as_ref()?;
        let mut games = self.tournament_games();
        let mut entrants: Vec<_> = arena.entrants.clone().into_iter().collect();
        entrants.retain(|&(member, _)| !self.members.is_banned(member));
        let mut placings = Vec::new();
        for (rank, member, entrant) in ranked(entrants) {
            placings.push(Placing {
                rank,
                member,
                name: self.members.member(member)?.name.clone(),
                rating: self.members.rating(member, arena.info.terms.rules),
                entrant,
                game: games.remove(&member),
            });
        }
        Some(TournamentView { terms: arena.info.terms, stage: self.stage()?, placings })
    }
}
