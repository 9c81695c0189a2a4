//! A bot as the command line names it, and one game with it.

use std::str::FromStr;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use derive_more::Display;
use tictactoe::{Game, Rules, Square};

use super::forfeit::{Evidence, missing_script};
use super::process::Process;
use super::process::registry::KillHandle;
use super::process::stderr_log::StderrLog;
use super::protocols::{codingame, gomocup};
use super::{ExtraTime, Forfeit, ForfeitReason};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, ValueEnum)]
pub enum Protocol {
    /// The protocol of Gomocup and Piskvork, for five in a row
    #[display("gomocup")]
    Gomocup,
    /// CodinGame's lines of rows and columns, for any board
    #[display("codingame")]
    Codingame,
}

/// A program that plays. Its command is private to this module, so that it cannot come to be
/// stored.
#[derive(Debug, Clone)]
pub struct Bot {
    pub protocol: Protocol,
    /// The program, and then its arguments.
    words: Vec<String>,
    /// The end of what the bot has written to standard error, in all its games.
    pub stderr: StderrLog,
}

impl Bot {
    /// Whether text starts with a protocol's name and a colon, and so names a bot and not a CPU.
    pub fn has_protocol_prefix(text: &str) -> bool {
        split_protocol(text).is_some()
    }

    /// Returns why the bot cannot be asked to play on a board, if it cannot.
    pub fn check_board(&self, rules: Rules) -> Result<(), String> {
        if self.protocol == Protocol::Gomocup && rules.five_rule().is_none() {
            return Err(format!(
                "Gomocup's protocol is for five in a row, and the board is {rules}; \
                 give --board gomoku, or use codingame:COMMAND"
            ));
        }
        Ok(())
    }

    /// Starts the program for one game, in which it has `think` for each move. `seed` decides the
    /// order in which CodinGame's protocol lists the legal moves.
    pub fn begin_game(&self, think: Duration, extra_time: ExtraTime, seed: u64) -> BotGame {
        BotGame {
            process: Process::start(&self.words, self.stderr.clone()),
            bot: self.clone(),
            protocol: match self.protocol {
                Protocol::Gomocup => ProtocolState::Gomocup(gomocup::Manager::default()),
                Protocol::Codingame => ProtocolState::Codingame,
            },
            think,
            extra_time,
            seed,
            has_moved: false,
            slowest_move: Duration::ZERO,
        }
    }

    /// Returns the forfeit for `reason`, unless the bot is an interpreter that found no script.
    fn forfeit(&self, reason: ForfeitReason, evidence: &Evidence) -> Forfeit {
        if matches!(reason, ForfeitReason::Exited(_))
            && !evidence.has_moved
            && let Some(script) = missing_script(&self.words[1..], &evidence.transcript.stderr)
        {
            return Forfeit::cannot_start(format!("{} cannot find {script}", self.words[0]));
        }
        Forfeit::new(reason, evidence)
    }
}

fn split_protocol(text: &str) -> Option<(Protocol, &str)> {
    let (name, command) = text.split_once(':')?;
    let protocol = Protocol::from_str(name.trim(), true).ok()?;
    Some((protocol, command))
}

impl FromStr for Bot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (protocol, command) =
            split_protocol(text).ok_or("a bot is gomocup:COMMAND or codingame:COMMAND")?;
        let words = shell_words::split(command).map_err(|_| "its command has an unclosed quote")?;
        if words.is_empty() {
            return Err("it needs a command after the colon");
        }
        Ok(Self { protocol, words, stderr: StderrLog::default() })
    }
}

enum ProtocolState {
    Gomocup(gomocup::Manager),
    Codingame,
}

/// A bot's process, for the length of one game. No move can be taken back in it. Dropping this
/// kills the process, and any that it has started. A Gomocup bot is first told to end, so dropping
/// may block for a second.
pub struct BotGame {
    process: Result<Process, Forfeit>,
    bot: Bot,
    protocol: ProtocolState,
    think: Duration,
    extra_time: ExtraTime,
    seed: u64,
    has_moved: bool,
    slowest_move: Duration,
}

impl BotGame {
    /// Asks for the bot's move, which is legal. `time_left` is on its clock, if the game has one.
    pub fn choose(&mut self, game: &Game, time_left: Option<Duration>) -> Result<Square, Forfeit> {
        self.ask(game, &codingame::shuffled_legal_moves(game, self.seed), time_left)
    }

    /// Has the bot play a move of a set opening, and returns the move that is played.
    ///
    /// CodinGame's protocol cannot set up a position, so there the move is offered as the only one.
    /// A bot that works out the legal moves for itself may then play another.
    pub fn follow_opening(&mut self, game: &Game, square: Square) -> Result<Square, Forfeit> {
        match self.protocol {
            ProtocolState::Gomocup(_) => Ok(square),
            ProtocolState::Codingame => self.ask(game, &[square], None),
        }
    }

    /// Returns the longest that a move has taken, without the time to start.
    pub fn slowest_move(&self) -> Duration {
        self.slowest_move
    }

    /// Returns a handle that kills the process while it thinks, unless it could not be started.
    pub(super) fn kill_handle(&self) -> Option<KillHandle> {
        self.process.as_ref().ok().map(Process::kill_handle)
    }

    fn ask(
        &mut self,
        game: &Game,
        offered: &[Square],
        time_left: Option<Duration>,
    ) -> Result<Square, Forfeit> {
        let process = self.process.as_mut().map_err(|forfeit| forfeit.clone())?;
        let ExtraTime { margin, startup } = self.extra_time;
        let startup = if self.has_moved { Duration::ZERO } else { startup };
        process.begin_exchange(Instant::now(), startup + margin);

        // The time to think is added only once the bot has been greeted, so that the wait for
        // Gomocup's `OK` does not depend on it.
        let answer = match &mut self.protocol {
            ProtocolState::Gomocup(manager) => manager.ask(process, game, self.think, time_left),
            ProtocolState::Codingame => codingame::ask(process, game, offered, self.think),
        };
        let time_taken = process.time_in_exchange().saturating_sub(startup);
        self.slowest_move = self.slowest_move.max(time_taken);

        let checked = answer.and_then(|square| match game.after(square) {
            Ok(_) => Ok(square),
            Err(error) => Err(ForfeitReason::Illegal(error)),
        });
        self.has_moved |= checked.is_ok();
        checked.map_err(|reason| {
            let transcript = process.kill_and_transcribe();
            let protocol = self.bot.protocol;
            let evidence = Evidence { protocol, game, has_moved: self.has_moved, transcript };
            self.bot.forfeit(reason, &evidence)
        })
    }
}

impl Drop for BotGame {
    fn drop(&mut self) {
        if let (Ok(process), ProtocolState::Gomocup(_)) = (&mut self.process, &self.protocol) {
            gomocup::send_end(process);
        }
    }
}
