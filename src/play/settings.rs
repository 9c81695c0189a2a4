//! What the menu and the flags choose.

use clap::ValueEnum;
use derive_more::{Display, FromStr};
use tictactoe::{Mark, Rules};

use super::{Bell, Difficulty, Opening, TimeControl};

/// Which mark you, or Player 1, hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr, ValueEnum)]
pub enum PlayAs {
    #[default]
    X,
    O,
    Alternate,
}

impl PlayAs {
    /// Returns the mark for the first game of a series.
    pub fn first_mark(self) -> Mark {
        match self {
            Self::X | Self::Alternate => Mark::X,
            Self::O => Mark::O,
        }
    }
}

/// The choices that a new game starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Settings {
    pub level: Difficulty,
    pub play_as: PlayAs,
    pub rules: Rules,
    /// The opening, on the boards that can have it.
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    pub bell: Bell,
}

/// One changed setting. Changes are stored one by one, so that a command-line flag is never stored
/// with them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Level(Difficulty),
    PlayAs(PlayAs),
    Rules(Rules),
    Opening(Opening),
    Clock(Option<TimeControl>),
    Bell(Bell),
}

impl Settings {
    /// Returns the settings with these changes made.
    pub fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Self {
        for change in changes {
            match change {
                Setting::Level(level) => self.level = level,
                Setting::PlayAs(play_as) => self.play_as = play_as,
                Setting::Rules(rules) => self.rules = rules,
                Setting::Opening(opening) => self.opening = opening,
                Setting::Clock(clock) => self.clock = clock,
                Setting::Bell(bell) => self.bell = bell,
            }
        }
        self
    }
}
