//! The guest's own app, run on the server's thread so that nothing they do holds up the host.

use std::convert::Infallible;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Instant;

use tokio::sync::Notify;
use tokio::time::{sleep, sleep_until, timeout};

use super::handler::{Arrival, Inbox};
use super::{Limits, Server};
use crate::app::{App, Model};
use crate::play::Person;
use crate::store::Store;
use crate::tui::{Display, ENTER, LEAVE, Mouse, Services, Session, Stop, Stroke};

/// Other connections get a turn after this many keys.
const KEYS_PER_TURN: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Parting {
    Stopped(Stop),
    Replaced,
    HostLeft,
    /// Nothing more can be sent.
    Lost,
}

#[derive(Default)]
pub struct TaskWaker(pub Notify);

impl Wake for TaskWaker {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

/// Seats a guest, plays until they go, and gives their terminal back.
pub async fn visit(server: &Server, arrival: Arrival) {
    server.arrivals.send_replace(());
    let mut later_arrivals = server.arrivals.subscribe();
    let parting = tokio::select! {
        biased;
        () = server.closed() => Parting::HostLeft,
        _ = later_arrivals.changed() => Parting::Replaced,
        Err(parting) = play(server, &arrival) => parting,
    };
    const LEFT: &str = "You have left the game. The same line takes you back.";
    let (words, status) = match parting {
        Parting::Stopped(Stop::Quit | Stop::Suspended) => (LEFT, 0),
        Parting::Stopped(Stop::Interrupted) => (LEFT, 130),
        Parting::Stopped(Stop::Crashed) => {
            ("The game has hit a bug. The same line takes you back.", 101)
        }
        Parting::Replaced => ("Your seat has been taken by a new connection.", 0),
        Parting::HostLeft => ("The host has left the game.", 0),
        Parting::Lost => return,
    };
    let farewell = async {
        arrival.screen.data_bytes(format!("{LEAVE}{words}\r\n")).await?;
        arrival.screen.exit_status(status).await?;
        arrival.screen.eof().await?;
        arrival.screen.close().await?;
        // The client hangs up when it has read all that, which ends the connection sooner.
        std::future::pending::<Result<(), russh::Error>>().await
    };
    let _ = timeout(server.limits.farewell_time, farewell).await;
}

async fn play(server: &Server, arrival: &Arrival) -> Result<Infallible, Parting> {
    let woken = Arc::new(TaskWaker::default());
    let waker = Waker::from(woken.clone());
    let viewer = server.table.join(Person::GUEST, waker.clone());
    let app = App::new(Model::guest(viewer.series(), Instant::now()));
    // The files and the server are the host's.
    let mut services = Services::new(Store::off(), server.pool.clone(), server.options, waker);
    services.viewer = Some(viewer);
    let session = Session::new(app, Display::new(arrival.theme, Mouse::Captured), services);
    let mut guest = Guest { limits: &server.limits, arrival, session };
    let mut inbox_changes = arrival.inbox.subscribe();
    inbox_changes.mark_changed();
    guest.write(ENTER.into()).await?;
    // Waits for something to happen, and draws the newest state: frames are never queued.
    loop {
        let due = guest.session.deadline();
        tokio::select! {
            biased;
            Ok(()) = inbox_changes.changed() => guest.read_inbox().await?,
            () = woken.0.notified() => {}
            () = sleep_until(due.unwrap_or_else(Instant::now).into()), if due.is_some() => {}
        }
        guest.session.tick(Instant::now());
        guest.heed_stop()?;
        let output = guest.session.output();
        guest.write(output).await?;
    }
}

struct Guest<'a> {
    limits: &'a Limits,
    arrival: &'a Arrival,
    session: Session,
}

impl Guest<'_> {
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
            self.session.resize(size, self.limits.window, Instant::now());
        }
        for (count, c) in (1..).zip(String::from_utf8_lossy(&inbox.typed).chars()) {
            let earlier = self.session.app.model.series.proposal;
            self.session.strike(Stroke::of(c), Instant::now());
            self.heed_stop()?;
            if self.session.app.model.series.proposal != earlier {
                let output = self.session.output();
                self.write(output).await?;
                sleep(self.limits.proposal_interval).await;
            } else if count % KEYS_PER_TURN == 0 {
                tokio::task::yield_now().await;
            }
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
        let sent = timeout(self.limits.write_time, self.arrival.screen.data_bytes(output)).await;
        sent.ok().and_then(Result::ok).ok_or(Parting::Lost)
    }
}
