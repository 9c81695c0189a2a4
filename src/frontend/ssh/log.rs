//! The server's log, on standard error. It is written on a thread of its own and drops what cannot
//! be written, so that a reader who has stopped holds up no game.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, SystemTime};
use std::{panic, thread};

use crate::text::words::printable;

const BACKLOG: usize = 4096;
const LAST_LINES: Duration = Duration::from_millis(500);

enum Entry {
    Line(String),
    /// Answered when all before it has been written.
    Mark(mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct Log(SyncSender<Entry>);

impl Log {
    /// Starts the log's thread, and sends the reports of panics to it too.
    pub fn start() -> io::Result<Self> {
        let (sender, entries) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            for entry in entries {
                match entry {
                    Entry::Line(line) => _ = io::stderr().write_all(line.as_bytes()),
                    Entry::Mark(reached) => _ = reached.send(()),
                }
            }
        })?;
        let (log, for_panics) = (Self(sender.clone()), Self(sender));
        panic::set_hook(Box::new(move |info| for_panics.say(printable(&info.to_string()))));
        Ok(log)
    }

    pub fn say(&self, text: String) {
        let time = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
        let _ = self.0.try_send(Entry::Line(format!("{time} {text}\n")));
    }

    /// Waits a little for what has been said to be written.
    pub fn finish(self) {
        let (reached, is_reached) = mpsc::channel();
        if self.0.try_send(Entry::Mark(reached)).is_ok() {
            let _ = is_reached.recv_timeout(LAST_LINES);
        }
    }
}
