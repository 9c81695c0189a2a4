//! The full-screen front end. Keys, signals and wake-ups all arrive on one
//! channel; the loop waits on it, drains it, and draws once.

mod input;
pub mod locale;
mod modes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use derive_more::From;
use ratatui::layout::Size;

pub use system::{read_keys_from_terminal, why_keys_cannot_be_read};

use super::failure::{Failure, warn};
use crate::tui::{Mouse, Session, Stop, Stroke};

const LARGEST: Size = Size::new(400, 150);
/// Its memory is all touched before the first frame.
const QUEUE_LENGTH: usize = 128;
/// A dropped link need not send SIGHUP, so the loop looks for itself this often.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);
/// How long the loop gets to leave by itself after a signal; its output may be blocked.
const BACKSTOP: Duration = Duration::from_secs(1);

#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
enum Message {
    /// It carries the time of its arrival, so that a slow frame cannot pull a split key apart.
    Stroke(Stroke, Instant),
    Paste(String),
    Resized,
    Continued,
    /// The session has something to poll, or there is a fatal signal.
    Wake,
    HungUp,
    #[cfg(windows)]
    Interrupted,
}

struct LoopWaker(SyncSender<Message>);

impl Wake for LoopWaker {
    /// If the queue is full, the loop is awake already.
    fn wake(self: Arc<Self>) {
        let _ = self.0.try_send(Message::Wake);
    }
}

#[derive(From)]
enum Exit {
    Stopped(Stop),
    Killed(i32),
    Failed(io::Error),
}

/// `open` is called before the screen is taken, so that its failure stays in view.
pub fn run(open: impl FnOnce(Waker) -> Result<Session, Failure>) -> Result<(), Failure> {
    let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
    let session = open(Arc::new(LoopWaker(sender.clone())).into())?;
    let mut event_loop = EventLoop { session, messages, size: Size::ZERO };
    let Err(exit) = event_loop.run(sender);
    let Session { app, services, .. } = &mut event_loop.session;
    services.store.save_games_again();
    app.model.notices.iter().chain(&services.store.take_notices()).for_each(|unread| warn(unread));
    drop(event_loop);
    match exit {
        Exit::Stopped(Stop::Quit | Stop::Suspended | Stop::PutOut) => Ok(()),
        Exit::Stopped(Stop::Interrupted) => Err(Failure::Interrupted),
        Exit::Stopped(Stop::Crashed) => Err(Failure::Crashed),
        Exit::Killed(signal) => system::die_by(signal),
        Exit::Failed(error) => {
            Err(Failure::Failed(format!("cannot use the terminal: {error}; try --plain")))
        }
    }
}

struct EventLoop {
    session: Session,
    messages: Receiver<Message>,
    size: Size,
}

impl EventLoop {
    fn run(&mut self, sender: SyncSender<Message>) -> Result<Infallible, Exit> {
        let signals = system::Signals::catch()?;
        let _terminal = modes::Taken::new()?;
        self.resize();
        self.draw()?;

        // Whatever the first frame can do without comes after it.
        signals.forward(sender.clone())?;
        input::forward(sender)?;
        self.session.services.count_record();
        self.session.services.store.tidy();
        loop {
            self.session.tick(Instant::now());
            self.heed_stop()?;
            self.draw()?;
            self.wait()?;
        }
    }

    /// Waits for a message, and then takes all that there are.
    fn wait(&mut self) -> Result<(), Exit> {
        let left = |due: Instant| due.saturating_duration_since(Instant::now());
        let patience = self.session.deadline().map_or(HANG_UP_CHECK, left);
        let Ok(first) = self.messages.recv_timeout(patience) else {
            return if io::stdin().is_terminal() { Ok(()) } else { self.receive(Message::HungUp) };
        };
        self.receive(first)?;
        for _ in 0..QUEUE_LENGTH {
            let Ok(message) = self.messages.try_recv() else { break };
            self.receive(message)?;
        }
        // A resize signal is dropped when the queue is full.
        if window_size() != self.size {
            self.resize();
        }
        Ok(())
    }

    fn receive(&mut self, message: Message) -> Result<(), Exit> {
        if let Some(signal) = system::fatal_signal() {
            return Err(Exit::Killed(signal));
        }
        match message {
            Message::Stroke(stroke, arrived) => self.session.strike(stroke, arrived),
            Message::Paste(text) => self.session.paste(Some(text), Instant::now()),
            Message::Resized => self.resize(),
            Message::Continued => self.take_terminal_again()?,
            Message::Wake => {}
            #[cfg(windows)]
            Message::Interrupted => return Err(Exit::Stopped(Stop::Interrupted)),
            Message::HungUp => return Err(io::Error::other("it has hung up").into()),
        }
        self.heed_stop()
    }

    fn heed_stop(&mut self) -> Result<(), Exit> {
        match self.session.take_stop() {
            Some(Stop::Suspended) => {
                modes::restore();
                system::suspend();
                Ok(self.take_terminal_again()?)
            }
            Some(stop) => Err(Exit::Stopped(stop)),
            None => Ok(()),
        }
    }

    fn resize(&mut self) {
        self.size = window_size();
        self.session.resize(self.size, LARGEST, Instant::now());
    }

    fn take_terminal_again(&mut self) -> io::Result<()> {
        if system::is_in_foreground() {
            modes::take()?;
            self.session.display.mouse = Mouse::Free;
            self.resize();
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if !modes::is_taken() {
            return Ok(());
        }
        let output = self.session.output();
        #[cfg(windows)]
        system::capture_mouse(self.session.display.mouse == Mouse::Captured);
        modes::write(&output)
    }
}

fn window_size() -> Size {
    let (width, height) = system::window_size().unwrap_or_default();
    Size::new(width, height)
}
