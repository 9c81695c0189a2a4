//! Parses the players that flags and arguments name.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};

use crate::bots::{Bot, PlayerSpec};
use crate::formats::import::WrittenName;
use crate::play::{Cpu, Difficulty};

const MATCH_PLAYERS: &str = "a player is random, easy, medium, hard, ladder:1 to ladder:20, \
    gomocup:COMMAND or codingame:COMMAND";

/// A player of `match`, with the name that it was given, if any.
#[derive(Debug, Clone)]
pub struct NamedPlayer {
    pub name: Option<String>,
    pub spec: PlayerSpec<Cpu>,
}

/// Parses `NAME=PLAYER` or `PLAYER`. An `=` in a bot's command does not end a name.
pub fn parse_named_player(text: &str) -> Result<NamedPlayer, String> {
    let Some((name, player)) = text.split_once('=').filter(|_| !Bot::has_protocol_prefix(text))
    else {
        return Ok(NamedPlayer { name: None, spec: parse_match_player(text)? });
    };
    let spec = parse_match_player(player)?;
    // A name that a record would alter is refused, so that it is the same everywhere.
    let name = name.trim().to_owned();
    if WrittenName::new(&name).is_none_or(|written| written.to_string() != name) {
        return Err("a name has 1 to 64 visible characters, with single spaces".into());
    }
    Ok(NamedPlayer { name: Some(name), spec })
}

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
