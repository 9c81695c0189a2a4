//! Sends requests to the table, and applies the news that comes back.

use std::mem;

use super::Model;
use super::given_up::MARKS_TO_END_REVIEW_OFFER;
use super::location::TableLocation;
use super::win_animation::WinAnimation;
use crate::app::Effect;
use crate::play::{Bell, Cause, GameId, News, Request, Series, TableChange};

impl Model {
    /// Sends the table a request. The answer comes back as news, or as a refusal.
    pub fn request(&mut self, request: Request) {
        if matches!(request, Request::Place(_) | Request::Choose(_) | Request::Redo) {
            self.table.location.begin_saving();
        }
        if !request.is_programs_move() {
            self.table.waiting_since = self.now;
        }
        self.effects.push(Effect::Request { revision: self.table.series.revision, request });
    }

    /// Ends the game as a loss for the bot to move, and keeps the message for the next screen.
    pub fn forfeit_for_bot(&mut self, cause: Cause, message: String) {
        self.table.unread_forfeit = Some(message);
        self.request(Request::ForfeitForBot(cause));
    }

    /// Applies news from the table, and saves or records the game if it has changed.
    pub fn apply_news(&mut self, news: News) {
        let finished = news.game_to_count(self.table.person());
        let before = mem::replace(&mut self.table.series, news.series);
        self.ring_bell_for_news(&before);
        if self.table.series.game() != before.game() {
            self.table.climb = None;
            self.venue.set_rating_change(None);
            self.table.win_animation = WinAnimation::of(self.table.series.game(), self.now);
        }
        if self.table.series.game().moves().len() >= MARKS_TO_END_REVIEW_OFFER {
            self.table.given_up = None;
        }
        if let Some(record) = finished {
            self.add_to_record(record);
        }
        match news.change {
            TableChange::NewGame => {
                self.table.game_id = GameId::random();
                self.table.location.begin_saving();
            }
            TableChange::Attendance(attendance) => {
                if let TableLocation::Hosting { last_attendance, .. } = &mut self.table.location {
                    *last_attendance = Some(attendance);
                }
            }
            TableChange::BoardUnchanged | TableChange::Moved | TableChange::Finished => {}
        }
        if self.table.location.saves_moves() && self.table.series.record != before.record {
            self.save_game(&before.record);
        }
    }

    /// Rings the bell, unless the player has silenced it.
    pub fn ring_bell(&mut self) {
        self.table.waiting_since = self.now;
        if self.settings.bell == Bell::On {
            self.effects.push(Effect::RingBell);
        }
    }

    /// Rings if an opponent has sat down since `before`, or the player's turn has come after a long
    /// wait.
    pub fn ring_bell_for_news(&mut self, before: &Series) {
        let waited = self.now.saturating_duration_since(self.table.waiting_since);
        if Bell::is_due(before, &self.table.series, self.table.person(), waited) {
            self.ring_bell();
        }
    }
}
