//! Gomocup's protocol, from the side of the *manager*, which runs the game. A square is `x,y`: its
//! column and then its row, counted from 0 at the top left.

use std::time::{Duration, Instant};

use tictactoe::{Game, Mark, Rules, Square};

use crate::bots::ForfeitReason;
use crate::bots::process::Process;
use crate::text::rules::RULE_NUMBERS;

/// In a `BOARD` request, these numbers say whose a stone is.
pub const OWN_STONE: u8 = 1;
pub const OPPONENTS_STONE: u8 = 2;

/// As `time_left`, this many milliseconds stand for no limit.
const NO_LIMIT: u128 = i32::MAX as u128;

/// The protocol gives a bot about this long to save its work and exit after `END`.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// A bot that thinks on a thread of its own may drop a command that comes this soon after its move.
const DROPS_COMMANDS_FOR: Duration = Duration::from_millis(20);
/// Such a bot is pinged up to this many times, with this timeout for each ping.
const MAX_PINGS: u32 = 50;
const PING_TIMEOUT: Duration = Duration::from_millis(2);

pub fn format_square(square: Square) -> String {
    format!("{},{}", square.column(), square.row())
}

pub fn parse_square(text: &str) -> Option<Square> {
    let (column, row) = text.split_once(',')?;
    Square::new(column.trim().parse().ok()?, row.trim().parse().ok()?)
}

/// Splits a line into its first word, in upper case, and the rest.
pub fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// The manager's state for one game with one bot.
#[derive(Default)]
pub struct Manager {
    /// When the bot last moved. It has not been started until it is first asked to.
    last_move_at: Option<Instant>,
    /// Whether the bot reports on its search, as those do that think on a thread of their own.
    may_drop_commands: bool,
    /// How many pings the bot may still answer. Such an answer can come late, and hold any text.
    unanswered_pings: u32,
}

impl Manager {
    /// Asks for a move. `think` is added to the time for the exchange once the bot has said `OK`.
    pub fn ask(
        &mut self,
        process: &mut Process,
        game: &Game,
        think: Duration,
        time_left: Option<Duration>,
    ) -> Result<Square, ForfeitReason> {
        let position = match (self.last_move_at, game.moves().last()) {
            (Some(moved), Some(&last)) => {
                if self.may_drop_commands && moved.elapsed() < DROPS_COMMANDS_FOR {
                    self.may_drop_commands = self.ping(process)?;
                    process.restart_clock(Instant::now());
                }
                format!("TURN {}\n", format_square(last))
            }
            _ => {
                start(process, game.rules(), think, time_left)?;
                whole_position(game)
            }
        };
        process.allow(think);
        let time_left = time_left.map_or(NO_LIMIT, |left| left.as_millis());
        send(process, &format!("INFO time_left {time_left}\n{position}"))?;

        let square = self.read_move(process)?;
        self.last_move_at = Some(Instant::now());
        Ok(square)
    }

    fn read_move(&mut self, process: &mut Process) -> Result<Square, ForfeitReason> {
        loop {
            let line = process.read_line()?;
            if let Some(square) = parse_square(&line) {
                return Ok(square);
            }
            let (word, rest) = split_command(&line);
            match word.as_str() {
                "MESSAGE" => self.may_drop_commands |= self.last_move_at.is_none(),
                // A bot may not know `INFO`.
                "DEBUG" | "UNKNOWN" => {}
                "SUGGEST" => send(process, &format!("PLAY {rest}\n"))?,
                _ if self.unanswered_pings > 0 => self.unanswered_pings -= 1,
                _ => {
                    return Err(ForfeitReason::Unreadable(
                        "a column and a row on the board, such as 7,7",
                    ));
                }
            }
        }
    }

    /// Pings the bot with `ABOUT` until it answers, which shows that it is reading commands again.
    /// Returns whether it did answer.
    fn ping(&mut self, process: &mut Process) -> Result<bool, ForfeitReason> {
        for _ in 0..MAX_PINGS {
            send(process, "ABOUT\n")?;
            // The next line may be a search report, with the answer to the ping still to come.
            self.unanswered_pings += 1;
            if process.read_line_before(Instant::now() + PING_TIMEOUT)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn start(
    process: &mut Process,
    rules: Rules,
    think: Duration,
    time_left: Option<Duration>,
) -> Result<(), ForfeitReason> {
    if rules.width() == rules.height() {
        send(process, &format!("START {}\n", rules.width()))?;
    } else {
        send(process, &format!("RECTSTART {},{}\n", rules.width(), rules.height()))?;
    }
    loop {
        match split_command(&process.read_line()?).0.as_str() {
            "OK" => break,
            "MESSAGE" | "DEBUG" => {}
            _ => return Err(ForfeitReason::Unreadable("OK")),
        }
    }

    let mut numbered = RULE_NUMBERS.into_iter();
    let rule = numbered.find(|&(rule, _)| Some(rule) == rules.five_rule());
    let rule_number = rule.map_or(0, |(_, number)| number);
    // Bots disagree on what a `timeout_turn` of 0 means, but agree that a `timeout_match` of 0
    // means no limit.
    let turn_time = think.as_millis().max(1);
    let match_time = time_left.map_or(0, |left| left.as_millis());
    send(
        process,
        &format!(
            "INFO rule {rule_number}\n\
         INFO timeout_turn {turn_time}\n\
         INFO timeout_match {match_time}\n"
        ),
    )
}

/// Returns the request for a first move.
fn whole_position(game: &Game) -> String {
    if game.moves().is_empty() {
        return "BEGIN\n".to_owned();
    }
    let mut request = "BOARD\n".to_owned();
    for (&square, mark) in game.moves().iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
        let owner = if Some(mark) == game.to_move() { OWN_STONE } else { OPPONENTS_STONE };
        request.push_str(&format!("{},{owner}\n", format_square(square)));
    }
    request + "DONE\n"
}

/// Sends lines that end in LF with the system's own line ends. Many bots for Unix trip on a CR, and
/// those for Windows expect one.
fn send(process: &mut Process, lines: &str) -> Result<(), ForfeitReason> {
    if cfg!(windows) { process.send(&lines.replace('\n', "\r\n")) } else { process.send(lines) }
}

/// Sends `END`, and waits until the bot has exited or its time for that is up.
pub fn send_end(process: &mut Process) {
    if send(process, "END\n").is_ok() {
        process.wait_for_exit(TIME_TO_END);
    }
}
