//! Runs a club's [`Arena`]: it starts a tournament, takes entries, and ends it or calls it off.

mod games;
mod view;

use std::time::{Duration, Instant, SystemTime};

use super::ClubState;
use super::visitor_entry::{Notification, PairingState, VisitorId};
use crate::club::{
    Arena, ClubNews, Denial, MemberId, TournamentInfo, TournamentStage, TournamentTerms,
};
use crate::play::{Cause, TournamentNumber};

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
        !arena.has_results() && self.tournament_games().is_empty()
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
}
