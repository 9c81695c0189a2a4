//! The arguments of the commands that bots take part in.
//!
//! clap shows the doc comments in this file to the user, as the text of `--help`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::Args;

use super::player::{NamedPlayer, parse_match_player, parse_named_player};
use crate::bots::{PlayerSpec, Protocol};
use crate::play::Cpu;

const MAX_GAMES: u64 = 1_000_000;
const DEFAULT_GAMES: u64 = 100;
/// A sequential test nearly always stops long before this.
const DEFAULT_GAMES_WITH_SPRT: u64 = 10_000;
const MAX_JOBS: i64 = 256;

#[derive(Debug, Args)]
pub struct MatchFlags {
    /// Two players, or more for a league: a level, ladder:N, gomocup:COMMAND or codingame:COMMAND,
    /// each perhaps after NAME=
    #[arg(value_name = "PLAYER", required = true, num_args = 1.., value_parser = parse_named_player)]
    pub players: Vec<NamedPlayer>,

    /// How many games each pair plays [default: 100, or with --sprt up to 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,

    /// Stop as soon as a sequential test can tell whether the first of two players is stronger
    #[arg(long)]
    pub sprt: bool,

    #[command(flatten)]
    pub jobs: JobsFlag,

    /// Take the openings from this file, or use none [default: random ones that are level]
    #[arg(long, value_name = "FILE|none")]
    pub openings: Option<OpeningsFlag>,

    /// Write the games to this file, for review
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl MatchFlags {
    pub fn games_per_pair(&self) -> u64 {
        self.games.unwrap_or(if self.sprt { DEFAULT_GAMES_WITH_SPRT } else { DEFAULT_GAMES })
    }
}

#[derive(Debug, Clone)]
pub enum OpeningsFlag {
    EmptyBoard,
    File(PathBuf),
}

impl From<OsString> for OpeningsFlag {
    fn from(value: OsString) -> Self {
        if value == "none" { Self::EmptyBoard } else { Self::File(value.into()) }
    }
}

#[derive(Debug, Args)]
pub struct JobsFlag {
    /// How many games to play at once [default: the cores divided by --threads]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: Option<u16>,
}

impl JobsFlag {
    /// Returns how many games to play at once, if each one's searches use `threads`.
    pub fn count(&self, threads: NonZeroUsize) -> NonZeroUsize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.jobs.map_or(cores / threads, usize::from);
        NonZeroUsize::new(jobs).unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(Debug, Args)]
pub struct ExamineFlags {
    /// A level, ladder:N, gomocup:COMMAND or codingame:COMMAND
    #[arg(value_parser = parse_match_player)]
    pub player: PlayerSpec<Cpu>,

    #[command(flatten)]
    pub jobs: JobsFlag,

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
