//! The guest's own app, run on the server's thread so that nothing they do holds up the host.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, sleep_until, timeout};

use super::Server;
use super::handler::{Arrival, Inbox};
use super::parser::Parser;
use crate::app::{App, Effect, Event, FriendEvent};
use crate::play::{Request, Series};
use crate::tui::{Console, Display, ENTER, LEAVE, Mouse, Order, Worker};

/// Other connections get a turn after this many bytes of input.
const BYTES_PER_TURN: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Parting {
    Left,
    Interrupted,
    Replaced,
    HostLeft,
    /// Nothing more can be sent.
    Lost,
}

/// The guest's seat. The host is told when it is taken, and when it falls empty.
struct SeatTaken<'a> {
    server: &'a Server,
    number: u64,
}

impl<'a> SeatTaken<'a> {
    fn new(server: &'a Server) -> Self {
        server.seat.send_modify(|number| *number += 1);
        server.tell(FriendEvent::Joined);
        Self { server, number: *server.seat.borrow() }
    }

    async fn lost_to_another(&self) {
        let _ = self.server.seat.subscribe().wait_for(|&number| number != self.number).await;
    }
}

impl Drop for SeatTaken<'_> {
    fn drop(&mut self) {
        if *self.server.seat.borrow() == self.number {
            self.server.tell(FriendEvent::Left);
        }
    }
}

/// Seats a guest, plays until they go, and gives their terminal back.
pub async fn visit(server: &Server, arrival: Arrival) {
    let seat = SeatTaken::new(server);
    let parting = tokio::select! {
        biased;
        () = server.closed() => Parting::HostLeft,
        () = seat.lost_to_another() => Parting::Replaced,
        parting = play(server, &arrival) => parting,
    };
    drop(seat);
    let (words, status) = match parting {
        Parting::Left => ("You have left the game. The same line takes you back.", 0),
        Parting::Interrupted => ("You have left the game. The same line takes you back.", 130),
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
    let mut updates = server.series.clone();
    let Ok(Some(series)) = updates.wait_for(Option::is_some).await.map(|series| series.clone())
    else {
        return Parting::HostLeft;
    };
    let (courier, answers) = mpsc::unbounded_channel();
    let mut inbox_changes = arrival.inbox.subscribe();
    inbox_changes.mark_changed();
    let mut guest = Guest {
        server,
        screen: &arrival.screen,
        inbox: &arrival.inbox,
        inbox_changes,
        updates,
        console: Console::new(
            App::guest(series, Instant::now()),
            Display::new(arrival.theme, Mouse::Captured),
        ),
        parser: Parser::default(),
        worker: None,
        courier,
        answers,
    };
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
    screen: &'a ChannelWriteHalf<Msg>,
    inbox: &'a watch::Sender<Inbox>,
    inbox_changes: watch::Receiver<Inbox>,
    updates: watch::Receiver<Option<Series>>,
    console: Console,
    parser: Parser,
    /// Started by the first review.
    worker: Option<Worker>,
    courier: mpsc::UnboundedSender<Event>,
    answers: mpsc::UnboundedReceiver<Event>,
}

impl Guest<'_> {
    /// Waits for something to happen, and draws the newest state: frames are never queued.
    async fn turn(&mut self) -> ControlFlow<Parting> {
        let deadline = self.console.deadline();
        tokio::select! {
            biased;
            Ok(()) = self.updates.changed() => {
                if let Some(series) = self.updates.borrow_and_update().clone() {
                    self.console.handle(Event::Shared(Box::new(series)), Instant::now());
                }
            }
            Some(answer) = self.answers.recv() => self.console.handle(answer, Instant::now()),
            Ok(()) = self.inbox_changes.changed() => self.read_inbox().await?,
            () = sleep_until(deadline.unwrap_or_else(Instant::now).into()), if deadline.is_some() => {
                self.console.tick(Instant::now());
            }
        }
        self.follow_orders().await?;
        let output = self.console.output();
        self.write(output).await
    }

    async fn read_inbox(&mut self) -> ControlFlow<Parting> {
        let mut inbox = Inbox::default();
        self.inbox.send_if_modified(|waiting| {
            std::mem::swap(waiting, &mut inbox);
            false
        });
        if inbox.is_closed {
            return Break(Parting::Lost);
        }
        if let Some(size) = inbox.new_size {
            self.console.resize(size, self.server.limits.window, Instant::now());
        }
        let mut pieces = inbox.typed.chunks(BYTES_PER_TURN).peekable();
        while let Some(piece) = pieces.next() {
            let has_more = pieces.peek().is_some();
            for stroke in self.parser.parse(piece, has_more, Instant::now()) {
                self.console.strike(stroke, Instant::now());
                self.follow_orders().await?;
            }
            if has_more {
                tokio::task::yield_now().await;
            }
        }
        Continue(())
    }

    async fn follow_orders(&mut self) -> ControlFlow<Parting> {
        while let Some(order) = self.console.next_order() {
            match order {
                Order::Interrupt => return Break(Parting::Interrupted),
                Order::Suspend => {}
                Order::Effect(effect) => match *effect {
                    Effect::Quit => return Break(Parting::Left),
                    Effect::Tell(event) => {
                        self.server.tell(event);
                        if matches!(event, FriendEvent::Request(_, Request::Propose(_))) {
                            let output = self.console.output();
                            self.write(output).await?;
                            sleep(self.server.limits.proposal_interval).await;
                        }
                    }
                    Effect::Think(job) => self.worker()?.think(job),
                    Effect::StopThinking => self.worker()?.stop(),
                    // The files and the server are the host's.
                    Effect::Store(_) | Effect::Host | Effect::StopHosting | Effect::Share(_) => {}
                },
            }
        }
        Continue(())
    }

    fn worker(&mut self) -> ControlFlow<Parting, &mut Worker> {
        let courier = self.courier.clone();
        let start = || {
            Worker::start(self.server.think_options, move |answer| drop(courier.send(answer))).ok()
        };
        self.worker = self.worker.take().or_else(start);
        self.worker.as_mut().map_or(Break(Parting::Lost), Continue)
    }

    async fn write(&self, output: String) -> ControlFlow<Parting> {
        if output.is_empty() {
            return Continue(());
        }
        match timeout(self.server.limits.write_time, self.screen.data_bytes(output)).await {
            Ok(Ok(())) => Continue(()),
            _ => Break(Parting::Lost),
        }
    }
}
