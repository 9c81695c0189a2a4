//! One visitor's event loop. It waits for keys, news or a deadline, and then draws the newest
//! state, so frames are never queued.
//!
//! All visitors' loops run on the server's one thread, and a player must never wait behind a whole
//! crowd. So two kinds of visitor wait in the [work queue](crate::server::scheduling::work_queue):
//! those whose [`Pace`] says that they are busy, and *onlookers* with news to draw, who are the
//! watchers and those in the lobby.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Wake;
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::{sleep, sleep_until, timeout};

use super::Arrival;
use super::farewell::VisitEnd;
use crate::play::Person;
use crate::server::scheduling::pace::{Pace, back_of_the_queue};
use crate::server::scheduling::work_queue::Permit;
use crate::server::shared::Server;
use crate::server::storage::progress::Durability;
use crate::tui::{ENTER, RawInput, Session, Stop};

/// After handling keys for this long, a visitor yields to the others.
const TIME_SLICE: Duration = Duration::from_millis(1);

/// Returns the time by tokio's clock, which a test can pause.
pub fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}

/// Lets a task wait for a [`Waker`](std::task::Waker), which is how a table, the club and the
/// thinking threads say that they have news.
#[derive(Default)]
pub struct Notifier(Notify);

impl Notifier {
    /// Waits for news. News that came since the last wait counts too.
    pub async fn notified(&self) {
        self.0.notified().await;
    }
}

impl Wake for Notifier {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

/// Why the loop has stopped handling keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Finished,
    OutOfTime,
    /// The visitor has asked for something, such as an undo, that redraws the opponent's screen.
    Proposed,
}

pub struct VisitorLoop<'a> {
    server: &'a Server,
    arrival: &'a Arrival,
    notifier: &'a Notifier,
    session: &'a mut Session,
    pace: Pace,
    /// What has been taken from the inbox, and is yet to be handled.
    typed: VecDeque<char>,
    /// When this visitor was last given the permit as an onlooker.
    last_permit_at: Instant,
}

impl<'a> VisitorLoop<'a> {
    pub fn new(
        server: &'a Server,
        arrival: &'a Arrival,
        notifier: &'a Notifier,
        session: &'a mut Session,
    ) -> Self {
        let pace = Pace::new(server.limits.thread_parts);
        Self {
            server,
            arrival,
            notifier,
            session,
            pace,
            typed: VecDeque::new(),
            last_permit_at: now(),
        }
    }

    /// Runs until the visit ends, and returns why it has.
    pub async fn run(mut self) -> VisitEnd {
        if let Err(end) = self.write(ENTER.into()).await {
            return end;
        }
        loop {
            if let Err(end) = self.step().await {
                return end;
            }
        }
    }

    /// Waits for something to happen, handles it, and sends at most one frame.
    async fn step(&mut self) -> Result<(), VisitEnd> {
        let permit = self.wait().await;

        let started = now();
        // The inbox is read only now, so all the keys that came during the wait share one frame.
        self.read_inbox()?;
        let typing = self.type_for_a_slice()?;
        let frame = match typing {
            Typing::Finished | Typing::Proposed => self.draw()?,
            Typing::OutOfTime => String::new(),
        };
        self.pace.spend(now() - started);

        if let Some(permit) = permit {
            permit.finish().await;
        }
        self.write(frame).await?;
        if typing == Typing::Proposed {
            sleep(self.server.limits.proposal_interval).await;
        }
        self.pace.rest().await;
        Ok(())
    }

    /// Waits until there is work, and then for the work queue's permit if this visitor needs one.
    async fn wait(&mut self) -> Option<Permit> {
        if self.typed.is_empty()
            && let Some(onlookers_permit) = self.wait_for_work().await
        {
            self.last_permit_at = now();
            return Some(onlookers_permit);
        }
        let due = self.pace.busy_until()?;
        Some(self.server.work_queue.take(due).await)
    }

