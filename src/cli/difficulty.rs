//! Reads the value of `--cpu` and `--autoplay`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};

use crate::play::Difficulty;

/// A plain function could parse a difficulty, but could not tell `--help` and the shell's
/// completions what the usual values are.
#[derive(Clone)]
pub struct DifficultyParser;

impl TypedValueParser for DifficultyParser {
    type Value = Difficulty;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Difficulty, Error> {
        let parse = |text: &str| text.parse::<Difficulty>();
        parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ["random", "easy", "medium", "hard", "ladder"];
        Some(Box::new(names.into_iter().map(PossibleValue::new)))
    }
}
