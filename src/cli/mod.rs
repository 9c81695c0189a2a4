//! The command line's general flags, and what they choose.
//!
//! clap shows the doc comments on [`Cli`] and its fields to the user, as the text of `--help`.

mod board;
mod bots;
mod command;
pub mod manual;
mod player;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;
use std::time::Duration;

use clap::{ColorChoice, FromArgMatches, Parser};
use tictactoe::{Level, Rules, Rung, Swap2};

pub use bots::{EngineFlags, ExamineFlags, JobsFlag, MatchFlags, OpeningsFlag};
pub use command::{ClubCommand, Command, HostFlags, ServeFlags};
pub use player::NamedPlayer;

use crate::app::input::keymap::{Digits, Keymap, Layout};
use crate::bots::{ExtraTime, Lineup, PlayerSpec};
use crate::coach::{MAX_THREADS, ThinkOptions};
use crate::frontend::failure::Failure;
use crate::frontend::local::locale::charset_of;
use crate::frontend::plain::Form;
use crate::frontend::signals;
use crate::play::{Bell, Cpu, Difficulty, Opening, PlayAs, Player, Setting, Settings, TimeControl};
use crate::store::{Folder, KEYS_FILE, Store, read_keys_file};
use crate::tui::{Mouse, detect_theme, richest_palette};
use crate::ui::{Charset, Palette, Theme};
use board::BoardParser;
use player::PlayerParser;

const DEFAULT_THINK_TIME: Duration = Duration::from_secs(1);

/// Further threads add little to a search, so it takes no more of a large machine unless told to.
const MAX_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// Gomocup's managers take a program with such a name to speak their protocol.
const BRAIN_PREFIX: &str = "pbrain-";

const PRECEDENCE: &str = "A flag comes first, for this run only. Then come the stored settings, \
    which the menu and keys.toml hold, and then the defaults shown. Plain mode and analyze ignore \
    the stored settings.";

const FLAGS_AGAINST_COMMAND: &str = "--cpu, --autoplay, --two-player, --plain and --screen-reader \
    start a game, so they cannot go with a command like this; see --help";

/// Tic-tac-toe for the terminal. With no arguments, it opens the menu.
#[derive(Debug, Parser)]
#[command(name = "tictactoe", version, args_override_self = true, after_help = PRECEDENCE)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Start a game against the CPU; ladder is your own rung, ladder:N is rung N of 20, and
    /// gomocup:COMMAND or codingame:COMMAND is a bot
    #[arg(long, value_name = "PLAYER", value_parser = PlayerParser, conflicts_with = "two_player")]
    cpu: Option<PlayerSpec<Difficulty>>,

    /// Watch this CPU or bot play in your place; nothing is recorded
    #[arg(long, value_name = "PLAYER", value_parser = PlayerParser, conflicts_with = "two_player")]
    autoplay: Option<PlayerSpec<Difficulty>>,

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

    /// A board's name, or WxHkK such as 7x6k4; five in a row takes a side, as in standard20
    /// [default: classic]
    #[arg(long, global = true, value_name = "NAME", value_parser = BoardParser)]
    pub board: Option<Rules>,

    /// Open five in a row by Swap2: X places three stones, and the other player picks a side
    #[arg(long, global = true)]
    swap2: bool,

    /// Give each player M minutes, and S seconds more for each move, as in 3+2 or 0.5+0
    #[arg(long, global = true, value_name = "M+S")]
    clock: Option<TimeControl>,

    /// The longest that a search may take, in milliseconds [default: 1000]
    #[arg(long, global = true, value_name = "MS")]
    think: Option<u32>,

    /// How many threads a search may use [default: one for each core, up to 8; 1 with a seed]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u16>,

    /// How late a bot's move may be [default: half of --think, from 100 to 1000]
    #[arg(long, global = true, value_name = "MS")]
    margin: Option<u32>,

    /// The time for a bot to start, which is not charged to a move [default: 10000]
    #[arg(long, global = true, value_name = "MS")]
    startup: Option<u32>,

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

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    color: ColorChoice,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,

    /// Do not ring when an opponent sits down, or when your turn comes after a wait
    #[arg(long, global = true)]
    no_bell: bool,

    /// Read and write no files
    #[arg(long, global = true)]
    pub no_save: bool,
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

