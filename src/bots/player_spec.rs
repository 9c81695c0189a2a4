//! A player that needs no keyboard, as the command line specifies it: one of our CPUs, or a bot.

use tictactoe::Rung;

use super::Bot;
use crate::play::{Cpu, Difficulty, Player};

/// A CPU or a bot. Unlike a [`Player`], which is stored and sent to others, this holds a bot's
/// command.
///
/// `C` is [`Difficulty`] for a game, where `ladder` means the player's own rung. It is [`Cpu`] for
/// a match or an examination, where there is no such rung.
#[derive(Debug, Clone)]
pub enum PlayerSpec<C> {
    Cpu(C),
    Bot(Bot),
}

impl<C> PlayerSpec<C> {
    /// Parses `PROTOCOL:COMMAND` as a bot, and passes any other text to `parse_cpu`.
    pub fn parse(text: &str, parse_cpu: fn(&str) -> Result<C, String>) -> Result<Self, String> {
        if Bot::has_protocol_prefix(text) {
            Ok(Self::Bot(text.parse()?))
        } else {
            Ok(Self::Cpu(parse_cpu(text)?))
        }
    }

    pub fn bot(&self) -> Option<&Bot> {
        match self {
            Self::Cpu(_) => None,
            Self::Bot(bot) => Some(bot),
        }
    }
}

impl PlayerSpec<Difficulty> {
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Cpu(difficulty) => Some(*difficulty),
            Self::Bot(_) => None,
        }
    }

    /// Returns the player that a table seats, for a person who is on `own_rung`.
    pub fn player(&self, own_rung: Rung) -> Player {
        match self {
            Self::Cpu(difficulty) => Player::Cpu(difficulty.cpu(own_rung)),
            Self::Bot(_) => Player::Bot,
        }
    }
}

impl PlayerSpec<Cpu> {
    /// Returns the player that a series seats.
    pub fn player(&self) -> Player {
        match self {
            Self::Cpu(cpu) => Player::Cpu(*cpu),
            Self::Bot(_) => Player::Bot,
        }
    }
}
