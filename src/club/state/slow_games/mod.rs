//! How a slow game begins, moves on and ends.
//!
//! The database is the home of these games. [`cache`] gives one an ordinary table when it is
//! needed, so that the same code referees, records and rates every game.

mod cache;
mod deadlines;
mod lists;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tictactoe::Rules;

use super::ClubState;
use crate::club::{
    ClubTime, Denial, Holder, MOST_SLOW_GAMES, MemberId, SavedSlowGames, SlowGame, SlowGameId,
    SlowGameReader, SlowStatus, TableId,
};
use crate::play::{
    BySeat, Occasion, Opening, PlayAs, Player, Presence, Seat, Series, TIME_FOR_A_SLOW_MOVE,
};
use lists::GameList;

/// What a club holds in memory about its slow games, besides the tables of those that are loaded.
pub struct SlowGames {
    reader: Option<Box<dyn SlowGameReader>>,
    now: ClubTime,
    last_sweep: Option<Instant>,
    /// No game that is only in the database is due before this, so no sweep need look until then.
    earliest_stored_deadline: Option<ClubTime>,
    /// The list of each member who is connected.
    lists: HashMap<MemberId, GameList>,
}

impl SlowGames {
    pub fn new(saved: SavedSlowGames) -> Self {
        Self {
            reader: saved.reader,
            now: saved.club_time,
            last_sweep: None,
            earliest_stored_deadline: Some(ClubTime::default()),
            lists: HashMap::new(),
        }
    }

    /// Returns the status of a game in which a turn has just begun.
    fn new_turn(&self) -> SlowStatus {
        let due = ClubTime(self.now.0 + TIME_FOR_A_SLOW_MOVE);
        SlowStatus { due: Some(due), is_kept_for: [true; 2] }
    }
}

impl ClubState {
    /// Begins a slow game at which nobody is sitting. The member in the first seat is X.
    pub fn begin_slow_game(
        &mut self,
        members: BySeat<MemberId>,
        rules: Rules,
        opening: Opening,
    ) -> Result<SlowGameId, Denial> {
        self.check_room_for_slow_game(members)?;
        let series = Series::new(rules, [Player::OWNER, Player::JOINER], PlayAs::Alternate);
        let id = TableId(self.next_id());
        self.add_slow_table(SlowGame {
            id,
            series: Arc::new(series.with_opening(opening)),
            code: None,
            members: members.map(Some),
            status: self.slow_games.new_turn(),
        })?;
        self.save_slow_game(id);
        self.counter.require_sync();
        self.update_room_for_rematches(members.map(Some));
        Ok(id)
    }

    /// Keeps a table's free seat for `holder`. If that brings two members together with no clock,
    /// their game becomes slow, whether or not the table's owner is sitting there.
    pub fn give_second_seat(&mut self, id: TableId, holder: Holder) -> Result<(), Denial> {
        let entry = self.tables.get(&id).ok_or(Denial::NoSuchTable)?;
        if entry.holder(Seat::Second).is_some() || entry.slow.is_some() {
            return Err(Denial::SeatTaken);
        }
        let members = [entry.members()[Seat::First], holder.member];
        if let Some(members) = slow_pair(members, &entry.last_reported) {
            self.check_room_for_slow_game(members)?;
        }

        if let Some(entry) = self.tables.get_mut(&id) {
            entry.set_holder(Seat::Second, holder);
        }
        self.save_table(id);
        self.make_slow_if_between_members(id);
        self.counter.require_sync();
        Ok(())
    }

    /// Turns an ordinary table into a slow game, if two members hold it and it has no clock.
    pub fn make_slow_if_between_members(&mut self, id: TableId) {
        let Some(entry) = self.tables.get_mut(&id) else {
            return;
        };
        let members = entry.members();
        if slow_pair(members, &entry.last_reported).is_none() {
            return;
        }
        let mut status = self.slow_games.new_turn();
        status.due = status.due.filter(|_| !entry.last_reported.record.is_over());
        entry.slow = Some(status);
        entry.table.make_slow();
        Arc::make_mut(&mut entry.last_reported).make_slow();

        self.unsaved().tables.insert(id, None);
        self.save_slow_game(id);
        self.update_room_for_rematches(members);
    }

