//! What a club does when a game at one of its tables moves on or ends: it stores the table, keeps
//! the game, and rates the players.

use std::sync::Arc;
use std::time::SystemTime;

use super::hall::Hall;
use super::visitor::Mail;
use super::{ClubNews, FinishedGame, RECENT_GAMES, Rating, RatingChange, TableId};
use crate::play::{GameRecord, News, Occasion, Progress, Seat};

impl Hall {
    /// Takes in all that the tables have reported. This is done whenever the club is locked.
    pub fn read_reports(&mut self) {
        while let Ok((id, news)) = self.reports.try_recv() {
            self.hear(id, news);
        }
    }

    fn hear(&mut self, id: TableId, News { series, progress }: News) {
        let Some(entry) = self.tables.get_mut(&id) else {
            return;
        };
        entry.last_reported = series.clone();
        self.save_table(id);
        if progress == Progress::Finished {
            self.keep_game(id, &series.record);
        }
        if series.occasion == Occasion::Tournament && series.record.is_over() {
            self.end_tournament_game(id, progress);
        }
    }

    fn keep_game(&mut self, id: TableId, record: &GameRecord) {
        let entry = &self.tables[&id];
        let game = FinishedGame {
            record: GameRecord { time: Some(SystemTime::now().into()), ..record.clone() },
            members: entry.members(),
            table: Some(entry.privacy()),
        };
        if entry.code.is_none() {
            self.recent_games.push_front(Arc::new(game.clone()));
            self.recent_games.truncate(RECENT_GAMES);
        }
        self.unsaved().games.push(game);
        self.rate(id, record);
        self.lobby_changed();
    }

    /// Rates a game between two members, unless a move was taken back in it or they share a key.
    fn rate(&mut self, id: TableId, record: &GameRecord) {
        let [Some(first), Some(second)] = self.tables[&id].members() else {
            return;
        };
        let members = [first, second];
        if record.assisted || self.roll.share_a_key(members) {
            return;
        }
        let rules = record.game.rules();
        let before = members.map(|member| self.roll.rating(member, rules));
        let after = Rating::after_game(before, record.winner(), SystemTime::now().into());

        for seat in Seat::BOTH {
            let member = members[seat as usize];
            let change = RatingChange { from: before[seat as usize], to: after[seat as usize] };
            self.roll.set_rating(member, rules, change.to);
            self.unsaved().ratings.insert((member, rules), change.to);
            if let Some(visitor) = self.tables[&id].sitter(seat) {
                self.post(visitor, Mail::News(ClubNews::Rated(change)));
            }
        }
    }
}
