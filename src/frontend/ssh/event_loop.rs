//! One visitor's event loop. It waits for keys, news or a deadline, and then draws the newest
//! state, so frames are never queued.
//!
//! All visitors' loops run on the server's one thread, and two rules keep that fair. Each loop is
//! held to a share of the thread by its [`Pace`]. And *onlookers*, who are the watchers and those
//! in the lobby, draw their news one at a time, so that a player never waits behind a whole crowd.

use std::sync::Arc;
use std::task::Wake;
use std::time::Instant;

use tokio::sync::{MutexGuard, Notify};
use tokio::task::yield_now;
use tokio::time::{sleep, sleep_until, timeout};

use super::farewell::Parting;
use super::pace::Pace;
use super::server::Server;
use super::visit::Arrival;
use crate::app::Screen;
use crate::play::Person;
use crate::tui::{ENTER, Session, Stop, Stroke};

/// Returns the time by tokio's clock, which a test can pause.
pub fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}

/// Lets a task wait for a [`Waker`](std::task::Waker), which is how a table, the club and the
/// thinking threads say that they have news.
#[derive(Default)]
pub struct NewsBell(Notify);

impl NewsBell {
    /// Waits for news. News that came since the last wait counts too.
    pub async fn rung(&self) {
        self.0.notified().await;
    }
}

impl Wake for NewsBell {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

/// Why the loop has woken.
enum Wakeup<'a> {
    Input,
    /// There is news for a player, or a deadline has come.
    Update,
    /// There is news for an onlooker, who may draw it for as long as they hold this turn.
    OnlookersTurn(MutexGuard<'a, ()>),
}

pub struct VisitorLoop<'a> {
    server: &'a Server,
    arrival: &'a Arrival,
    bell: &'a NewsBell,
    session: &'a mut Session,
    pace: Pace,
    /// When this visitor last had the onlookers' turn.
    last_turn: Instant,
}

impl<'a> VisitorLoop<'a> {
    pub fn new(
        server: &'a Server,
        arrival: &'a Arrival,
        bell: &'a NewsBell,
        session: &'a mut Session,
    ) -> Self {
        let pace = Pace::new(server.limits.thread_parts);
        Self { server, arrival, bell, session, pace, last_turn: now() }
    }

    /// Runs until the visit ends, and returns why it has.
    pub async fn run(mut self) -> Parting {
        if let Err(parting) = self.write(ENTER.into()).await {
            return parting;
        }
        loop {
            if let Err(parting) = self.step().await {
                return parting;
            }
        }
    }

    /// Waits for something to happen, and sends one frame.
    async fn step(&mut self) -> Result<(), Parting> {
        let wakeup = self.wait().await;
        if matches!(wakeup, Wakeup::Input) {
            self.read_inbox().await?;
        }

        let started = now();
        self.session.tick(started);
        self.check_for_stop()?;
        let frame = self.session.output();
        self.pace.spend(now() - started);

        if let Wakeup::OnlookersTurn(turn) = wakeup {
            self.last_turn = started;
            // Any player who is waiting goes before the next onlooker.
            yield_now().await;
            drop(turn);
        }
        self.write(frame).await?;
        self.pace.rest().await;
        Ok(())
    }

    async fn wait(&mut self) -> Wakeup<'a> {
        let is_in_lobby = matches!(self.session.app.screen, Screen::Lobby(_));
        let is_watching = self.session.app.model.person() == Person::WATCHER;
        let next_lobby_frame = self.last_turn + self.server.limits.lobby_interval;
        let deadline = self.session.deadline();
        let onlookers_turn = &self.server.onlookers_turn;
        let bell = self.bell;

        let news = async {
            if is_in_lobby {
                sleep_until(next_lobby_frame.into()).await;
            }
            bell.rung().await;
            if is_in_lobby || is_watching {
                Wakeup::OnlookersTurn(onlookers_turn.lock().await)
            } else {
                Wakeup::Update
            }
        };
        tokio::select! {
            biased;
            () = self.arrival.inbox.changed() => Wakeup::Input,
            wakeup = news => wakeup,
            () = reach(deadline) => Wakeup::Update,
        }
    }

    async fn read_inbox(&mut self) -> Result<(), Parting> {
        let received = self.arrival.inbox.take();
        if received.is_closed {
            return Err(Parting::Lost);
        }
        if let Some(size) = received.new_size {
            self.session.resize(size, self.server.limits.window, now());
        }
        for character in String::from_utf8_lossy(&received.typed).chars() {
            self.type_character(character).await?;
        }
        Ok(())
    }

    async fn type_character(&mut self, character: char) -> Result<(), Parting> {
        let earlier_proposal = self.session.app.model.series.proposal;
        let started = now();
        self.session.strike(Stroke::of(character), started);
        self.check_for_stop()?;
        self.pace.spend(now() - started);

        // Asking for an undo or another game redraws the opponent's screen, so it is rationed.
        if self.session.app.model.series.proposal != earlier_proposal {
            let frame = self.session.output();
            self.write(frame).await?;
            sleep(self.server.limits.proposal_interval).await;
        }
        self.pace.rest().await;
        Ok(())
    }

    /// Ends the visit if the app has asked to stop. Ctrl-Z is ignored, as a visitor has no shell
    /// here to go back to.
    fn check_for_stop(&mut self) -> Result<(), Parting> {
        match self.session.take_stop() {
            None | Some(Stop::Suspended) => Ok(()),
            Some(stop) => Err(Parting::Stopped(stop)),
        }
    }

    /// Writes to the visitor's terminal. A client that takes no output for too long counts as lost.
    async fn write(&mut self, output: String) -> Result<(), Parting> {
        if output.is_empty() {
            return Ok(());
        }
        let sending = self.arrival.screen.data_bytes(output);
        match timeout(self.server.limits.write_time, sending).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Parting::Lost),
        }
    }
}

/// Waits until the deadline, or for ever if there is none.
async fn reach(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}
