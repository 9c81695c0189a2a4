//! A visitor's own app, run on the server's thread.

use std::convert::Infallible;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};
use std::time::Instant;

use tokio::sync::Notify;
use tokio::task::yield_now;
use tokio::time::{sleep, sleep_until, timeout};

use super::Server;
use super::farewell::{Parting, farewell};
use super::handler::{Arrival, Inbox};
use super::pace::Pace;
use crate::app::{App, Screen};
use crate::play::Person;
use crate::tui::{Display, ENTER, LEAVE, Mouse, Services, Session, Stop, Stroke};

#[derive(Default)]
pub struct TaskWaker(pub Notify);

impl Wake for TaskWaker {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

/// Lets a visitor in, plays until they go, and gives their terminal back.
pub async fn visit(server: &Server, arrival: Arrival) {
    let woken = Arc::new(TaskWaker::default());
    let waker = Waker::from(woken.clone());
    let (member, welcome) = server.club.admit(arrival.identity.clone(), waker.clone());
    let who = format!("{} from {}", member.name, arrival.identity.origin);
    let mut departure = DepartureLog { server, who: &who, is_by_panic: false };
    let (app, viewer) = App::visiting(server.venue(), server.settings, welcome, Instant::now());
    let services =
        Services::for_visitor(member, viewer, server.pool.clone(), server.options, waker);
    let session = Session::new(app, Display::new(arrival.theme, Mouse::Captured), services);
    let mut guest =
        Guest { server, arrival: &arrival, session, pace: Pace::new(server.limits.turns) };
    let play = async {
        server.log(format!("{who} has come"));
        guest.play(&woken).await
    };
    let parting = tokio::select! {
        biased;
        () = server.closed() => Parting::Closed,
        parting = surviving_panics(play) => parting,
    };
    departure.is_by_panic = parting == Parting::Stopped(Stop::Crashed);
    drop(departure);
    let goodbye = farewell(parting, &guest.session.app.model, server.saves_tables);
    drop(guest);
    let Some((words, status)) = goodbye else { return };
    let hang_up = async {
        arrival.screen.data_bytes(format!("{LEAVE}{words}\r\n")).await?;
        arrival.screen.exit_status(status).await?;
        arrival.screen.eof().await?;
        arrival.screen.close().await?;
        // The client hangs up when it has read all that, which ends the connection sooner.
        std::future::pending::<Result<(), russh::Error>>().await
    };
    let _ = timeout(server.limits.farewell_time, hang_up).await;
}

/// Logs the end of a visit, also of one that is dropped with its connection.
struct DepartureLog<'a> {
    server: &'a Server,
    who: &'a str,
    is_by_panic: bool,
}

impl Drop for DepartureLog<'_> {
    fn drop(&mut self) {
        let how = if self.is_by_panic { "was ended by a panic" } else { "has gone" };
        self.server.log(format!("{} {how}", self.who));
    }
}

/// The runtime would catch a panic too, but could not give the terminal back.
async fn surviving_panics(play: impl Future<Output = Result<Infallible, Parting>>) -> Parting {
    let mut play = pin!(play);
    let Err(parting) = poll_fn(|context| {
        let polled = catch_unwind(AssertUnwindSafe(|| play.as_mut().poll(context)));
        polled.unwrap_or(Poll::Ready(Err(Parting::Stopped(Stop::Crashed))))
    })
    .await;
    parting
}

struct Guest<'a> {
    server: &'a Server,
    arrival: &'a Arrival,
    session: Session,
    pace: Pace,
}

impl Guest<'_> {
    /// Waits for something to happen, and draws the newest state: frames are never queued.
    async fn play(&mut self, woken: &TaskWaker) -> Result<Infallible, Parting> {
        let (server, mut inbox_changes) = (self.server, self.arrival.inbox.subscribe());
        inbox_changes.mark_changed();
        self.write(ENTER.into()).await?;
        let mut lobby_drawn = Instant::now();
        loop {
            let (due, app) = (self.session.deadline(), &self.session.app);
            let is_in_lobby = matches!(app.screen, Screen::Lobby(_));
            let is_onlooker = is_in_lobby || app.model.person() == Person::WATCHER;
            // News for a crowd is drawn for one at a time, so that players never wait for them all.
            let news = async {
                if is_in_lobby {
                    sleep_until((lobby_drawn + server.limits.lobby_interval).into()).await;
                }
                woken.0.notified().await;
                if is_onlooker { Some(server.onlookers_turn.lock().await) } else { None }
            };
            let turn = tokio::select! {
                biased;
                Ok(()) = inbox_changes.changed() => {
                    self.read_inbox().await?;
                    None
                }
                turn = news => turn,
                () = sleep_until(due.unwrap_or_else(Instant::now).into()), if due.is_some() => None,
            };
            let started = Instant::now();
            self.session.tick(started);
            self.heed_stop()?;
            let output = self.session.output();
            self.pace.spend(started.elapsed());
            if let Some(_turn) = turn {
                lobby_drawn = started;
                yield_now().await;
            }
            self.write(output).await?;
            self.pace.rest().await;
        }
    }

    async fn read_inbox(&mut self) -> Result<(), Parting> {
        let mut inbox = Inbox::default();
        self.arrival.inbox.send_if_modified(|waiting| {
            inbox = waiting.take();
            false
        });
        if inbox.is_closed {
            return Err(Parting::Lost);
        }
        if let Some(size) = inbox.new_size {
            self.session.resize(size, self.server.limits.window, Instant::now());
        }
        for c in String::from_utf8_lossy(&inbox.typed).chars() {
            let (earlier, started) = (self.session.app.model.series.proposal, Instant::now());
            self.session.strike(Stroke::of(c), started);
            self.heed_stop()?;
            self.pace.spend(started.elapsed());
            if self.session.app.model.series.proposal != earlier {
                let output = self.session.output();
                self.write(output).await?;
                sleep(self.server.limits.proposal_interval).await;
            }
            self.pace.rest().await;
        }
        Ok(())
    }

    fn heed_stop(&mut self) -> Result<(), Parting> {
        let stop = self.session.take_stop().filter(|&stop| stop != Stop::Suspended);
        stop.map(Parting::Stopped).map_or(Ok(()), Err)
    }

    async fn write(&mut self, output: String) -> Result<(), Parting> {
        if output.is_empty() {
            return Ok(());
        }
        let sent =
            timeout(self.server.limits.write_time, self.arrival.screen.data_bytes(output)).await;
        sent.ok().and_then(Result::ok).ok_or(Parting::Lost)
    }
}
