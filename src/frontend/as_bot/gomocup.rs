//! Gomocup's protocol, from the side of the bot, which the protocol calls a *brain*.

use crate::coach::MAX_THREADS;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use tictactoe::{FiveRule, Game, Outcome, Rules, Square};

use super::clock::GameClock;
use super::rule::parse_rule;
use super::stones::{Side, StoneList};
use super::{Referee, Thinker, swap2};
use crate::bots::protocols::gomocup::{
    OPPONENTS_STONE, OWN_STONE, format_square, parse_square, split_command,
};
use crate::frontend::failure::Failure;
use crate::text::words::{joined, printable, quoted};

const ABOUT: &str = concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
const OK: &str = "OK";
const FIVE: u8 = 5;
/// The largest board has this many squares, so no list of stones is longer.
const MAX_STONES: usize = 400;

/// Answers a manager until it says `END` or goes away. `rule` and `time` hold until it gives
/// others.
pub fn run(thinker: Thinker, rule: FiveRule, time: Duration) -> Result<(), Failure> {
    let clock = GameClock::new(time);
    let mut brain =
        Brain { thinker, rule: Ok(rule), clock, size: None, stones: StoneList::default() };
    let mut manager = Referee::new();

    while let Some(line) = manager.read()? {
        let (command, argument) = split_command(&line);
        let answer = match command.as_str() {
            "END" => break,
            "INFO" => {
                brain.apply_info(argument);
                continue;
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" => brain.start(argument, argument),
            "RECTSTART" => {
                let (width, height) = argument.split_once(',').unwrap_or((argument, ""));
                brain.start(width, height)
            }
            "RESTART" => brain.restart(),
            "BEGIN" => brain.move_among(StoneList::default()),
            "TURN" => brain.reply_to(argument),
            "BOARD" => match read_list(&mut manager)? {
                Some(list) => stones_in(&list).and_then(|stones| brain.move_among(stones)),
                None => break,
            },
            "SWAP2BOARD" => match read_list(&mut manager)? {
                Some(list) => brain.open_by_swap2(&list),
                None => break,
            },
            "TAKEBACK" => brain.take_back(argument),
            _ => Ok(format!("UNKNOWN {} is not a command that I know", quoted(&command))),
        };
        manager.answer(&answer.unwrap_or_else(|cause| format!("ERROR {}", printable(&cause))))?;
    }
    Ok(())
}

/// Reads the lines up to `DONE`. Returns `None` if the manager ends the game first.
fn read_list(manager: &mut Referee) -> Result<Option<Vec<String>>, Failure> {
    let mut list = Vec::new();
    while let Some(line) = manager.read()? {
        match split_command(&line).0.as_str() {
            "DONE" => return Ok(Some(list)),
            "END" => break,
            // One line too many is kept, so that a list which is too long is still refused.
            _ if list.len() <= MAX_STONES => list.push(line),
            _ => {}
        }
    }
    Ok(None)
}

fn stones_in(list: &[String]) -> Result<StoneList, String> {
    let mut stones = StoneList::default();
    for line in list {
        let (square, field) = line.rsplit_once(',').unwrap_or((line, ""));
        let side = match field.trim().parse() {
            Ok(OWN_STONE) => Side::Us,
            Ok(OPPONENTS_STONE) => Side::Opponent,
            _ => return Err(format!("{} does not end in 1 or 2", quoted(line))),
        };
        stones.add(square_in(square)?, side)?;
    }
    Ok(stones)
}

fn square_in(text: &str) -> Result<Square, String> {
    parse_square(text).ok_or_else(|| format!("{} is not a square, such as 7,7", quoted(text)))
}

/// Returns a forbidden point if X has no other left. Our rules call that a draw, but Gomocup's have
/// no pass, and a manager waits for a move until our time runs out.
fn forced_foul(game: &Game) -> Option<Square> {
    let is_turn_of_x = game.moves().len().is_multiple_of(2);
    if game.outcome() != Some(Outcome::Draw) || !is_turn_of_x {
        return None;
    }
    game.rules().squares().find(|&square| game.mark_at(square).is_none())
}

/// The line to answer with, or why a command cannot be carried out. A command that fails changes
/// nothing.
type Response = Result<String, String>;

struct Brain {
    thinker: Thinker,
    /// The rule that was asked for last, or why we cannot play by it.
    rule: Result<FiveRule, String>,
    clock: GameClock,
    /// The board's width and height, once a game has been started.
    size: Option<(u8, u8)>,
    stones: StoneList,
}

impl Brain {
    /// Applies an `INFO` line. The protocol allows no response, so a rule or a memory limit that we
    /// cannot honour is refused when a move is asked for. An unknown key is ignored.
    fn apply_info(&mut self, info: &str) {
        let (key, value) = split_command(info);
        if key == "RULE" {
            self.rule = parse_rule(value);
            return;
        }
        let Ok(number) = value.parse::<i64>() else {
            return;
        };
        // A manager may send a negative time, after a move that was late.
        let amount = u64::try_from(number).unwrap_or(0);
        let time = Duration::from_millis(amount.min(u32::MAX.into()));
        match key.as_str() {
            "TIMEOUT_TURN" => self.clock.set_time_for_a_move(time),
            "TIMEOUT_MATCH" => self.clock.set_time_for_a_game(time),
            "TIME_LEFT" => self.clock.set_time_left(time),
            // This is an extension of the protocol, which c-gomoku-cli sends for `thread=N`.
            "THREAD_NUM" => {
                let threads = NonZeroUsize::new(amount.min(MAX_THREADS.into()) as usize);
                self.thinker.set_threads(threads.unwrap_or(NonZeroUsize::MIN));
            }
            "MAX_MEMORY" => {
                self.thinker.limit_memory(usize::try_from(amount).ok().filter(|&bytes| bytes > 0));
            }
            _ => {}
        }
    }

    fn start(&mut self, width: &str, height: &str) -> Response {
        let side = |text: &str| {
            let side = text.trim().parse().ok();
            side.filter(|&side| Rules::five_in_a_row(side, FiveRule::Freestyle).is_ok())
        };
        let size = side(width).zip(side(height)).ok_or("a side of the board must be 5 to 20")?;
        self.size = Some(size);
        self.restart()
    }

    fn restart(&mut self) -> Response {
        self.size()?;
        self.stones = StoneList::default();
        self.clock.restart();
        Ok(OK.to_owned())
    }

    fn take_back(&mut self, square: &str) -> Response {
        self.stones.remove(square_in(square)?)?;
        Ok(OK.to_owned())
    }

    fn reply_to(&mut self, square: &str) -> Response {
        let mut stones = self.stones.clone();
        stones.add(square_in(square)?, Side::Opponent)?;
        self.move_among(stones)
    }

    /// Makes these the stones on the board, and adds our move.
    fn move_among(&mut self, mut stones: StoneList) -> Response {
        let asked = Instant::now();
        self.thinker.check_memory()?;
        let game = stones.game(self.rules()?)?;
        let found = self.thinker.choose(&game, asked + self.clock.allowance());
        let square = found.or_else(|| forced_foul(&game)).ok_or("the game is over")?;
        stones.add(square, Side::Us)?;
        self.stones = stones;
        self.clock.spend(asked.elapsed());
        Ok(format_square(square))
    }

    /// Takes our turn in a Swap2 opening whose stones so far are in `list`.
    fn open_by_swap2(&mut self, list: &[String]) -> Response {
        let asked = Instant::now();
        self.thinker.check_memory()?;
        let mut game = Game::new(self.rules()?);
        for line in list {
            game.play(square_in(line)?).map_err(|error| error.to_string())?;
        }
        let our_mark = swap2::take_turn(&mut self.thinker, &mut game, self.clock.allowance())?;
        self.stones = StoneList::of_game(&game, our_mark);
        self.clock.spend(asked.elapsed());

        match &game.moves()[list.len()..] {
            [] => Ok("SWAP".to_owned()),
            placed => Ok(joined(placed.iter().copied().map(format_square), " ")),
        }
    }

    fn size(&self) -> Result<(u8, u8), &'static str> {
        self.size.ok_or("START has to come first")
    }

    fn rules(&self) -> Result<Rules, String> {
        let (width, height) = self.size()?;
        let rules = match self.rule.clone()? {
            FiveRule::Freestyle => Rules::in_a_row(width, height, FIVE),
            rule if width == height => Rules::five_in_a_row(width, rule),
            _ => return Err("only freestyle is played on a board that is not square".into()),
        };
        rules.map_err(|error| error.to_string())
    }
}