impl Cli {
    /// Parses the command line. Returns `None` if that asked for `--help` or `--version`, which has
    /// then been printed.
    pub fn from_arguments() -> Result<Option<Self>, Failure> {
        let matches = manual::described().try_get_matches_from(arguments());
        match matches.and_then(|matches| Self::from_arg_matches(&matches)) {
            Ok(cli) if cli.has_flags_against_its_command() => {
                Err(Failure::Usage(FLAGS_AGAINST_COMMAND.into()))
            }
            Ok(cli) => {
                if let Some(rules) = cli.board {
                    cli.check_opening(rules)?;
                }
                Ok(Some(cli))
            }
            Err(error) if error.use_stderr() => Err(Failure::Usage(in_one_line(&error))),
            // clap returns the help and the version as errors that are meant for standard output.
            Err(answer) => {
                write!(io::stdout(), "{answer}")?;
                Ok(None)
            }
        }
    }

    fn has_flags_against_its_command(&self) -> bool {
        let starts_a_game = self.cpu.is_some() || self.autoplay.is_some() || self.two_player;
        match self.command {
            None => false,
            Some(Command::Engine(_)) => {
                self.autoplay.is_some() || self.two_player || self.asks_for_plain_mode()
            }
            Some(Command::Review { .. } | Command::Puzzle { .. }) => starts_a_game,
            Some(_) => starts_a_game || self.asks_for_plain_mode(),
        }
    }

    /// Refuses `--swap2` for a board that it cannot open.
    pub fn check_opening(&self, rules: Rules) -> Result<(), Failure> {
        if !self.swap2 || Swap2::opens(rules) {
            return Ok(());
        }
        let why = match rules.five_rule() {
            Some(_) => "which holds X back by its forbidden points instead",
            None => "which is not five in a row",
        };
        let message = format!("--swap2 cannot open {rules}, {why}; try --board gomoku");
        Err(Failure::Usage(message))
    }

    /// Returns who is to play, if the flags start a game. `settings` have the flags applied, and
    /// `own_rung` is the player's rung on their board.
    pub fn players(&self, settings: Settings, own_rung: Rung) -> Option<[Player; 2]> {
        let opponent = match &self.cpu {
            Some(flag) => flag.player(own_rung),
            None => Player::Cpu(settings.level.cpu(own_rung)),
        };
        if let Some(flag) = &self.autoplay {
            Some([flag.player(own_rung), opponent].map(Player::off_the_ladder))
        } else if self.cpu.is_some() {
            Some([Player::OWNER, opponent])
        } else if self.two_player {
            Some([Player::OWNER, Player::OWNER])
        } else {
            None
        }
    }

    /// Returns the bots that the flags seat, or why they cannot play on this board.
    pub fn lineup(&self, rules: Rules) -> Result<Lineup, Failure> {
        let bots = self.seat_flags().map(|flag| flag?.bot().cloned());
        for bot in bots.iter().flatten() {
            if self.swap2 {
                let message = "a bot cannot be asked to open by Swap2; leave out --swap2";
                return Err(Failure::Usage(message.into()));
            }
            bot.check_board(rules).map_err(Failure::Usage)?;
        }
        Ok(Lineup::new(bots, self.think_options(), self.extra_time()))
    }

    /// Returns the flags that fill the first seat and the second.
    fn seat_flags(&self) -> [Option<&PlayerSpec<Difficulty>>; 2] {
        [self.autoplay.as_ref(), self.cpu.as_ref()]
    }

    /// Returns the CPU that `engine` plays as. `--cpu` may stand before that command, or after it.
    pub fn engine_cpu(&self, flags: &EngineFlags) -> Result<Cpu, Failure> {
        match (flags.cpu, &self.cpu) {
            (Some(cpu), _) => Ok(cpu),
            (None, Some(PlayerSpec::Bot(_))) => Err(Failure::Usage(
                "--cpu: engine plays as one of our CPUs, and not as a bot; give a level".into(),
            )),
            (None, Some(PlayerSpec::Cpu(difficulty))) => Cpu::try_from(*difficulty)
                .map_err(|cause| Failure::Usage(format!("--cpu: {cause}"))),
            (None, None) => Ok(Cpu::Level(Level::Hard)),
        }
    }

    /// Whether a flag asks for the rung that the player is on.
    pub fn needs_the_ladder(&self) -> bool {
        self.seat_flags()
            .into_iter()
            .flatten()
            .any(|flag| flag.difficulty() == Some(Difficulty::Ladder))
    }

    pub fn asks_for_plain_mode(&self) -> bool {
        self.plain || self.screen_reader
    }