    /// Waits for keys, news or a deadline. An onlooker's news counts only once they have the permit
    /// to draw it, which is returned. Their keys therefore need not wait in the queue.
    async fn wait_for_work(&mut self) -> Option<Permit> {
        let is_in_lobby = self.session.app.is_in_lobby();
        let is_watching = self.session.app.model.table.person() == Person::Watcher;
        let next_lobby_frame = self.last_permit_at + self.server.limits.lobby_interval;
        let deadline = self.session.deadline();
        let work_queue = &self.server.work_queue;
        let notifier = self.notifier;

        let news = async {
            if is_in_lobby {
                sleep_until(next_lobby_frame.into()).await;
            }
            // The clocks of all who watch a game tick together, so that counts as news too.
            tokio::select! {
                () = notifier.notified() => {}
                () = sleep_until_deadline(deadline), if is_watching => {}
            }
            if is_in_lobby || is_watching {
                Some(work_queue.take(back_of_the_queue()).await)
            } else {
                None
            }
        };
        tokio::select! {
            biased;
            () = self.arrival.inbox.changed() => None,
            permit = news => permit,
            () = sleep_until_deadline(deadline), if !is_watching => None,
        }
    }

    /// Empties the inbox, unless keys that were taken from it earlier still wait.
    fn read_inbox(&mut self) -> Result<(), VisitEnd> {
        if !self.typed.is_empty() {
            return Ok(());
        }
        let received = self.arrival.inbox.take();
        if received.is_closed {
            return Err(VisitEnd::Lost);
        }
        if let Some(size) = received.new_size {
            self.session.resize(size, self.server.limits.window, now());
        }
        self.typed = String::from_utf8_lossy(&received.typed).chars().collect();
        Ok(())
    }

    /// Handles the keys that wait, for about one [`TIME_SLICE`] at most.
    fn type_for_a_slice(&mut self) -> Result<Typing, VisitEnd> {
        let started = now();
        if !self.typed.is_empty() {
            self.session.restart_escape_timeout(started);
        }
        while let Some(character) = self.typed.pop_front() {
            let earlier_proposal = self.session.app.model.table.series.proposal;
            self.session.handle_input(RawInput::of(character), started);
            self.check_for_stop()?;

            if self.session.app.model.table.series.proposal != earlier_proposal {
                return Ok(Typing::Proposed);
            }
            if now() >= started + TIME_SLICE && !self.typed.is_empty() {
                return Ok(Typing::OutOfTime);
            }
        }
        Ok(Typing::Finished)
    }

    /// Catches up with the news and the time, and returns the frame that shows them.
    fn draw(&mut self) -> Result<String, VisitEnd> {
        self.session.tick(now());
        self.check_for_stop()?;
        Ok(self.session.output())
    }

    /// Ends the visit if the app has asked to stop. Ctrl-Z is ignored, as a visitor has no shell
    /// here to go back to.
    fn check_for_stop(&mut self) -> Result<(), VisitEnd> {
        match self.session.take_stop() {
            None | Some(Stop::Suspended) => Ok(()),
            Some(stop) => Err(VisitEnd::Stopped(stop)),
        }
    }

    /// Writes to the visitor's terminal, once whatever the output shows has been stored.
    /// A client that takes no output for too long counts as lost.
    async fn write(&mut self, output: String) -> Result<(), VisitEnd> {
        if output.is_empty() {
            return Ok(());
        }
        // A game that is under way shows no result and no new code, so its moves wait for no sync.
        let is_mid_game = self.session.app.is_mid_game();
        self.server
            .all_stored(if is_mid_game { Durability::Committed } else { Durability::Synced })
            .await;
        let sending = self.arrival.screen.data_bytes(output);
        match timeout(self.server.limits.write_timeout, sending).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(VisitEnd::Lost),
        }
    }
}

/// Waits until the deadline, or for ever if there is none.
async fn sleep_until_deadline(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}
