//! The server's log, on standard error.
//!
//! Lines are written on a thread of their own, and are dropped if its queue is full. A blocked
//! standard error therefore stalls no game.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;
use std::{panic, thread};

use crate::text::time::{now, rfc3339};
use crate::text::words::printable;

const QUEUE_CAPACITY: usize = 4096;
/// How long a stopping server waits for its last lines to be written.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);

/// What the log's thread is asked to do.
enum LogCommand {
    Write(String),
    /// Reply on this channel, to confirm that every earlier line has been written.
    Confirm(Sender<()>),
}

/// A handle to the log. Its clones write to the same log, and may be on any thread.
#[derive(Clone)]
pub struct Log(SyncSender<LogCommand>);

impl Log {
    /// Starts the log's thread. From now on, panics are reported in the log too.
    pub fn start() -> io::Result<Self> {
        let (sender, commands) = mpsc::sync_channel(QUEUE_CAPACITY);
        thread::Builder::new().spawn(move || execute(commands))?;

        let log = Self(sender);
        let panic_log = log.clone();
        panic::set_hook(Box::new(move |panic| panic_log.write_line(printable(&panic.to_string()))));
        Ok(log)
    }

    /// Returns a log whose lines go nowhere.
    #[cfg(test)]
    pub fn discarding() -> Self {
        Self(mpsc::sync_channel(0).0)
    }

    /// Adds a line that begins with the time. The call never blocks.
    pub fn write_line(&self, text: String) {
        let time = rfc3339(now());
        let _ = self.0.try_send(LogCommand::Write(format!("{time} {text}\n")));
    }

    /// Returns a guard that flushes the log, however the server ends.
    pub fn flush_on_drop(&self) -> FlushGuard {
        FlushGuard(self.clone())
    }
}

/// Dropping this flushes the log, with a short timeout.
pub struct FlushGuard(Log);

impl Drop for FlushGuard {
    fn drop(&mut self) {
        let Log(commands) = &self.0;
        let (sender, confirmation) = mpsc::channel();
        if commands.try_send(LogCommand::Confirm(sender)).is_ok() {
            let _ = confirmation.recv_timeout(FLUSH_TIMEOUT);
        }
    }
}

/// Runs the log's thread. Failures are ignored, as there is nowhere left to report them.
fn execute(commands: Receiver<LogCommand>) {
    for command in commands {
        match command {
            LogCommand::Write(line) => {
                let _ = io::stderr().write_all(line.as_bytes());
            }
            LogCommand::Confirm(confirmation) => {
                let _ = confirmation.send(());
            }
        }
    }
}
