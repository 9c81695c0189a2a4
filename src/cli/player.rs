//! Parses the players that flags and arguments name.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};

use crate::bots::PlayerSpec;
use crate::play::{Cpu, Difficulty};

const MATCH_PLAYERS: &str = "a player is random, easy, medium, hard, ladder:1 to ladder:20, \
    gomocup:COMMAND or codingame:COMMAND";

/// Parses a player of `match` or `examine`.
pub fn parse_match_player(text: &str) -> Result<PlayerSpec<Cpu>, String> {
    PlayerSpec::parse(text, |cpu| cpu.parse().map_err(|_| MATCH_PLAYERS.into()))
}

fn parse_difficulty(text: &str) -> Result<Difficulty, String> {
    match text.parse::<Difficulty>() {
        Ok(difficulty) => Ok(difficulty),
        Err(cause) if text.to_ascii_lowercase().contains("ladder") => Err(cause.into()),
        Err(cause) => Err(format!("{cause}, and a bot is gomocup:COMMAND or codingame:COMMAND")),
    }
}

/// Parses the value of `--cpu` and `--autoplay`.
///
/// A plain function could parse a player, but could not tell `--help` and the shell's completions
/// what the usual values are.
#[derive(Clone)]
pub struct PlayerParser;

impl TypedValueParser for PlayerParser {
    type Value = PlayerSpec<Difficulty>;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PlayerSpec<Difficulty>, Error> {
        let parse = |text: &str| PlayerSpec::parse(text, parse_difficulty);
        parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ["random", "easy", "medium", "hard", "ladder"];
        Some(Box::new(names.into_iter().map(PossibleValue::new)))
    }
}
