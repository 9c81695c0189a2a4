//! The full-screen front end, and its event loop.
//!
//! Keys, signals and the wake-ups of background work all arrive as [`LoopEvent`]s on one channel.
//! The loop waits for an event, drains the channel into the [`Session`], and draws once.

mod input;
pub mod locale;
mod modes;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use derive_more::From;
use ratatui::layout::Size;

pub use system::{read_keys_from_terminal, why_keys_cannot_be_read};

use super::bot_log;
use super::failure::{Failure, warn};
use crate::app::Paste;
use crate::tui::{Mouse, RawInput, Session, Stop};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// No more of a window than this is drawn.
const LARGEST_WINDOW: Size = Size::new(400, 150);
const QUEUE_LENGTH: usize = 128;
/// A dropped link need not send SIGHUP, so the loop checks this often that it still has a terminal.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);
/// After a signal to end, the loop has this long to exit by itself. Its output may be blocked.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
enum LoopEvent {
    /// An input carries its time of arrival, so that a slow frame cannot split the escape sequence
    /// of one key.
    RawInput {
        raw_input: RawInput,
        arrived: Instant,
    },
    Paste(String),
    Resized,
    /// The program was stopped, and has been continued.
    Continued,
    /// The session has something to poll, or a signal has asked the program to end.
    Wake,
    HungUp,
    #[cfg(windows)]
    Interrupted,
}

/// Lets another thread wake the loop.
struct LoopWaker(SyncSender<LoopEvent>);

impl Wake for LoopWaker {
    fn wake(self: Arc<Self>) {
        // If the queue is full, the loop is awake already.
        let _ = self.0.try_send(LoopEvent::Wake);
    }
}

/// Why the loop ended.
#[derive(From)]
enum Exit {
    Stopped(Stop),
    /// The signal with this number asked the program to end.
    Killed(i32),
    Failed(io::Error),
}

/// Plays the session that `open` returns, until the player leaves. `open` is called before the
/// switch to the alternate screen, so that a failure of its own stays in view.
pub fn run(open: impl FnOnce(Waker) -> Result<Session, Failure>) -> Result<(), Failure> {
    let (sender, events) = mpsc::sync_channel(QUEUE_LENGTH);
    let waker = Waker::from(Arc::new(LoopWaker(sender.clone())));
    let mut event_loop = EventLoop { session: open(waker)?, events, size: Size::ZERO };
    let Err(exit) = event_loop.run(sender);
    close(event_loop);

    match exit {
        Exit::Stopped(
            Stop::Quit | Stop::Suspended | Stop::Evicted | Stop::Removed | Stop::Banned,
        ) => Ok(()),
        Exit::Stopped(Stop::Interrupted) => Err(Failure::Interrupted),
        Exit::Stopped(Stop::Crashed) => Err(Failure::Crashed),
        Exit::Killed(signal) => system::die_by(signal),
        Exit::Failed(error) => {
            Err(Failure::Failed(format!("cannot use the terminal: {error}; try --plain")))
        }
    }
}

/// Saves the session, and then prints the notices that the player has not seen, the bots' forfeits
/// and their standard error.
fn close(event_loop: EventLoop) {
    let mut session = event_loop.session;
    session.close(Instant::now());
    session.app.model.notices.extend(session.services.store.take_notices());
    for notice in &session.app.model.notices {
        warn(notice);
    }

    let bots = &mut session.services.bots;
    bots.lineup.dismiss_and_wait();
    for (message, game) in &bots.forfeits {
        bot_log::report_forfeit(message, game);
    }
    bot_log::publish_seated(&bots.lineup.named(), &session.services.store);
}

struct EventLoop {
    session: Session,
    events: Receiver<LoopEvent>,
    /// The window's size when it was last checked.
    size: Size,
}

impl EventLoop {
    /// The loop has no end but an [`Exit`], so every step can leave it with `?`.
    fn run(&mut self, sender: SyncSender<LoopEvent>) -> Result<Infallible, Exit> {
        let signals = system::Signals::catch()?;
        let _restores_on_drop = modes::TerminalGuard::new()?;
        self.resize();
        self.draw()?;

        // Setup that the first frame does not need is deferred, so that the frame appears sooner.
        signals.forward(sender.clone())?;
        input::forward(sender)?;
        self.session.services.count_record();
        self.session.services.store.tidy();

        loop {
            self.session.tick(Instant::now());
            self.stop_if_asked()?;
            self.draw()?;
            self.wait()?;
        }
    }

    /// Waits for an event or for the session's deadline, and then drains the queue of events.
    fn wait(&mut self) -> Result<(), Exit> {
        let timeout = match self.session.deadline() {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => HANG_UP_CHECK,
        };
        match self.events.recv_timeout(timeout) {
            Ok(loop_event) => self.receive(loop_event)?,
            Err(_) if io::stdin().is_terminal() => return Ok(()),
            Err(_) => return self.receive(LoopEvent::HungUp),
        }

        // The limit lets a frame be drawn even during a flood of keys.
        for _ in 0..QUEUE_LENGTH {
            let Ok(loop_event) = self.events.try_recv() else {
                break;
            };
            self.receive(loop_event)?;
        }
        // A resize event is dropped when the queue is full.
        if window_size() != self.size {
            self.resize();
        }
        Ok(())
    }

    fn receive(&mut self, loop_event: LoopEvent) -> Result<(), Exit> {
        if let Some(signal) = system::fatal_signal() {
            return Err(Exit::Killed(signal));
        }
        match loop_event {
            LoopEvent::RawInput { raw_input, arrived } => {
                self.session.handle_input(raw_input, arrived)
            }
            LoopEvent::Paste(text) => self.session.paste(Paste::Text(text), Instant::now()),
            LoopEvent::Resized => self.resize(),
            LoopEvent::Continued => self.take_terminal_again()?,
            LoopEvent::Wake => {}
            LoopEvent::HungUp => return Err(Exit::Failed(io::Error::other("it has hung up"))),
            #[cfg(windows)]
            LoopEvent::Interrupted => return Err(Exit::Stopped(Stop::Interrupted)),
        }
        self.stop_if_asked()
    }

    fn stop_if_asked(&mut self) -> Result<(), Exit> {
        match self.session.take_stop() {
            None => {}
            Some(Stop::Suspended) => {
                modes::restore();
                self.session.suspend(system::suspend);
                self.take_terminal_again()?;
            }
            Some(stop) => return Err(Exit::Stopped(stop)),
        }
        Ok(())
    }

    fn resize(&mut self) {
        self.size = window_size();
        self.session.resize(self.size, LARGEST_WINDOW, Instant::now());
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
        system::set_mouse(self.session.display.mouse);
        modes::write(&output)
    }
}

/// Returns the window's size, or a size of 0 if the system does not know it.
fn window_size() -> Size {
    let (width, height) = system::window_size().unwrap_or_default();
    Size::new(width, height)
}
