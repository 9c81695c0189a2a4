//! What the menu and the flags choose.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use tictactoe::{Level, Rules};

/// Which mark you, or Player 1, hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
pub enum PlayAs {
    #[default]
    X,
    O,
    Alternate,
}

impl fmt::Display for PlayAs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "x",
            Self::O => "o",
            Self::Alternate => "alternate",
        })
    }
}

impl FromStr for PlayAs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        ValueEnum::from_str(text, true)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Settings {
    pub level: Level,
    pub play_as: PlayAs,
    pub rules: Rules,
}

/// One changed setting. Changes are stored one by one, so that a flag is never stored with them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Level(Level),
    PlayAs(PlayAs),
    Rules(Rules),
}

impl Settings {
    pub fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Self {
        for change in changes {
            match change {
                Setting::Level(level) => self.level = level,
                Setting::PlayAs(play_as) => self.play_as = play_as,
                Setting::Rules(rules) => self.rules = rules,
            }
        }
        self
    }
}
