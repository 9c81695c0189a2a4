//! The bell, which calls back a player who may have looked away.

use crate::app::{Effect, Model};
use crate::play::{Bell, Presence, Series, Setting};

impl Model {
    /// Rings the bell, unless the player has silenced it.
    pub fn ring_bell(&mut self) {
        self.waiting_since = self.now;
        if self.settings.bell == Bell::On {
            self.effects.push(Effect::RingBell);
        }
    }

    /// Rings if an opponent has sat down since `before`, or the player's turn has come at last.
    pub fn ring_bell_for_news(&mut self, before: &Series) {
        if self.is_watching() {
            return;
        }
        let was_away = before.opponents_presence(self.person()) != Presence::Here;
        let has_sat_down = was_away && self.friend() == Presence::Here;
        let has_turn_come = self.is_my_turn() && !before.is_turn_of(self.person());
        let has_waited_long = self.now >= self.waiting_since + Bell::LONG_WAIT;
        if has_sat_down || (has_turn_come && has_waited_long) {
            self.ring_bell();
        }
    }

    pub fn switch_bell(&mut self) {
        let bell = match self.settings.bell {
            Bell::On => Bell::Off,
            Bell::Off => Bell::On,
        };
        self.change(Setting::Bell(bell));
    }
}
