//! The command line.

pub mod manual;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, Parser, Subcommand};
use clap_complete::Shell;
use tictactoe::{Level, Rules};

use crate::app::keymap::{Digits, Keymap, Layout};
use crate::coach::ThinkOptions;
use crate::frontend::failure::Failure;
use crate::frontend::local::locale::charset_of;
use crate::frontend::plain::Form;
use crate::play::{PlayAs, Player, Setting};
use crate::store::{KEYS_FILE, read_keys_file};
use crate::tui::{Mouse, detect_theme};
use crate::ui::{Charset, Palette, Theme};

const PRECEDENCE: &str = "A flag comes first, for this run only. Then come the stored settings, which the menu \
and keys.toml hold, and then the defaults shown. Plain mode and analyze ignore the stored settings.";
const DEFAULT_THINK_MS: u32 = 1000;

/// Tic-tac-toe for the terminal. With no arguments, it opens the menu.
#[derive(Parser)]
#[command(name = "tictactoe")]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Cli,
}

#[derive(Debug, Default, Parser)]
#[command(name = "tictactoe", version, args_override_self = true, after_help = PRECEDENCE)]
pub struct Cli {
    #[arg(skip)]
    pub command: Option<Command>,

    /// Start a game against the CPU
    #[arg(long, value_name = "LEVEL", value_parser = levels(), ignore_case = true, conflicts_with = "two_player")]
    cpu: Option<Level>,

    /// Watch a CPU of this level play in your place; nothing is recorded
    #[arg(long, value_name = "LEVEL", value_parser = levels(), ignore_case = true, conflicts_with = "two_player")]
    autoplay: Option<Level>,

    /// Start a game for two at one keyboard
    #[arg(long)]
    two_player: bool,

    /// Use prompts and lines instead of the full screen
    #[arg(long, global = true)]
    plain: bool,

    /// Use prompts, and give the position in words instead of a grid
    #[arg(long, global = true)]
    screen_reader: bool,

    /// Your mark, or Player 1's; X always opens [default: x]
    #[arg(long, global = true, value_name = "MARK", ignore_case = true)]
    pub play_as: Option<PlayAs>,

    /// classic, misere, 4x4, ultimate, gomoku, or WxHkK such as 7x6k4 [default: classic]
    #[arg(long, global = true, value_name = "NAME")]
    pub board: Option<Rules>,

    /// The longest that a search may take, in milliseconds [default: 1000]
    #[arg(long, global = true, value_name = "MS")]
    think: Option<u32>,

    /// Make the CPU repeat its replies to the same moves, and a puzzle come again
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,

    /// Your keyboard, for the keys where WASD lies and the digit row [default: qwerty]
    #[arg(long, global = true, value_name = "LAYOUT", ignore_case = true)]
    keys: Option<Layout>,

    /// Draw with ASCII only
    #[arg(long, global = true)]
    ascii: bool,

    /// Draw with Unicode, whatever was detected
    #[arg(long, global = true, overrides_with = "ascii")]
    unicode: bool,

    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    color: Option<ColorChoice>,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,

    /// Read and write no files
    #[arg(long, global = true)]
    pub no_save: bool,
}

// A command's own flags are built only if it is called, which keeps them off the way to a game.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Wait for a friend to join with ssh
    #[command(hide = !cfg!(feature = "ssh"))]
    Host {
        /// Where to listen; port 0 picks one [default: port 2222 or the next, on every interface]
        #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
        listen: Option<SocketAddr>,
        /// The name or address to put in the invitation [default: the likeliest of this machine's]
        #[arg(long, value_name = "NAME", value_parser = host_name)]
        advertise: Option<String>,
    },
    /// Run a server on which anyone with ssh can play the CPU, or meet and watch others
    #[command(hide = !cfg!(feature = "ssh"))]
    Serve {
        /// Where to listen; 0.0.0.0:2222 lets others in, and port 0 picks one
        #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address, default_value = "127.0.0.1:2222")]
        listen: SocketAddr,
        /// Let in only the public keys in this file
        #[arg(long, value_name = "FILE")]
        authorized_keys: Option<PathBuf>,
    },
    /// Show what each legal move leads to
    Analyze {
        /// Print one line of JSON for each position
        #[arg(long)]
        json: bool,
        /// How many of the best moves get a chance [default: 1]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
        lines: Option<u16>,
        /// The moves so far, such as b2 a1; or - to read a list from each line of standard input
        moves: Vec<String>,
    },
    /// Open a game in Review
    Review {
        /// Print the review as one line of JSON
        #[arg(long)]
        json: bool,
        /// A file, - for standard input, or the moves
        #[arg(required = true)]
        source: Vec<String>,
    },
    /// Find the win in a position made for you
    Puzzle {
        /// Print one as JSON, with its solutions
        #[arg(long)]
        json: bool,
    },
    /// Print the finished games, newest first, as lines to share
    Games {
        /// Print one line of JSON for each game
        #[arg(long)]
        json: bool,
    },
    /// Print the record of finished games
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

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["random", "easy", "medium", "hard"])
        .try_map(|name| name.parse::<Level>())
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:2222 or [::]:2222")
}