    pub fn plain_form(&self) -> Form {
        if self.screen_reader { Form::Spoken } else { Form::Grid }
    }

    /// Returns the settings that flags override for this run.
    pub fn overrides(&self) -> impl Iterator<Item = Setting> {
        let level = self.cpu.as_ref().and_then(PlayerSpec::difficulty).map(Setting::Level);
        let play_as = self.play_as.map(Setting::PlayAs);
        let rules = self.board.map(Setting::Rules);
        let clock = self.clock.map(|control| Setting::Clock(Some(control)));
        let bell = self.no_bell.then_some(Setting::Bell(Bell::Off));
        let opening = self.swap2.then_some(Setting::Opening(Opening::Swap2));
        [level, play_as, rules, opening, clock, bell].into_iter().flatten()
    }

    /// Returns the settings for a front end that ignores the stored ones.
    pub fn settings_from_flags(&self) -> Settings {
        Settings::default().with(self.overrides())
    }

    /// Returns the store for this run, which keeps nothing under `--no-save`.
    pub fn store(&self) -> Store {
        signals::survive_file_size_limit();
        if self.no_save { Store::off() } else { Store::new(Folder::of_user()) }
    }

    /// Returns the options for the searches of the person who launched the program. Several threads
    /// do not repeat their results, so a seed makes one thread the default.
    pub fn think_options(&self) -> ThinkOptions {
        let cores = thread::available_parallelism().ok().filter(|_| self.seed.is_none());
        self.think_options_with(cores.unwrap_or(NonZeroUsize::MIN).min(MAX_DEFAULT_THREADS))
    }

    /// Returns the options for searches that share the machine with others: a visitor's, or those
    /// of a player in a match.
    pub fn shared_think_options(&self) -> ThinkOptions {
        self.think_options_with(NonZeroUsize::MIN)
    }

    fn think_options_with(&self, default_threads: NonZeroUsize) -> ThinkOptions {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        ThinkOptions {
            time: self.think_or(DEFAULT_THINK_TIME),
            seed: self.seed,
            threads: threads.unwrap_or(default_threads),
        }
    }

    pub fn think_or(&self, default: Duration) -> Duration {
        self.think.map_or(default, milliseconds)
    }

    pub fn extra_time(&self) -> ExtraTime {
        let default = ExtraTime::default_for(self.think_or(DEFAULT_THINK_TIME));
        ExtraTime {
            margin: self.margin.map_or(default.margin, milliseconds),
            startup: self.startup.map_or(default.startup, milliseconds),
        }
    }

    /// Returns the active keymap and, if `keys.toml` cannot be used, a message that says why.
    pub fn keymap(&self) -> (Keymap, Option<String>) {
        match self.keymap_from_file() {
            Ok(keymap) => (keymap, None),
            Err(fault) => {
                let default = Keymap::new(self.keys.unwrap_or_default(), Digits::default());
                (default, Some(format!("{KEYS_FILE} {fault}. The usual keys are in force")))
            }
        }
    }

    fn keymap_from_file(&self) -> Result<Keymap, String> {
        let text = if self.no_save {
            String::new()
        } else {
            read_keys_file().map_err(|fault| fault.to_string())?
        };
        Keymap::from_toml(&text, self.keys)
    }

    pub fn theme(&self) -> Theme {
        let variable = |name: &str| std::env::var(name).ok();
        let detected = detect_theme(variable, charset_of);
        let charset = if self.ascii {
            Charset::Ascii
        } else if self.unicode {
            Charset::Unicode
        } else {
            detected.charset
        };
        let palette = match self.color {
            ColorChoice::Auto => detected.palette,
            ColorChoice::Always => richest_palette(variable),
            ColorChoice::Never => Palette::Mono,
        };
        Theme { charset, palette }
    }

    pub fn mouse(&self) -> Mouse {
        if self.no_mouse { Mouse::Free } else { Mouse::Captured }
    }
}

/// Returns the program's name and its arguments. If the name starts with `pbrain-`, the arguments
/// `engine gomocup` are inserted.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let name = arguments.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
    if name.to_string_lossy().to_lowercase().starts_with(BRAIN_PREFIX) {
        arguments.splice(1..1, ["engine".into(), "gomocup".into()]);
    }
    arguments
}

/// Returns the first paragraph of clap's message, which holds the cause, as one line.
fn in_one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.lines().map(str::trim);
    let first_paragraph: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    let cause = first_paragraph.join(" ");
    format!("{}; see --help", cause.trim_start_matches("error: "))
}
