//! Memory is a write-back cache of the stored slow games. A game is *loaded* while it has a table,
//! and the table is then the truth about it. Otherwise the database is.

use std::io;
use std::sync::Arc;

use crate::club::state::ClubState;
use crate::club::state::table_entry::TableEntry;
use crate::club::{Code, Denial, Holder, MemberId, SlowGame, SlowGameId, SlowGameReader};
use crate::play::{Seat, Series, Table};

impl ClubState {
    pub fn loaded_slow_game(&self, id: SlowGameId) -> Option<SlowGame> {
        let entry = self.tables.get(&id)?;
        let status = entry.slow?;
        let series = entry.last_reported.clone();
        Some(SlowGame { id, series, code: entry.code, members: entry.members(), status })
    }

    /// Gives a stored game a table, unless it has one, and returns the game.
    pub fn load_slow_game(&mut self, id: SlowGameId) -> Result<SlowGame, Denial> {
        if !self.tables.contains_key(&id)
            && let Some(game) = self.read_stored(|reader| reader.game(id))?
        {
            self.add_slow_table(game)?;
            // When many games fall due together, the sweeps may not have reached this one.
            self.end_if_late(id);
        }
        self.loaded_slow_game(id).ok_or(Denial::NoSuchTable)
    }

    /// Loads the game that began at the private table with this code, if there is one.
    pub fn load_slow_game_with_code(&mut self, code: Code) -> Result<(), Denial> {
        if let Some(game) = self.read_stored(|reader| reader.game_with_code(code))? {
            self.load_slow_game(game.id)?;
        }
        Ok(())
    }

    /// Returns the games that are kept for a member, in no order. None is loaded for that.
    pub(super) fn slow_games_of(&self, member: MemberId) -> Result<Vec<SlowGame>, Denial> {
        if let Some(list) = self.slow_games.lists.get(&member) {
            return Ok(list.games.values().cloned().collect());
        }
        let mut games = self.read_stored(|reader| reader.games_of(member))?;
        games.retain(|game| !self.tables.contains_key(&game.id));
        for game in &mut games {
            self.vacate_seats_of_removed_members(game);
        }
        for (&id, entry) in &self.tables {
            if entry.members().contains(&Some(member)) {
                games.extend(self.loaded_slow_game(id));
            }
        }
        games.retain(|game| game.seat_kept_for(member).is_some());
        Ok(games)
    }

    /// Drops the tables of the games that nobody is at. Call this only when every change that the
    /// club has handed over is committed, so that the reader finds it.
    pub fn unload_slow_games(&mut self) {
        let has_reader = self.slow_games.reader.is_some();
        let mut unused = Vec::new();
        for (&id, entry) in &self.tables {
            if let Some(status) = entry.slow
                && (has_reader || !status.is_kept())
                && !entry.table.has_viewers()
            {
                unused.push((id, status.due));
            }
        }
        // A player may have moved just before leaving. Nobody can come while the club is locked.
        self.read_reports();
        unused.retain(|(id, _)| !self.unsaved.slow_games.contains_key(id));

        for (id, due) in unused {
            self.tables.remove(&id);
            let earliest = &mut self.slow_games.earliest_stored_deadline;
            *earliest = earliest.iter().copied().chain(due).min();
            self.lobby_changed();
        }
    }

    pub(super) fn add_slow_table(&mut self, mut game: SlowGame) -> Result<(), Denial> {
        self.vacate_seats_of_removed_members(&mut game);
        let mut series: Series = Arc::unwrap_or_clone(game.series);
        series.make_slow();
        if let Some(due) = game.status.due {
            series.slow_terms.time_left = self.slow_games.now.rounded_time_until(due);
        }

        let mut holders = Vec::new();
        for seat in Seat::BOTH {
            let Some(member) = game.members[seat].and_then(|id| self.members.member(id)) else {
                series.close_seat(seat);
                continue;
            };
            // No code opens a member's seat, so this one is not stored.
            let code = Code::generate().map_err(|_| Denial::NoRandomness)?;
            let name = member.name.clone();
            series.record.names[seat] = Some(name.clone());
            holders.push((seat, Holder { name, member: Some(member.id), key: None, code }));
        }

        let mut entry = TableEntry::new(Table::new(series), game.code, None);
        entry.slow = Some(game.status);
        for (seat, holder) in holders {
            entry.set_holder(seat, holder);
        }
        self.insert_table(game.id, entry);
        Ok(())
    }

    /// A club with no reader has stored nothing, and so finds nothing.
    pub(super) fn read_stored<T: Default>(
        &self,
        read: impl FnOnce(&dyn SlowGameReader) -> io::Result<T>,
    ) -> Result<T, Denial> {
        match &self.slow_games.reader {
            Some(reader) => read(reader.as_ref()).map_err(|_| Denial::CannotReadGames),
            None => Ok(T::default()),
        }
    }

    /// The reader still finds a member whose removal has yet to be committed.
    fn vacate_seats_of_removed_members(&self, game: &mut SlowGame) {
        for seat in Seat::BOTH {
            if game.members[seat].is_some_and(|id| self.members.member(id).is_none()) {
                game.vacate(seat);
            }
        }
    }
}