/// It goes into a line that a friend pastes into a shell, so it may hold nothing else.
fn host_name(text: &str) -> Result<String, &'static str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_".contains(c);
    match text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => Ok(ip.to_string()),
        _ if (1..=253).contains(&text.len()) && text.chars().all(is_plain) => Ok(text.into()),
        _ => Err("give a host name or an IP address, with no port"),
    }
}

impl Cli {
    /// `None` if the call was for `--help` or `--version`, and has been answered.
    pub fn from_arguments() -> Result<Option<Self>, Failure> {
        // Building the parser would delay the first frame. So defaults are in the methods below,
        // and never in `default_value`.
        if std::env::args_os().len() <= 1 {
            return Ok(Some(Self::default()));
        }
        // So would copying the flags into each command, which is done only if they are not enough.
        let with_command =
            |_| Call::try_parse().map(|Call { command, flags }| Self { command, ..flags });
        match Self::try_parse().or_else(with_command) {
            Ok(cli) if cli.has_flags_against_its_command() => Err(Failure::WrongCall(
                "--cpu, --autoplay, --two-player, --plain and --screen-reader start a game, so they cannot go with a command like this; see --help".into(),
            )),
            Ok(cli) => Ok(Some(cli)),
            Err(error) if error.use_stderr() => Err(Failure::WrongCall(in_one_line(&error))),
            Err(answer) => {
let answer = manual::described().try_get_matches().err().unwrap_or(answer);
Ok(write!(io::stdout(), "{answer}").map(|()| None)?)
}
        }
    }

    fn has_flags_against_its_command(&self) -> bool {
        let has_plain_form =
            matches!(self.command, Some(Command::Review { .. } | Command::Puzzle { .. }));
        let starts_a_game = self.players(Level::Random).is_some();
        self.command.is_some() && (starts_a_game || self.plain().is_some() && !has_plain_form)
    }

    /// Who is to play, if the flags start a game. `level` stands in for a missing `--cpu`.
    pub fn players(&self, level: Level) -> Option<[Player; 2]> {
        let cpu = self.cpu.or(self.autoplay.and(Some(level))).map(Player::Cpu);
        let second = cpu.or(self.two_player.then_some(Player::LOCAL))?;
        Some([self.autoplay.map_or(Player::LOCAL, Player::Cpu), second])
    }

    /// The form of plain mode that was asked for.
    pub fn plain(&self) -> Option<Form> {
        self.screen_reader.then_some(Form::Spoken).or(self.plain.then_some(Form::Grid))
    }

    /// The settings that flags override for this run.
    pub fn overrides(&self) -> impl Iterator<Item = Setting> {
        let level = self.cpu.map(Setting::Level).into_iter();
        level.chain(self.play_as.map(Setting::PlayAs)).chain(self.board.map(Setting::Rules))
    }

    pub fn think_options(&self) -> ThinkOptions {
        let time = Duration::from_millis(self.think.unwrap_or(DEFAULT_THINK_MS).into());
        ThinkOptions { time, seed: self.seed }
    }

    /// The keys in force, and what is wrong with `keys.toml` if that is not used.
    pub fn keymap(&self) -> (Keymap, Option<String>) {
        let text = if self.no_save { Ok(String::new()) } else { read_keys_file() };
        match text
            .map_err(|fault| fault.to_string())
            .and_then(|text| Keymap::from_toml(&text, self.keys))
        {
            Ok(keymap) => (keymap, None),
            Err(fault) => {
                let usual = Keymap::new(self.keys.unwrap_or_default(), Digits::default());
                (usual, Some(format!("{KEYS_FILE} {fault}. The usual keys are in force")))
            }
        }
    }

    pub fn theme(&self) -> Theme {
        let detected = detect_theme(|name| std::env::var(name).ok(), charset_of);
        Theme {
            charset: match (self.ascii, self.unicode) {
                (true, _) => Charset::Ascii,
                (_, true) => Charset::Unicode,
                _ => detected.charset,
            },
            palette: match self.color.unwrap_or_default() {
                ColorChoice::Auto => detected.palette,
                ColorChoice::Always => Palette::Basic,
                ColorChoice::Never => Palette::Mono,
            },
        }
    }

    pub fn mouse(&self) -> Mouse {
        if self.no_mouse { Mouse::Free } else { Mouse::Captured }
    }
}

/// The first paragraph of clap's message, which holds the cause.
fn in_one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let cause: Vec<_> =
        message.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    format!("{}; see --help", cause.join(" ").trim_start_matches("error: "))
}
