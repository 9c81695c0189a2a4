//! The full-screen front end. Keys, signals, answers and news of the guest all arrive on one
//! channel; the loop waits on it, drains it, and draws once.

mod input;
mod modes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

#[cfg(feature = "ssh")]
pub use modes::EXPENDABLE_THREAD;

use crate::app::{Effect, Event, Invitation};
use crate::coach::ThinkOptions;
use crate::frontend::failure::{Failure, warn};
use crate::frontend::ssh::Hosting;
use crate::store::Store;
use crate::tui::{Console, Mouse, Order, Stroke, Worker};

const LARGEST: Size = Size::new(400, 150);
const QUEUE_LENGTH: usize = 1024;
/// A dropped link need not send SIGHUP, so the loop looks for itself this often.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);

#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
enum Message {
    /// With the time of its arrival, so that a slow frame cannot pull a split key apart.
    Stroke(Stroke, Instant),
    Event(Box<Event>),
    Resized,
    Continued,
    /// There is a fatal signal to be seen to.
    Wake,
    HungUp,
}

enum Exit {
    Quit,
    Interrupted,
    Killed(i32),
    Failed(io::Error),
}

/// How the first screen comes about, where the app alone cannot say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    AsIs,
    Invite,
}

pub fn run(
    console: Console,
    store: Store,
    think_options: ThinkOptions,
    hosting: Hosting,
    opening: Opening,
) -> Result<(), Failure> {
    let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
    let mut session =
        Session { console, store, think_options, hosting, worker: None, sender, size: Size::ZERO };
    if opening == Opening::Invite {
        // Before the screen is taken, so that a failure stays in view.
        let invitation = session.invite().map_err(Failure::Failed)?;
        session.handle(Event::Hosting(Ok(invitation)));
    }
    let exit = session.run(&messages).unwrap_or_else(Exit::Failed);
    session.pass_on_notices();
    session.console.unread_notices().for_each(warn);
    // Nothing may wait on a full queue while the guest is being told.
    drop(messages);
    drop(session);
    match exit {
        Exit::Quit => Ok(()),
        Exit::Interrupted => Err(Failure::Interrupted),
        Exit::Killed(signal) => system::die_by(signal),
        Exit::Failed(error) => {
            Err(Failure::Failed(format!("cannot use the terminal: {error}; try --plain")))
        }
    }
}

struct Session {
    console: Console,
    store: Store,
    think_options: ThinkOptions,
    hosting: Hosting,
    /// Started by the first job.
    worker: Option<Worker>,
    sender: SyncSender<Message>,
    size: Size,
}

impl Session {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        let signals = system::Signals::catch()?;
        let _terminal = modes::Taken::new()?;
        self.resize();
        self.pass_on_notices();
        self.draw()?;

        // Whatever the first frame can do without comes after it.
        signals.forward(self.sender.clone())?;
        input::forward(self.sender.clone())?;
        self.count_record()?;
        loop {
            if let Break(exit) = self.turn(messages)? {
                return Ok(exit);
            }
        }
    }

    fn turn(&mut self, messages: &Receiver<Message>) -> io::Result<ControlFlow<Exit>> {
        if let Break(exit) = self.follow_orders()? {
            return Ok(Break(exit));
        }
        self.pass_on_notices();
        self.draw()?;

        let until_deadline =
            self.console.deadline().map(|due| due.saturating_duration_since(Instant::now()));
        let Ok(first) = messages.recv_timeout(until_deadline.unwrap_or(HANG_UP_CHECK)) else {
            self.console.tick(Instant::now());
            return if io::stdin().is_terminal() {
                Ok(Continue(()))
            } else {
                self.receive(Message::HungUp)
            };
        };
        for message in [first].into_iter().chain(messages.try_iter().take(QUEUE_LENGTH)) {
            if let Break(exit) = self.receive(message)? {
                return Ok(Break(exit));
            }
        }
        self.console.tick(Instant::now());
        // A resize signal is dropped when the queue is full.
        if window_size() != self.size {
            self.resize();
        }
        Ok(Continue(()))
    }

    fn receive(&mut self, message: Message) -> io::Result<ControlFlow<Exit>> {
        if let Some(signal) = system::fatal_signal() {
            return Ok(Break(Exit::Killed(signal)));
        }
        match message {
            Message::Stroke(stroke, arrived) => self.console.strike(stroke, arrived),
            Message::Event(event) => self.handle(*event),
            Message::Resized => self.resize(),
            Message::Continued => self.take_terminal_again()?,
            Message::Wake => {}
            Message::HungUp => return Err(io::Error::other("it has hung up")),
        }
        self.follow_orders()
    }

    fn follow_orders(&mut self) -> io::Result<ControlFlow<Exit>> {
        while let Some(order) = self.console.next_order() {
            match order {
                Order::Interrupt => return Ok(Break(Exit::Interrupted)),
                Order::Suspend => {
                    modes::restore();
                    system::suspend();
                    self.take_terminal_again()?;
                }
                Order::Effect(effect) => match *effect {
                    Effect::Quit => return Ok(Break(Exit::Quit)),
                    Effect::Think(job) => self.worker()?.think(job),
                    Effect::StopThinking => self.worker()?.stop(),
                    Effect::Store(change) => self.store.apply(change),
                    Effect::Host => {
                        let invitation = self.invite();
                        self.handle(Event::Hosting(invitation));
                    }
                    Effect::StopHosting => self.hosting.close(),
                    Effect::Share(series) => self.hosting.share(series),
                    // Only a guest has a host to tell.
                    Effect::Tell(_) => {}
                },
            }
        }
        Ok(Continue(()))
    }

    fn handle(&mut self, event: Event) {
        self.console.handle(event, Instant::now());
    }

    /// A way for another thread to reach the app.
    fn courier(&self) -> impl Fn(Event) + Send + Sync + 'static {
        let sender = self.sender.clone();
        move |event| drop(sender.send(Message::Event(Box::new(event))))
    }

    fn worker(&mut self) -> io::Result<&mut Worker> {
        let worker = self
            .worker
            .take()
            .map_or_else(|| Worker::start(self.think_options, self.courier()), Ok)?;
        Ok(self.worker.insert(worker))
    }

    fn invite(&mut self) -> Result<Invitation, String> {
        let courier = self.courier();
        self.hosting.open(&mut self.store, self.think_options, courier)
    }

    /// Reads the record in the background, as it may be long.
    fn count_record(&mut self) -> io::Result<()> {
        let Some(journal) = self.store.journal() else { return Ok(()) };
        let deliver = self.courier();
        let count = move || match journal.tally() {
            Ok((record, _)) => deliver(Event::Stats(record)),
            Err(error) => deliver(Event::Notice(format!("Cannot read the record: {error}"))),
        };
        thread::Builder::new().spawn(count).map(drop)
    }

    fn pass_on_notices(&mut self) {
        for notice in self.store.take_notices() {
            self.handle(Event::Notice(notice));
        }
    }

    fn resize(&mut self) {
        self.size = window_size();
        self.console.resize(self.size, LARGEST, Instant::now());
    }

    fn take_terminal_again(&mut self) -> io::Result<()> {
        if system::is_in_foreground() {
            modes::take()?;
            self.console.display.mouse = Mouse::Free;
            self.resize();
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if !modes::is_taken() {
            return Ok(());
        }
        let output = self.console.output();
        #[cfg(windows)]
        system::capture_mouse(self.console.display.mouse == Mouse::Captured);
        modes::write(&output)
    }
}

fn window_size() -> Size {
    let (width, height) = system::window_size().unwrap_or_default();
    Size::new(width, height)
}