    /// Fails, and names the member, if either has as many games going as they may.
    pub fn check_room_for_slow_game(&self, members: BySeat<MemberId>) -> Result<(), Denial> {
        for id in members {
            let member = self.members.member(id).ok_or(Denial::NotAMember)?;
            let going = self.slow_games_of(id)?.iter().filter(|game| game.is_going()).count();
            if going >= MOST_SLOW_GAMES {
                return Err(Denial::TooManySlowGames(member.name.clone()));
            }
        }
        Ok(())
    }

    /// Tells these members' finished tables whether both players have room for another game.
    pub fn update_room_for_rematches(&self, members: BySeat<Option<MemberId>>) {
        for entry in self.tables.values() {
            if entry.slow.is_some_and(|status| status.due.is_none())
                && let [Some(first), Some(second)] = entry.members()
                && (members.contains(&Some(first)) || members.contains(&Some(second)))
                && entry.table.has_viewers()
            {
                let has_room = self.check_room_for_slow_game([first, second]).is_ok();
                entry.table.edit_slow_terms(|terms| terms.has_room_for_another = has_room);
            }
        }
    }

    /// Follows a change that a slow game's table has reported. `before` is what it last reported.
    pub(super) fn handle_slow_report(&mut self, id: SlowGameId, before: &Series) {
        let Some(entry) = self.tables.get_mut(&id) else {
            return;
        };
        let series = entry.last_reported.clone();
        let members = entry.members();
        for seat in Seat::BOTH {
            if !series.is_at_the_table(seat) {
                entry.set_occupant(seat, None);
            }
        }
        if let Some(status) = &mut entry.slow
            && series.revision != before.revision
            && !members.contains(&None)
        {
            *status = self.slow_games.new_turn();
            status.due = status.due.filter(|_| !series.record.is_over());
        }
        self.save_slow_game(id);

        let is_new_turn = series.record.seat_to_move() != before.record.seat_to_move();
        let is_new_offer = series.draw_offer.is_some() && series.draw_offer != before.draw_offer;
        if is_new_turn || is_new_offer {
            self.tell_absent_players(id);
        }
        if series.record.is_over() != before.record.is_over() {
            self.update_room_for_rematches(members);
        }
    }

    /// Takes a game that has ended off the list of a member who has seen how it did.
    pub fn dismiss_slow_game(&mut self, id: SlowGameId, member: MemberId) -> Result<(), Denial> {
        let game = self.load_slow_game(id)?;
        if let Some(seat) = game.seat_kept_for(member).filter(|_| !game.is_going())
            && let Some(status) = self.tables.get_mut(&id).and_then(|entry| entry.slow.as_mut())
        {
            status.is_kept_for[seat] = false;
            self.save_slow_game(id);
        }
        Ok(())
    }

    /// Calls off the games of a member who has been removed. The database does the same for those
    /// that are not loaded.
    pub(super) fn call_off_slow_games(&mut self, member: MemberId) {
        self.remove_from_lists(member);
        let mut changed = Vec::new();
        for (&id, entry) in &mut self.tables {
            for seat in Seat::BOTH {
                if entry.members()[seat] == Some(member)
                    && let Some(status) = &mut entry.slow
                {
                    status.vacate(seat);
                    entry.announce(seat, Presence::Left);
                    entry.remove_holder(seat);
                    changed.push(id);
                }
            }
        }
        for id in changed {
            self.save_slow_game(id);
        }
    }

    /// Queues a loaded game to be stored, and brings its players' lists up to date.
    pub(super) fn save_slow_game(&mut self, id: SlowGameId) {
        let Some(game) = self.loaded_slow_game(id) else {
            return;
        };
        self.update_lists(&game);
        let now = self.slow_games.now;
        let unsaved = self.unsaved();
        unsaved.slow_games.insert(id, game);
        unsaved.club_time = Some(now);
    }
}

/// Returns the two members, if an ordinary table's series is to become slow with them in its seats.
fn slow_pair(members: BySeat<Option<MemberId>>, series: &Series) -> Option<BySeat<MemberId>> {
    let has_no_hurry = series.occasion == Occasion::Friendly && series.time_control().is_none();
    has_no_hurry.then_some([members[Seat::First]?, members[Seat::Second]?])
}
