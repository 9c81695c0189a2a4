//! Sends requests to the table, and applies the news that comes back.

use std::mem;

use super::Model;
use super::given_up::MARKS_TO_END_REVIEW_OFFER;
use super::location::TableLocation;
use super::win_animation::WinAnimation;
use crate::app::Effect;
use crate::play::{Bell, Cause, GameId, News, Presence, Request, Series, TableChange};

impl Model {
    /// Sends the table a request. The answer comes back as news, or as a refusal.
    pub fn request(&mut self, request: Request) {
        if matches!(request, Request::Place(_) | Request::Choose(_) | Request::Redo) {
            self.table.location.begin_saving();
        }
        let is_for_a_program = matches!(
            request,
            Request::PlaceForCpu(..) | Request::ChooseForCpu(..) | Request::PlaceForBot(_)
        );
        if !is_for_a_program {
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
        match news.change {
            TableChange::Finished => self.add_to_record(),
            TableChange::NewGame => {
                self.table.game_id = GameId::random();
                self.table.location.begin_saving();
            }
            TableChange::Attendance(attendance) => {
                if let TableLocation::Hosting { last_attendance, .. } = &mut self.table.location {
                    *last_attendance = Some(attendance);
                }
            }
            TableChange::BoardUnchanged | TableChange::Moved => {}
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
        if self.table.is_watching() {
            return;
        }
        let was_away = before.opponents_presence(self.table.person()) != Presence::Here;
        let has_sat_down = was_away && self.table.opponents_presence() == Presence::Here;
        let has_turn_come = self.table.is_my_turn() && !before.is_turn_of(self.table.person());
        let has_waited_long = self.now >= self.table.waiting_since + Bell::LONG_WAIT;
        if has_sat_down || (has_turn_come && has_waited_long) {
            self.ring_bell();
        }
    }
}
