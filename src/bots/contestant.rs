//! A player that needs no keyboard: one of our CPUs, or a bot.

use std::str::FromStr;
use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Rules, Square};

use super::{Bot, BotGame, Forfeit};
use crate::play::Cpu;

#[derive(Debug, Clone)]
pub enum Contestant {
    Cpu(Cpu),
    Bot(Bot),
}

/// What all the games of a match or an examination share.
#[derive(Debug, Clone)]
pub struct Conditions {
    pub rules: Rules,
    /// The time for each move.
    pub think: Duration,
}

impl FromStr for Contestant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if Bot::is_meant_by(text) {
            return text.parse().map(Self::Bot);
        }
        text.parse().map(Self::Cpu).map_err(|_| {
            "a player is random, easy, medium, hard, ladder:1 to ladder:20, \
             gomocup:COMMAND or codingame:COMMAND"
        })
    }
}

impl Contestant {
    /// Returns what the contestant is called. That is never a bot's command, which is not stored.
    pub fn name(&self) -> String {
        match self {
            Self::Cpu(cpu) => cpu.to_string(),
            Self::Bot(_) => "bot".to_owned(),
        }
    }

    pub fn bot(&self) -> Option<&Bot> {
        match self {
            Self::Cpu(_) => None,
            Self::Bot(bot) => Some(bot),
        }
    }

    /// Readies the contestant for one game. `seed` decides a CPU's moves in it.
    pub(super) fn sit_down(&self, conditions: &Conditions, seed: u64) -> Seated {
        match self {
            Self::Cpu(cpu) => {
                let budget = Budget::new(conditions.think);
                Seated::Cpu { cpu: *cpu, engine: Engine::default(), budget, seed }
            }
            Self::Bot(bot) => Seated::Bot(Box::new(bot.begin_game(conditions.think))),
        }
    }
}

/// A contestant, for the length of one game.
pub(super) enum Seated {
    Cpu { cpu: Cpu, engine: Engine, budget: Budget, seed: u64 },
    Bot(Box<BotGame>),
}

impl Seated {
    /// Plays the contestant's move in a game that is not over.
    pub fn play(&mut self, game: &mut Game) -> Result<Square, Forfeit> {
        let square = match self {
            Self::Cpu { cpu, engine, budget, seed } => {
                cpu.choose_move(engine, game, *seed, budget).expect("the game is not over")
            }
            Self::Bot(bot) => bot.choose(game, None)?,
        };
        game.play(square).expect("a CPU's move is legal, and a bot's has been checked");
        Ok(square)
    }

    /// Plays a legal move of a set opening, and returns it, unless a bot insists on another.
    pub fn follow_opening(&mut self, game: &mut Game, square: Square) -> Result<Square, Forfeit> {
        let square = match self {
            Self::Cpu { .. } => square,
            Self::Bot(bot) => bot.follow_opening(game, square)?,
        };
        game.play(square).expect("the opening is legal, and a bot's move has been checked");
        Ok(square)
    }
}
