//! Carries out an app's [`BotInstruction`]s. A bot can be asked only once in a position, so a pause
//! holds its answer back, where it would cancel a CPU's search.

use std::task::Waker;
use std::time::{Duration, Instant};

use tictactoe::Game;

use crate::app::{BotInstruction, Event};
use crate::bots::Lineup;
use crate::play::{Person, Series};
use crate::text::endings::about_forfeit;

/// The default has no bots, which is all that a visitor's session can have.
#[derive(Default)]
pub struct BotSeats {
    pub lineup: Lineup,
    /// The message and the board of each forfeit so far, to be printed when the screen is given
    /// back.
    pub forfeits: Vec<(String, Game)>,
    release: Release,
}

/// When a bot's answer is passed on to the app.
#[derive(Default, Clone, Copy)]
enum Release {
    #[default]
    NotNow,
    At(Instant),
    WhenItComes,
}

impl BotSeats {
    pub(super) fn instruct(
        &mut self,
        instruction: BotInstruction,
        series: &Series,
        now: Instant,
        waker: Waker,
    ) {
        match instruction {
            BotInstruction::Leave => self.dismiss(),
            BotInstruction::Wait => self.release = Release::NotNow,
            BotInstruction::Move { .. } => {
                self.lineup.ask(series, now, waker);
                self.release = Release::At(now + series.pause_before_mark(now));
            }
        }
    }

    pub fn dismiss(&mut self) {
        self.lineup.dismiss();
        self.release = Release::NotNow;
    }

    /// Returns when [`poll`](Self::poll) has to be called, even if the waker is not woken.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.release {
            Release::At(moment) => Some(moment),
            Release::NotNow | Release::WhenItComes => None,
        }
    }

    /// Returns the answer of the bot that is to move in `series`, if it has come and is due.
    pub(super) fn poll(&mut self, series: &Series, now: Instant) -> Option<Event> {
        match self.release {
            Release::NotNow => return None,
            Release::At(moment) if now < moment => return None,
            Release::At(_) | Release::WhenItComes => self.release = Release::WhenItComes,
        }
        let seat = series.bot_to_move()?;
        match self.lineup.answer(Duration::ZERO)? {
            Ok(square) => Some(Event::BotMoved(square)),
            Err(forfeit) => {
                let message =
                    about_forfeit(&series.record, seat, Person::Owner, forfeit.explanation());
                self.forfeits.push((message.clone(), series.game().clone()));
                Some(Event::BotForfeited { cause: forfeit.cause(), message })
            }
        }
    }
}
