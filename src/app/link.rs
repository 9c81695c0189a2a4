//! A game with a friend. The host's series is the real one, and the guest's a copy.

use super::{App, Effect, FriendEvent, Invitation, Item, Mode, Stage};
use crate::play::{GameRecord, Person, Player, Series};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    Local,
    Host { invitation: Invitation, friend: Presence },
    Guest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    Gone,
}

impl Link {
    pub fn is_local(&self) -> bool {
        *self == Self::Local
    }

    /// The invitation, for as long as the friend still has to use it.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        match self {
            Self::Host { invitation, friend } if *friend != Presence::Here => Some(invitation),
            _ => None,
        }
    }
}

impl App {
    pub fn open_invitation(&self) -> Option<&Invitation> {
        self.link.open_invitation()
    }

    pub(super) fn begin_hosting(&mut self, invitation: Invitation) {
        self.link = Link::Host { invitation, friend: Presence::Awaited };
        self.series =
            Series::new(self.settings.rules, [Player::LOCAL, Player::GUEST], self.settings.play_as);
        self.pass_on();
        self.show_new_game();
    }

    pub(super) fn hear_friend(&mut self, event: FriendEvent) {
        let Link::Host { friend, .. } = &mut self.link else { return };
        match event {
            FriendEvent::Joined => *friend = Presence::Here,
            FriendEvent::Left => {
                *friend = Presence::Gone;
                self.series.withdraw_proposal();
            }
            FriendEvent::Request(revision, request) => {
                if revision == self.series.revision()
                    && let Ok(progress) = self.series.request(Person::GUEST, request)
                {
                    return self.follow(progress);
                }
            }
        }
        // Also after a refusal, which the guest's copy has not foreseen.
        self.pass_on();
    }

    pub(super) fn adopt(&mut self, series: Series) {
        let before = std::mem::replace(&mut self.series, series);
        let game = self.series.game();
        if before.game().outcome().is_some() && game.moves().is_empty() {
            self.show_new_game();
        } else if before.game() != game {
            self.show_position();
        }
    }

    /// Goes to the menu or, if that would end a friend's game too, asks first.
    pub(super) fn leave(&mut self) {
        match self.link {
            Link::Local => {
                let record = self.series.record();
                // An untouched game is worth keeping, but not in place of one that has begun.
                if !self.unfinished.as_ref().is_some_and(GameRecord::is_begun)
                    && record.game.outcome().is_none()
                {
                    self.unfinished = Some(record.clone());
                }
                self.open_menu();
            }
            Link::Host { friend: Presence::Awaited, .. } => self.part(),
            Link::Host { .. } | Link::Guest => {
                self.set_mode(Mode::Leaving { selected: Item::Stay });
                self.set_stage(Stage::Leaving { selected: Item::Stay });
            }
        }
    }

    pub(super) fn part(&mut self) {
        if self.link == Link::Guest {
            return self.effects.push(Effect::Quit);
        }
        self.link = Link::Local;
        self.effects.push(Effect::StopHosting);
        self.open_menu();
    }
}
