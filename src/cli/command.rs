//! The commands, such as `tictactoe analyze`, and the flags that only they take.
//!
//! clap shows the doc comments in this file to the user, as the text of `--help`.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use clap_complete::Shell;

use super::{EngineFlags, ExamineFlags, MatchFlags};

/// The DNS allows no longer name than this.
const MAX_HOST_NAME_LENGTH: usize = 253;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Wait for a friend to join with ssh
    #[command(hide = !cfg!(feature = "ssh"))]
    Host(HostFlags),

    /// Run a server on which anyone with ssh can play the CPU, or meet and watch others
    #[command(hide = !cfg!(feature = "ssh"))]
    Serve(ServeFlags),

    /// Read, back up or change what a server has kept
    #[command(subcommand, arg_required_else_help = false, hide = !cfg!(feature = "ssh"))]
    Club(ClubCommand),

    /// Show what each legal move leads to
    Analyze {
        /// Print one line of JSON for each position
        #[arg(long)]
        json: bool,

        /// How many of the best moves get a chance and a line
        #[arg(long, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u16).range(1..))]
        lines: u16,

        /// Which game to analyze, counting from 1, if there are several
        #[arg(long, value_name = "N")]
        game: Option<usize>,

        /// A file; the moves so far, such as b2 a1; or - to answer each line of standard input
        source: Vec<String>,
    },

    /// Open a game in Review
    Review {
        /// Print the review as one line of JSON
        #[arg(long)]
        json: bool,

        /// Print the game as SGF, with the review in its comments
        #[arg(long, conflicts_with = "json")]
        sgf: bool,

        /// Which game to open, counting from 1, if there are several [default: list them]
        #[arg(long, value_name = "N", requires = "source")]
        game: Option<usize>,

        /// A file, - for standard input, or the moves [default: the analysis board as it was left]
        source: Vec<String>,
    },

    /// Find the win in a position made for you or in today's, or take a lesson
    Puzzle {
        /// Print one as JSON, with its solutions
        #[arg(long)]
        json: bool,

        /// Take today's puzzle, by the date in UTC, which is the same for everyone
        #[arg(long)]
        daily: bool,

        /// Take the board's lessons, from the first that is not done, or from this one
        #[arg(long, value_name = "NUMBER", conflicts_with_all = ["json", "daily"])]
        lesson: Option<Option<NonZeroUsize>>,
    },

    /// Play a match between two CPUs or bots, and give the score
    Match(MatchFlags),

    /// Say whether a bot can lose on a small board, or find its rung on a large one
    Examine(ExamineFlags),

    /// Play as a bot, for another program's referee
    Engine(EngineFlags),

    /// Print the finished games, newest first, as lines to share
    Games {
        /// Print one line of JSON for each game
        #[arg(long)]
        json: bool,

        /// Print the games as SGF
        #[arg(long, conflicts_with = "json")]
        sgf: bool,
    },

    /// Print your results and progress and, for one board, what to do next
    Stats {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },

    /// Print the keys in force, as a keys.toml to edit
    Keys,

    /// Print the manual page
    Man,

    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
}

#[derive(Debug, Subcommand)]
pub enum ClubCommand {
    /// Print each member's rating on each board, best first
    Standings {
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },

    /// Print the finished games between people, newest first
    Games {
        /// Print one line of JSON for each game
        #[arg(long)]
        json: bool,

        /// Print the games as SGF
        #[arg(long, conflicts_with = "json")]
        sgf: bool,
    },

    /// Print each member, and when they were last here
    Members {
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },

    /// Print a code that lets a member back in: once, within a day
    Recover {
        /// The name as the club shows it, such as ann or "ann (2)"
        name: String,
    },

    /// Rename a member, in past games too
    Rename {
        /// The name as the club shows it, such as ann or "ann (2)"
        name: String,

        /// The new name
        new: String,
    },

    /// End a member's visit, and turn their keys and codes away
    Ban {
        /// The name as the club shows it, such as ann or "ann (2)"
        name: String,
    },

    /// Let a banned member in again
    Unban {
        /// The name as the club shows it, such as ann or "ann (2)"
        name: String,
    },

    /// Forget a member or a guest; their games stay, without the name
    Remove {
        /// The name as the club shows it, such as ann or "ann (2)"
        name: String,
    },

    /// Print each tournament's table, newest first
    Tournaments {
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },

    /// End the running tournament with no winner; its games stay
    CancelTournament,

    /// Write a whole, consistent copy of the club's database
    Backup {
        /// The file to make, which must not exist yet
        file: PathBuf,
    },
}

#[derive(Debug, Default, Clone, Args)]
pub struct HostFlags {
    /// Where to listen; port 0 picks one [default: port 2222 or the next, on every interface]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    pub listen: Option<SocketAddr>,

    /// The name or address to put in the invitation [default: the likeliest of this machine's]
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    pub advertise: Option<String>,
}

#[derive(Debug, Args)]
pub struct ServeFlags {
    /// Where to listen; 0.0.0.0:2222 lets others in, and port 0 picks one
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    #[arg(default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,

    /// Let in only the public keys in this file
    #[arg(long, value_name = "FILE")]
    pub authorized_keys: Option<PathBuf>,
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:2222 or [::]:2222")
}

/// Checks a name that goes into a line which a friend pastes into a shell. The name may therefore
/// hold nothing that a shell would act on.
fn host_name(text: &str) -> Result<String, &'static str> {
    if let Ok(address) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(address.to_string());
    }
    let is_harmless = text.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
    if is_harmless && (1..=MAX_HOST_NAME_LENGTH).contains(&text.len()) {
        Ok(text.into())
    } else {
        Err("give a host name or an IP address, with no port")
    }
}
