//! Makes the moves of a CPU or a bot in one game of a match or an examination.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use tictactoe::{Budget, Engine, Rules, Square};

use crate::bots::{BotGame, ExtraTime, Forfeit, PlayerSpec};
use crate::play::{Cpu, Person, Request, Series};

/// What all the games of a match or an examination share.
#[derive(Debug, Clone)]
pub struct Conditions {
    pub rules: Rules,
    /// The time for each move.
    pub think: Duration,
    /// The most threads that a CPU's search may use.
    pub threads: NonZeroUsize,
    pub extra_time: ExtraTime,
    /// The seed that shuffles CodinGame's legal moves in every game. Without one, each game's own
    /// seed does.
    pub shuffle_seed: Option<u64>,
    /// How many games are played at once.
    pub jobs: NonZeroUsize,
}

/// A CPU with its engine, or a bot with its process, for the length of one game.
pub enum Mover {
    Cpu { cpu: Cpu, engine: Engine, budget: Budget, seed: u64, slowest_move: Duration },
    Bot(Box<BotGame>),
}

impl Mover {
    /// Starts a player for one game. `seed` decides a CPU's moves in it.
    pub fn start(player: &PlayerSpec<Cpu>, conditions: &Conditions, seed: u64) -> Self {
        match player {
            PlayerSpec::Cpu(cpu) => {
                let budget = Budget::new(conditions.think).with_threads(conditions.threads);
                Self::Cpu {
                    cpu: *cpu,
                    engine: Engine::default(),
                    budget,
                    seed,
                    slowest_move: Duration::ZERO,
                }
            }
            PlayerSpec::Bot(bot) => {
                let seed = conditions.shuffle_seed.unwrap_or(seed);
                Self::Bot(Box::new(bot.begin_game(conditions.think, conditions.extra_time, seed)))
            }
        }
    }

    /// Plays the player's own move and returns it, or ends the game with a forfeit.
    pub fn play(&mut self, series: &mut Series) -> Result<Square, Forfeit> {
        let game = series.game();
        let answer = match self {
            Self::Cpu { cpu, engine, budget, seed, slowest_move } => {
                let asked = Instant::now();
                let square = cpu.choose_move(engine, game, *seed, budget);
                *slowest_move = asked.elapsed().max(*slowest_move);
                Ok(square.expect("the game is not over"))
            }
            Self::Bot(bot) => bot.choose(game, None),
        };
        self.submit(&answer, series);
        answer
    }

    /// Works as [`play`](Self::play) does, for a legal move of a set opening. A bot may insist on
    /// another move.
    pub fn follow_opening(
        &mut self,
        series: &mut Series,
        square: Square,
    ) -> Result<Square, Forfeit> {
        let answer = match self {
            Self::Cpu { .. } => Ok(square),
            Self::Bot(bot) => bot.follow_opening(series.game(), square),
        };
        self.submit(&answer, series);
        answer
    }

    /// Returns the longest that the player has taken over a move. A bot's time to start is left
    /// out, and a move that timed out counts as the time that was waited for it.
    pub fn slowest_move(&self) -> Duration {
        match self {
            Self::Cpu { slowest_move, .. } => *slowest_move,
            Self::Bot(bot) => bot.slowest_move(),
        }
    }

    fn submit(&self, answer: &Result<Square, Forfeit>, series: &mut Series) {
        let request = match (self, answer) {
            (Self::Cpu { cpu, .. }, Ok(square)) => Request::PlaceForCpu(*cpu, *square),
            (Self::Bot(_), Ok(square)) => Request::PlaceForBot(*square),
            (_, Err(forfeit)) => Request::ForfeitForBot(forfeit.cause()),
        };
        let granted = series.request(Person::Owner, request, Instant::now());
        granted.expect("a CPU's move is legal, and a bot's has been checked");
    }
}
