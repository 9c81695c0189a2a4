//! Reads the value of `--cpu` and `--autoplay`.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};
use tictactoe::Rung;

use crate::bots::Bot;
use crate::play::{Difficulty, Player};

/// Whom a flag puts in a seat.
#[derive(Debug, Clone)]
pub enum PlayerFlag {
    Cpu(Difficulty),
    Bot(Bot),
}

impl PlayerFlag {
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Cpu(difficulty) => Some(*difficulty),
            Self::Bot(_) => None,
        }
    }

    pub fn bot(&self) -> Option<&Bot> {
        match self {
            Self::Cpu(_) => None,
            Self::Bot(bot) => Some(bot),
        }
    }

    /// Returns the player as a table knows them, which is without any command.
    pub fn player(&self, own_rung: Rung) -> Player {
        match self {
            Self::Cpu(difficulty) => Player::Cpu(difficulty.cpu(own_rung)),
            Self::Bot(_) => Player::Bot,
        }
    }
}

impl FromStr for PlayerFlag {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if Bot::is_meant_by(text) {
            return Ok(Self::Bot(text.parse()?));
        }
        match text.parse() {
            Ok(difficulty) => Ok(Self::Cpu(difficulty)),
            Err(cause) if text.to_ascii_lowercase().contains("ladder") => Err(cause.into()),
            Err(cause) => {
                Err(format!("{cause}, and a bot is gomocup:COMMAND or codingame:COMMAND"))
            }
        }
    }
}

/// A plain function could parse a player, but could not tell `--help` and the shell's completions
/// what the usual values are.
#[derive(Clone)]
pub struct PlayerParser;

impl TypedValueParser for PlayerParser {
    type Value = PlayerFlag;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PlayerFlag, Error> {
        let parse = |text: &str| text.parse::<PlayerFlag>();
        parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ["random", "easy", "medium", "hard", "ladder"];
        Some(Box::new(names.into_iter().map(PossibleValue::new)))
    }
}
