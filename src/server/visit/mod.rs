//! One visit: the visitor is admitted to the club, plays until something ends the visit, and gets
//! their terminal back with a goodbye.

mod arrival;
pub mod event_loop;
pub mod farewell;
pub mod inbox;

use std::future::{pending, poll_fn};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::{Poll, Waker};

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::time::timeout;

use super::shared::Server;
use crate::club::ClubRequest;
use crate::tui::{Display, LEAVE, Mouse, Services, Session, Stop};
pub use arrival::Arrival;
use event_loop::{Notifier, VisitorLoop, now};
use farewell::{Farewell, VisitEnd};

pub async fn visit(server: &Server, arrival: Arrival) {
    let Some(farewell) = play(server, &arrival).await else {
        return;
    };
    // A goodbye that cannot be delivered is no reason to keep the connection.
    let _ = timeout(server.limits.farewell_timeout, say_goodbye(&arrival.screen, farewell)).await;
}

/// Runs the visitor's own app. Returns their goodbye, unless the link is lost.
async fn play(server: &Server, arrival: &Arrival) -> Option<Farewell> {
    let notifier = Arc::new(Notifier::default());
    let waker = Waker::from(notifier.clone());
    let (visitor, welcome) = match server.club.admit(arrival.identity.clone(), waker.clone()) {
        Ok(admitted) => admitted,
        Err(refusal) => {
            server.log(format!("{} was told: {refusal}", arrival.identity.origin));
            return Some(Farewell::on_refusal(refusal));
        }
    };
    let who = format!("{} from {}", visitor.profile.name, arrival.identity.origin);
    let mut departure = DepartureLog { server, who: &who, has_crashed: false };

    let venue = server.venue_for(&visitor);
    let store = server.store_for(visitor.profile.member);
    let mut services =
        Services::for_visitor(visitor, store, server.pool.clone(), server.options, waker);
    let app = services.begin_visit(venue, welcome, now());
    let display = Display::new(arrival.theme, Mouse::Captured);
    let mut session = Session::new(app, display, services);

    let playing = async {
        server.log(format!("{who} has come"));
        VisitorLoop::new(server, arrival, &notifier, &mut session).run().await
    };
    let end = tokio::select! {
        biased;
        () = server.closed() => VisitEnd::Closed,
        end = catching_panics(playing) => end,
    };

    departure.has_crashed = end == VisitEnd::Stopped(Stop::Crashed);
    drop(departure);
    match end {
        // A host resigns just before closing, and the goodbye has to report that.
        VisitEnd::Closed => session.tick(now()),
        VisitEnd::Stopped(Stop::Quit | Stop::Interrupted) => {
            session.services.ask_club(ClubRequest::Quit, now());
        }
        VisitEnd::Stopped(_) | VisitEnd::Lost => {}
    }
    Farewell::of(end, &session.app.model, server.has_saved_tables())
}

/// Catches a panic, and turns it into a [`VisitEnd`]. Tokio would catch the panic too, but would
/// drop the connection without giving the terminal back.
async fn catching_panics(playing: impl Future<Output = VisitEnd>) -> VisitEnd {
    let mut playing = pin!(playing);
    let guarded = poll_fn(|context| {
        let polled = catch_unwind(AssertUnwindSafe(|| playing.as_mut().poll(context)));
        match polled {
            Ok(progress) => progress,
            Err(_panic) => Poll::Ready(VisitEnd::Stopped(Stop::Crashed)),
        }
    });
    guarded.await
}

/// Restores the visitor's terminal, prints the goodbye, and closes the channel.
async fn say_goodbye(
    screen: &ChannelWriteHalf<Msg>,
    farewell: Farewell,
) -> Result<(), russh::Error> {
    let restore = if farewell.has_used_terminal { LEAVE } else { "" };
    screen.data_bytes(format!("{restore}{}\r\n", farewell.words)).await?;
    screen.exit_status(farewell.exit_status).await?;
    screen.eof().await?;
    screen.close().await?;
    // All that is only queued, and returning would close the connection before it was sent. The
    // client disconnects by itself when it has read to the end.
    pending().await
}

/// Logs the end of a visit when dropped, so that a visit cut off with its connection is logged too.
struct DepartureLog<'a> {
    server: &'a Server,
    who: &'a str,
    has_crashed: bool,
}

impl Drop for DepartureLog<'_> {
    fn drop(&mut self) {
        let how = if self.has_crashed { "was ended by a panic" } else { "has gone" };
        self.server.log(format!("{} {how}", self.who));
    }
}
