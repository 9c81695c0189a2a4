//! What a club does when a game at one of its tables moves on or ends: it stores the table, keeps
//! the game, and rates the players.

use std::mem;
use std::sync::Arc;
use std::time::SystemTime;

use super::ClubState;
use super::visitor_entry::Notification;
use crate::club::{
    ClubNews, FinishedGame, GameNumber, GameSeat, MemberId, RECENT_GAMES, Rating, RatingChange,
    TableId,
};
use crate::play::{GameRecord, News, Occasion, Seat, TableChange};

impl ClubState {
    /// Drains the channel of the tables' reports. This is done whenever the club is locked.
    pub fn read_reports(&mut self) {
        while let Ok((id, news)) = self.reports.try_recv() {
            self.handle_report(id, news);
        }
    }

    fn handle_report(&mut self, id: TableId, News { series, change }: News) {
        let Some(entry) = self.tables.get_mut(&id) else {
            return;
        };
        let before = mem::replace(&mut entry.last_reported, series.clone());
        match entry.slow {
            Some(_) => self.handle_slow_report(id, &before),
            None => self.save_table(id),
        }
        if change == TableChange::Finished {
            self.save_game(id, &series.record);
        }
        if series.occasion == Occasion::Tournament && series.record.is_over() {
            self.end_tournament_game(id, change);
        }
    }

    fn save_game(&mut self, id: TableId, record: &GameRecord) {
        let number = self.next_game_number();
        let entry = &self.tables[&id];
        let is_in_tournament = entry.last_reported.occasion == Occasion::Tournament;
        let tournament = is_in_tournament.then_some(self.last_tournament);
        let game = FinishedGame {
            number,
            record: GameRecord {
                time: Some(SystemTime::now().into()),
                tournament,
                ..record.clone()
            },
            members: entry.members(),
            table: Some(entry.privacy()),
        };
        if entry.code.is_none() {
            self.recent_games.push_front(Arc::new(game.clone()));
            self.recent_games.truncate(RECENT_GAMES);
        }
        for seat in Seat::BOTH {
            let occupant =
                entry.occupant(seat).and_then(|occupant| self.visitors.get_mut(&occupant));
            if let Some(guest) = occupant.filter(|occupant| occupant.member.is_none()) {
                guest.seats_as_guest.push(GameSeat { game: number, seat });
            }
        }
        self.unsaved().games.push(game);
        self.rate(id, record);
        self.lobby_changed();
    }

    pub fn next_game_number(&mut self) -> GameNumber {
        self.last_game.0 += 1;
        self.last_game
    }

    /// Reassigns a guest's finished game to the member that the guest has become. The game then
    /// holds no copy of their name, so removing the member removes the name.
    pub fn claim_seat(&mut self, claimed: GameSeat, member: MemberId) {
        if let Some(game) = self.recent_games.iter_mut().find(|game| game.number == claimed.game) {
            Arc::make_mut(game).members[claimed.seat] = Some(member);
        }
        self.unsaved().claimed_seats.push((claimed, member));
    }

    /// Rates a game between two members, unless a move was taken back in it or they share a key.
    fn rate(&mut self, id: TableId, record: &GameRecord) {
        let [Some(first), Some(second)] = self.tables[&id].members() else {
            return;
        };
        let members = [first, second];
        if record.assisted || self.members.share_a_key(members) {
            return;
        }
        let rules = record.game.rules();
        let before = members.map(|member| self.members.rating(member, rules));
        let after = Rating::after_game(before, record.winner(), SystemTime::now().into());

        for seat in Seat::BOTH {
            let member = members[seat];
            let change = RatingChange { from: before[seat], to: after[seat] };
            self.members.set_rating(member, rules, change.to);
            self.unsaved().ratings.insert((member, rules), change.to);
            if let Some(visitor) = self.tables[&id].occupant(seat) {
                self.notify(visitor, Notification::News(ClubNews::Rated(change)));
            }
        }
    }
}
