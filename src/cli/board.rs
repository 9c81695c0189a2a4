//! Parses the value of `--board`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};
use tictactoe::Rules;

const NAMES: [&str; 10] = [
    "classic",
    "misere",
    "4x4",
    "ultimate",
    "ultimate-most",
    "gomoku",
    "standard",
    "renju",
    "caro",
    "caro-free",
];

/// Parses any board, and lists the named ones for `--help` and the shell's completions.
#[derive(Clone)]
pub struct BoardParser;

impl TypedValueParser for BoardParser {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Rules, Error> {
        let parse = |text: &str| text.parse::<Rules>();
        parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(NAMES.into_iter().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use super::NAMES;
    use crate::text::rules::{NAMED, variants};

    #[test]
    fn the_names_are_those_of_the_menus_boards_and_their_variants() {
        let offered = NAMED.into_iter().flat_map(variants).map(|rules| rules.to_string());
        assert_eq!(offered.collect::<Vec<_>>(), NAMES);
    }
}
