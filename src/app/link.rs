//! A game with a friend.

use super::{App, Effect, Invitation, Item, Mode, Stage};
use crate::play::{GameRecord, Person, Player, Presence, Series};

impl App {
    pub fn is_alone(&self) -> bool {
        self.series.record().is_private_to(self.person)
    }

    pub fn friend(&self) -> Presence {
        self.series.opponents_presence(self.person)
    }

    /// The invitation, for as long as the friend still has to use it.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref().filter(|_| self.friend() != Presence::Here)
    }

    pub fn series_to_host(&self) -> Series {
        Series::new(self.settings.rules, [Player::LOCAL, Player::GUEST], self.settings.play_as)
    }

    pub(super) fn begin_hosting(&mut self, invitation: Invitation) {
        self.invitation = Some(invitation);
        self.series = self.series_to_host().into();
        self.show_new_game();
    }

    /// Goes to the menu or, if that would end a friend's game too, asks first.
    pub(super) fn leave(&mut self) {
        match self.friend() {
            _ if self.is_alone() => {
                let record = self.series.record();
                // An untouched game is worth keeping, but not in place of one that has begun.
                if !self.unfinished.as_ref().is_some_and(GameRecord::is_begun)
                    && record.game.outcome().is_none()
                {
                    self.unfinished = Some(record.clone());
                }
                self.open_menu();
            }
            Presence::Awaited => self.part(),
            _ => {
                self.set_mode(Mode::Leaving { selected: Item::Stay });
                self.set_stage(Stage::Leaving { selected: Item::Stay });
            }
        }
    }

    pub(super) fn part(&mut self) {
        if self.person != Person::LOCAL {
            return self.effects.push(Effect::Quit);
        }
        self.invitation = None;
        self.series =
            Series::new(self.settings.rules, [Player::LOCAL; 2], self.settings.play_as).into();
        self.effects.push(Effect::StopHosting);
        self.open_menu();
    }
}
