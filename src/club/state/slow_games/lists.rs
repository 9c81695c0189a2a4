//! The lists of the members who are connected. Each is read once for a visit, and then follows the
//! changes to its games.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::club::state::ClubState;
use crate::club::state::visitor_entry::{Notification, VisitorId};
use crate::club::{
    ClubNews, ClubTime, Denial, MemberId, SlowGame, SlowGameId, SlowStage, YourGame,
};
use crate::play::{Person, Seat};

pub struct GameList {
    visitor: VisitorId,
    pub games: BTreeMap<SlowGameId, SlowGame>,
    /// Whether the visitor has yet to be given the list as it is now.
    is_changed: bool,
    /// The moment from which the visitor's copy counts the time left.
    given_at: ClubTime,
}

impl ClubState {
    /// Begins to keep a member's list for this visitor, unless that has begun already.
    pub fn follow_slow_games(
        &mut self,
        member: MemberId,
        visitor: VisitorId,
    ) -> Result<(), Denial> {
        if self.slow_games.lists.get(&member).is_some_and(|list| list.visitor == visitor) {
            return Ok(());
        }
        let games = self.slow_games_of(member)?;
        let list = GameList {
            visitor,
            is_changed: !games.is_empty(),
            games: games.into_iter().map(|game| (game.id, game)).collect(),
            given_at: self.slow_games.now,
        };
        self.slow_games.lists.insert(member, list);
        Ok(())
    }

    /// Drops a member's list, unless a later visit of theirs has taken it over.
    pub fn stop_following_slow_games(&mut self, member: MemberId, visitor: VisitorId) {
        if self.slow_games.lists.get(&member).is_some_and(|list| list.visitor == visitor) {
            self.slow_games.lists.remove(&member);
        }
    }

    /// Returns the rows of a connected member's list, those in which it is their turn first.
    pub fn your_games(&self, member: MemberId) -> Arc<[YourGame]> {
        let lists = self.slow_games.lists.get(&member).into_iter();
        let games = lists.flat_map(|list| list.games.values());
        let mut rows: Vec<_> = games.filter_map(|game| self.row_for(member, game)).collect();
        rows.sort_by_key(|row| row.stage);
        rows.into()
    }

    /// Returns a member's list, if it has changed since this last returned it.
    pub fn take_changed_games(&mut self, member: MemberId) -> Option<Arc<[YourGame]>> {
        let list = self.slow_games.lists.get_mut(&member).filter(|list| list.is_changed)?;
        list.is_changed = false;
        list.given_at = self.slow_games.now;
        Some(self.your_games(member))
    }

    fn row_for(&self, member: MemberId, game: &SlowGame) -> Option<YourGame> {
        let seat = game.seat_kept_for(member)?;
        let record = &game.series.record;
        let stage = match game.status.due.map(|due| self.slow_games.now.rounded_time_until(due)) {
            Some(time_left) if record.seat_to_move() == Some(seat) => {
                SlowStage::YourTurn { time_left }
            }
            Some(time_left) => SlowStage::TheirTurn { time_left },
            None if record.is_over() => SlowStage::Ended,
            None => SlowStage::CalledOff,
        };
        let opponent = game.members[seat.other()].and_then(|id| self.members.member(id));
        Some(YourGame {
            id: game.id,
            opponent: opponent.map(|opponent| opponent.name.clone()),
            person: if seat == Seat::First { Person::Owner } else { Person::Joiner },
            series: game.series.clone(),
            stage,
        })
    }

    /// Puts a game's latest state in the lists of its players.
    pub(super) fn update_lists(&mut self, game: &SlowGame) {
        for member in game.members.into_iter().flatten() {
            let Some(list) = self.slow_games.lists.get_mut(&member) else {
                continue;
            };
            match game.seat_kept_for(member) {
                Some(_) => list.games.insert(game.id, game.clone()),
                None => list.games.remove(&game.id),
            };
            self.mark_list_changed(member);
        }
    }

    /// Has each list given again in which a time left would now read differently.
    pub(super) fn update_times_in_lists(&mut self) {
        let now = self.slow_games.now;
        let mut outdated = Vec::new();
        for (&member, list) in &self.slow_games.lists {
            let mut deadlines = list.games.values().filter_map(|game| game.status.due);
            let has_changed =
                |due| now.rounded_time_until(due) != list.given_at.rounded_time_until(due);
            if deadlines.any(has_changed) {
                outdated.push(member);
            }
        }
        for member in outdated {
            self.mark_list_changed(member);
        }
    }

    /// Has each list given again that has a game of this member's, whose name has changed.
    pub fn resend_lists_that_name(&mut self, renamed: MemberId) {
        let mut outdated = Vec::new();
        for (&member, list) in &self.slow_games.lists {
            if list.games.values().any(|game| game.members.contains(&Some(renamed))) {
                outdated.push(member);
            }
        }
        for member in outdated {
            self.mark_list_changed(member);
        }
    }

    /// Takes a removed member out of their opponents' lists, and tells those whose game was going.
    pub(super) fn remove_from_lists(&mut self, removed: MemberId) {
        self.slow_games.lists.remove(&removed);
        let mut changed = Vec::new();
        for (&member, list) in &mut self.slow_games.lists {
            for game in list.games.values_mut() {
                for seat in Seat::BOTH {
                    if game.members[seat] == Some(removed) {
                        changed.push((member, game.id, game.is_going()));
                        game.vacate(seat);
                    }
                }
            }
        }
        for (member, id, was_going) in changed {
            self.mark_list_changed(member);
            if was_going {
                self.tell_of_slow_game(member, id);
            }
        }
    }

    /// Tells the players who are connected, but not at a loaded game's table, how it stands.
    pub(super) fn tell_absent_players(&mut self, id: SlowGameId) {
        let Some(game) = self.loaded_slow_game(id) else {
            return;
        };
        for seat in Seat::BOTH {
            if let Some(member) = game.members[seat]
                && !game.series.is_at_the_table(seat)
            {
                self.tell_of_slow_game(member, id);
            }
        }
    }

    fn tell_of_slow_game(&mut self, member: MemberId, id: SlowGameId) {
        if let Some(list) = self.slow_games.lists.get(&member)
            && let Some(row) = list.games.get(&id).and_then(|game| self.row_for(member, game))
        {
            self.notify(list.visitor, Notification::News(ClubNews::SlowGame(row)));
        }
    }

    fn mark_list_changed(&mut self, member: MemberId) {
        if let Some(list) = self.slow_games.lists.get_mut(&member) {
            list.is_changed = true;
            if let Some(visitor) = self.visitors.get(&list.visitor) {
                visitor.waker.wake_by_ref();
            }
        }
    }
}
