//! The bots that have seats at the table of the person who launched the program.
//!
//! A bot thinks on a thread of its own, so that the screen stays responsive and a clock can run out
//! meanwhile.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Waker;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tictactoe::Square;

use super::process::registry::{KillHandle, block_if_exiting};
use super::{Bot, BotGame, ExtraTime, Forfeit};
use crate::coach::{ThinkOptions, random_seed};
use crate::play::{BySeat, Seat, Series};

/// A bot that is killed in the middle of a turn has this long for its standard error to be read.
const STDERR_DRAIN_TIMEOUT: Duration = Duration::from_millis(250);

/// The default has no bots, and only a command line can give it any.
#[derive(Default)]
pub struct Lineup {
    bots: BySeat<Option<Bot>>,
    /// The time for each move.
    think: Duration,
    extra_time: ExtraTime,
    /// The seed for every game. Without one, each game has a different seed.
    seed: Option<u64>,
    /// The processes that wait for their next turn in this game.
    waiting: BySeat<Option<BotGame>>,
    pending: Option<PendingMove>,
    /// Each of these threads waits for a dismissed bot to exit.
    leaving: Vec<JoinHandle<()>>,
}

/// A bot has been asked for a move, and its answer has not been taken.
struct PendingMove {
    seat: Seat,
    kill_handle: Option<KillHandle>,
    /// The thread hands the process back together with its answer.
    outcome: Receiver<(BotGame, Result<Square, Forfeit>)>,
}

impl Lineup {
    /// `bots` is indexed by [`Seat`]. No process starts until its bot is asked for a move.
    pub fn new(bots: BySeat<Option<Bot>>, options: ThinkOptions, extra_time: ExtraTime) -> Self {
        let ThinkOptions { time: think, seed, .. } = options;
        let leaving = Vec::new();
        Self { bots, think, extra_time, seed, waiting: [None, None], pending: None, leaving }
    }

    /// Returns each bot, with the name that messages use for it.
    pub fn named(&self) -> Vec<(&'static str, Bot)> {
        match self.bots.clone() {
            [Some(first), Some(second)] => vec![("Bot 1", first), ("Bot 2", second)],
            [Some(only), None] | [None, Some(only)] => vec![("the bot", only)],
            [None, None] => Vec::new(),
        }
    }

    /// Asks the bot whose turn it is for a move, on a new thread, unless it has been asked already.
    /// `waker` is woken when the [answer](Self::answer) is there.
    pub fn ask(&mut self, series: &Series, now: Instant, waker: Waker) {
        let (Some(seat), None) = (series.bot_to_move(), &self.pending) else {
            return;
        };
        let Some(bot) = &self.bots[seat] else {
            return;
        };
        let waiting = self.waiting[seat].take();
        let mut bot_game = waiting.unwrap_or_else(|| {
            let seed = self.seed.unwrap_or_else(random_seed);
            bot.begin_game(self.think, self.extra_time, seed)
        });
        let kill_handle = bot_game.kill_handle();
        let game = series.game().clone();
        let time_left = series.time_left(series.record.mark_of(seat), now);

        let (sender, outcome) = mpsc::channel();
        thread::spawn(move || {
            let answer = bot_game.choose(&game, time_left);
            // Sending fails only if the bot has been dismissed.
            let _ = sender.send((bot_game, answer));
            waker.wake();
        });
        self.pending = Some(PendingMove { seat, kill_handle, outcome });
    }

    /// Takes the answer of the bot that was asked, if that comes within `patience`.
    pub fn answer(&mut self, timeout: Duration) -> Option<Result<Square, Forfeit>> {
        let pending = self.pending.as_ref()?;
        let (bot_game, answer) = match pending.outcome.recv_timeout(timeout) {
            Ok(outcome) => outcome,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => panic!("a bot's thread has panicked"),
        };
        // A bot that this program has killed while exiting must not be recorded as forfeiting.
        block_if_exiting();
        self.waiting[pending.seat] = Some(bot_game);
        self.pending = None;
        Some(answer)
    }

    /// Ends every process, and kills one that is thinking. The others get their time to exit in the
    /// background. The next game starts fresh ones.
    pub fn dismiss(&mut self) {
        if let Some(pending) = self.pending.take() {
            if let Some(kill_handle) = pending.kill_handle {
                kill_handle.kill();
            }
            let _ = pending.outcome.recv_timeout(STDERR_DRAIN_TIMEOUT);
        }
        self.leaving.retain(|thread| !thread.is_finished());
        for bot_game in self.waiting.iter_mut().filter_map(Option::take) {
            self.leaving.push(thread::spawn(move || drop(bot_game)));
        }
    }

    /// Dismisses the bots, and waits until every process has gone.
    pub fn dismiss_and_wait(&mut self) {
        self.dismiss();
        for thread in self.leaving.drain(..) {
            // A panic on that thread has been reported already.
            let _ = thread.join();
        }
    }
}

impl Drop for Lineup {
    fn drop(&mut self) {
        self.dismiss_and_wait();
    }
}
