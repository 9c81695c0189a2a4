//! The guest's own app, run on the server's thread so that nothing they do holds up the host.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::task::Wake;
use std::time::Instant;

use tokio::sync::{Notify, watch};
use tokio::time::{sleep, sleep_until, timeout};

use super::Server;
use super::handler::{Arrival, Inbox};
use super::parser::Parser;
use crate::app::{App, Model};
use crate::play::Person;
use crate::store::Store;
use crate::tui::{Display, ENTER, LEAVE, Mouse, Services, Session, Stop};

/// Other connections get a turn after this many bytes of input.
const BYTES_PER_TURN: usize = 64;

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
        parting = play(server, &arrival) => parting,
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

async fn play(server: &Server, arrival: &Arrival) -> Parting {
    let waker = Arc::new(TaskWaker::default());
    let viewer = server.table.join(Person::GUEST, waker.clone().into());
    let app = App::new(Model::guest(viewer.series(), Instant::now()));
    // The files and the server are the host's.
    let mut services =
        Services::new(Store::off(), server.pool.clone(), server.options, waker.clone().into());
    services.viewer = Some(viewer);
    let session = Session::new(app, Display::new(arrival.theme, Mouse::Captured), services);
    let mut inbox_changes = arrival.inbox.subscribe();
    inbox_changes.mark_changed();
    let mut guest =
        Guest { server, arrival, inbox_changes, waker, session, parser: Parser::default() };
    let mut flow = guest.write(ENTER.into()).await;
    loop {
        match flow {
            Break(parting) => return parting,
            Continue(()) => flow = guest.turn().await,
        }
    }
}

struct Guest<'a> {
    server: &'a Server,
    arrival: &'a Arrival,
    inbox_changes: watch::Receiver<Inbox>,
    waker: Arc<TaskWaker>,
    session: Session,
    parser: Parser,
}

impl Guest<'_> {
    /// Waits for something to happen, and draws the newest state: frames are never queued.
    async fn turn(&mut self) -> ControlFlow<Parting> {
        let deadline = self.session.deadline();
        tokio::select! {
            biased;
            Ok(()) = self.inbox_changes.changed() => self.read_inbox().await?,
            () = self.waker.0.notified() => {}
            () = sleep_until(deadline.unwrap_or_else(Instant::now).into()), if deadline.is_some() => {}
        }
        self.session.tick(Instant::now());
        self.heed_stop()?;
        self.draw().await
    }

    async fn read_inbox(&mut self) -> ControlFlow<Parting> {
        let mut inbox = Inbox::default();
        self.arrival.inbox.send_if_modified(|waiting| {
            std::mem::swap(waiting, &mut inbox);
            false
        });
        if inbox.is_closed {
            return Break(Parting::Lost);
        }
        if let Some(size) = inbox.new_size {
            self.session.resize(size, self.server.limits.window, Instant::now());
        }
        let mut pieces = inbox.typed.chunks(BYTES_PER_TURN).peekable();
        while let Some(piece) = pieces.next() {
            let has_more = pieces.peek().is_some();
            for stroke in self.parser.parse(piece, has_more, Instant::now()) {
                let earlier = self.session.app.model.series.proposal();
                self.session.strike(stroke, Instant::now());
                self.heed_stop()?;
                if self.session.app.model.series.proposal() != earlier {
                    self.draw().await?;
                    sleep(self.server.limits.proposal_interval).await;
                }
            }
            if has_more {
                tokio::task::yield_now().await;
            }
        }
        Continue(())
    }

    fn heed_stop(&mut self) -> ControlFlow<Parting> {
        let stop = self.session.take_stop().filter(|&stop| stop != Stop::Suspended);
        stop.map(Parting::Stopped).map_or(Continue(()), Break)
    }

    async fn draw(&mut self) -> ControlFlow<Parting> {
        let output = self.session.output();
        self.write(output).await
    }

    async fn write(&mut self, output: String) -> ControlFlow<Parting> {
        if output.is_empty() {
            return Continue(());
        }
        match timeout(self.server.limits.write_time, self.arrival.screen.data_bytes(output)).await {
            Ok(Ok(())) => Continue(()),
            _ => Break(Parting::Lost),
        }
    }
}
