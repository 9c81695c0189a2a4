//! A member's way to their slow games, and away from them.
//!
//! A game that has ended stays in a player's list until they choose to leave a screen that shows
//! the ending. A link that drops may have shown them nothing.

use crate::club::state::ClubState;
use crate::club::state::visitor_entry::Notification;
use crate::club::{ClubNews, Denial, JoinedTable, SlowGameId, Visitor, Welcome, YourGame};

impl Visitor {
    pub(super) fn open_slow_game(
        &mut self,
        state: &mut ClubState,
        id: SlowGameId,
    ) -> Result<JoinedTable, Denial> {
        let member = self.member(state)?;
        let seat = state.load_slow_game(id)?.seat_kept_for(member).ok_or(Denial::NoSuchTable)?;
        self.sit(state, id, seat)
    }

    /// Gets up from a slow game, if this visitor is at one. That resigns nothing.
    pub(super) fn leave_slow_game(&self, state: &mut ClubState) -> Result<(), Denial> {
        let Some((id, seat)) = self.current_seat(state) else {
            return Ok(());
        };
        let Some(entry) = state.tables.get_mut(&id).filter(|entry| entry.slow.is_some()) else {
            return Ok(());
        };
        entry.set_occupant(seat, None);
        state.lobby_changed();
        state.dismiss_slow_game(id, self.member(state)?)
    }

    /// Takes the games that have ended off the list, if this visitor has been looking at it.
    pub(super) fn close_your_games(&mut self, state: &mut ClubState) -> Result<(), Denial> {
        if !std::mem::take(&mut self.is_reading_your_games) {
            return Ok(());
        }
        let member = self.member(state)?;
        for game in state.your_games(member).iter().filter(|game| !game.is_going()) {
            state.dismiss_slow_game(game.id, member)?;
        }
        Ok(())
    }

    /// Returns a member's list of games, if it has changed.
    pub(super) fn changed_games(&self, state: &mut ClubState) -> Option<ClubNews> {
        state.take_changed_games(self.member(state).ok()?).map(ClubNews::YourGames)
    }

    /// Reads the list of a member who has just been recognised, and tells them of the games that
    /// have ended while they were away.
    pub(super) fn follow_slow_games(&self, state: &mut ClubState) -> Result<(), Denial> {
        let Ok(member) = self.member(state) else {
            return Ok(());
        };
        state.follow_slow_games(member, self.id)?;
        let games = state.your_games(member);
        let ended: Vec<YourGame> = games.iter().filter(|game| !game.is_going()).cloned().collect();
        if !ended.is_empty() {
            state.notify(self.id, Notification::News(ClubNews::EndedMeanwhile(ended)));
        }
        Ok(())
    }

    /// Takes a member to the one game in which it is their turn, or to the list if there are
    /// several. Anyone else begins at the menu.
    pub(super) fn welcome_by_turns(&mut self, state: &mut ClubState) -> Result<Welcome, Denial> {
        let Ok(member) = self.member(state) else {
            return Ok(Welcome::Menu);
        };
        state.follow_slow_games(member, self.id)?;
        let games = state.your_games(member);
        let to_move: Vec<_> = games.iter().filter(|game| game.is_your_turn()).collect();
        match to_move[..] {
            [] => Ok(Welcome::Menu),
            [game] => self.open_slow_game(state, game.id).map(Welcome::At),
            _ => Ok(Welcome::YourGames(games)),
        }
    }
}
