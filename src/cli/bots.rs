//! The arguments of the commands that bots take part in.
//!
//! clap shows the doc comments in this file to the user, as the text of `--help`.

use std::path::PathBuf;

use clap::Args;

use super::player::parse_match_player;
use crate::bots::{PlayerSpec, Protocol};
use crate::play::Cpu;

const MAX_GAMES: u64 = 1_000_000;

#[derive(Debug, Args)]
pub struct MatchFlags {
    /// A level, ladder:N, gomocup:COMMAND or codingame:COMMAND; the score is from this side
    #[arg(value_parser = parse_match_player)]
    pub a: PlayerSpec<Cpu>,

    /// The other player, given in the same way
    #[arg(value_parser = parse_match_player)]
    pub b: PlayerSpec<Cpu>,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,

    /// Take the openings from the lines of this file [default: random ones that are level]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,

    /// Write the games to this file, for review
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Print the score as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct ExamineFlags {
    /// A level, ladder:N or codingame:COMMAND
    #[arg(value_parser = parse_match_player)]
    pub player: PlayerSpec<Cpu>,

    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct EngineFlags {
    /// The protocol to speak
    #[arg(ignore_case = true)]
    pub protocol: Protocol,

    /// The level to play at, or ladder:N [default: hard]
    #[arg(long, value_name = "LEVEL")]
    pub cpu: Option<Cpu>,
}
