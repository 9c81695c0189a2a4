//! Exchanges lines with a bot's process, with a timeout and in bounded memory.
//!
//! Each of the three pipes has a thread, so that a bot which stops reading or writing blocks only
//! that thread.

pub mod registry;
pub mod stderr_log;

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use super::forfeit::Transcript;
use super::{Forfeit, ForfeitReason};
use crate::text::line_reader::{Line, LineReader};
use registry::{ChildGuard, KillHandle};
use stderr_log::StderrLog;

/// More lines than this for one move are a flood. So is a line too long for a [`LineReader`].
const MAX_LINES_PER_MOVE: usize = 10_000;
/// The capacity of the queue of requests, and of the queue of lines read.
const QUEUE_LENGTH: usize = 64;
/// A forfeit quotes this many of the last lines.
const LINES_TO_QUOTE: usize = 3;
/// How long a process has to exit by itself, once it has closed its output.
const EXIT_TIMEOUT: Duration = Duration::from_millis(250);
/// A deadline that is noticed this late shows that this program was suspended, as by Ctrl-Z.
const SUSPENSION_THRESHOLD: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

pub struct Process {
    running: ChildGuard,
    requests: SyncSender<String>,
    lines: Receiver<Line>,
    /// The standard error of this process alone, without that of the bot's other games.
    stderr: StderrLog,
    /// Nothing is sent on this channel. It disconnects when standard error has been read to its
    /// end.
    stderr_closed: Receiver<()>,
    exchange: Exchange,
}

/// The request for one move, and what the bot has written in response so far.
struct Exchange {
    started: Instant,
    limit: Duration,
    sent: String,
    last_lines: VecDeque<String>,
    line_count: usize,
}

impl Exchange {
    fn new(started: Instant, limit: Duration) -> Self {
        Self { started, limit, sent: String::new(), last_lines: VecDeque::new(), line_count: 0 }
    }
}

impl Process {
    /// Runs a program, with no shell. Its standard error is also copied to `shared_log`.
    pub fn start(words: &[String], shared_log: StderrLog) -> Result<Self, Forfeit> {
        Self::try_to_start(words, shared_log)
            .map_err(|error| Forfeit::cannot_start(why_it_cannot_start(&words[0], &error)))
    }

    fn try_to_start(words: &[String], shared_log: StderrLog) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let (running, pipes) = ChildGuard::start(command)?;

        let (requests, to_write) = mpsc::sync_channel(QUEUE_LENGTH);
        thread::Builder::new().spawn(move || write_requests(to_write, pipes.stdin))?;
        let (line_sender, lines) = mpsc::sync_channel(QUEUE_LENGTH);
        thread::Builder::new().spawn(move || read_lines(pipes.stdout, line_sender))?;

        let stderr = StderrLog::default();
        let logs = [stderr.clone(), shared_log];
        let (stderr_open, stderr_closed) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            read_stderr(pipes.stderr, &logs);
            drop(stderr_open);
        })?;

        let exchange = Exchange::new(Instant::now(), Duration::ZERO);
        Ok(Self { running, requests, lines, stderr, stderr_closed, exchange })
    }

    pub fn kill_handle(&self) -> KillHandle {
        self.running.kill_handle()
    }

    /// Starts the exchange for a move, which times out after `limit`.
    pub fn begin_exchange(&mut self, now: Instant, limit: Duration) {
        self.exchange = Exchange::new(now, limit);
    }

    /// Puts the exchange's timeout off by `time`.
    pub fn allow(&mut self, time: Duration) {
        self.exchange.limit += time;
    }

    /// Times the exchange from `now`, so that what went before is not charged to the bot.
    pub fn restart_clock(&mut self, now: Instant) {
        self.exchange.started = now;
    }

    pub fn time_in_exchange(&self) -> Duration {
        self.exchange.started.elapsed()
    }

    /// Sends whole lines. If the bot has exited, the next read reports that.
    pub fn send(&mut self, lines: &str) -> Result<(), ForfeitReason> {
        self.exchange.sent.push_str(lines);
        match self.requests.try_send(lines.to_owned()) {
            Err(TrySendError::Full(_)) => Err(ForfeitReason::DoesNotRead),
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Returns the next line that is not blank.
    pub fn read_line(&mut self) -> Result<String, ForfeitReason> {
        let limit = self.exchange.limit;
        loop {
            let deadline = self.exchange.started + limit;
            if let Some(line) = self.read_line_before(deadline)? {
                return Ok(line);
            }
            if deadline.elapsed() < SUSPENSION_THRESHOLD {
                return Err(ForfeitReason::TooSlow(limit));
            }
            // The bot may have answered while nothing read its output, so the timeout restarts.
            self.restart_clock(Instant::now());
        }
    }

    /// Works as [`read_line`](Self::read_line) does, but returns `None` at the deadline.
    pub fn read_line_before(&mut self, deadline: Instant) -> Result<Option<String>, ForfeitReason> {
        loop {
            let line =
                match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok(Line::Text(line)) => line,
                    Ok(Line::TooLong) => return Err(ForfeitReason::Flooded),
                    Err(RecvTimeoutError::Timeout) => return Ok(None),
                    Err(RecvTimeoutError::Disconnected) => {
                        let status =
                            self.wait_for_exit(EXIT_TIMEOUT).map(|status| status.to_string());
                        let how = status.unwrap_or_else(|| "it closed its output".to_owned());
                        return Err(ForfeitReason::Exited(how));
                    }
                };
            self.exchange.line_count += 1;
            if self.exchange.line_count > MAX_LINES_PER_MOVE {
                return Err(ForfeitReason::Flooded);
            }
            if line.is_empty() {
                continue;
            }
            if self.exchange.last_lines.len() == LINES_TO_QUOTE {
                self.exchange.last_lines.pop_front();
            }
            self.exchange.last_lines.push_back(line.clone());
            return Ok(Some(line));
        }
    }

    /// Returns the exit status as soon as there is one, or `None` after `timeout`.
    pub fn wait_for_exit(&self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        while Instant::now() < deadline {
            if let Some(status) = self.running.exit_status() {
                return Some(status);
            }
            thread::sleep(POLL_INTERVAL);
        }
        None
    }

    /// Kills the process, and returns its last exchange.
    pub fn kill_and_transcribe(&self) -> Transcript {
        self.kill();
        Transcript {
            sent: self.exchange.sent.clone(),
            answered: self.exchange.last_lines.iter().cloned().collect(),
            stderr: self.stderr.text(),
        }
    }

    fn kill(&self) {
        self.running.kill();
        // A process that has left the bot's group may keep the pipe open, so the wait has a
        // timeout.
        let _ = self.stderr_closed.recv_timeout(EXIT_TIMEOUT);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The operating system's error would say that a script is missing, when only its interpreter is.
fn why_it_cannot_start(program: &str, error: &io::Error) -> String {
    if Path::new(program).is_file() {
        format!(
            "{program} is there, but cannot be run; put ./ or its interpreter before it ({error})"
        )
    } else {
        format!("{program}: {error}")
    }
}

fn write_requests(requests: Receiver<String>, mut input: impl Write) {
    for request in requests {
        if input.write_all(request.as_bytes()).is_err() {
            return;
        }
    }
}

fn read_lines(output: impl Read, sender: SyncSender<Line>) {
    let mut lines = LineReader::new(output);
    while let Ok(Some(line)) = lines.read() {
        if sender.send(line).is_err() {
            return;
        }
    }
}

fn read_stderr(mut stderr: impl Read, logs: &[StderrLog]) {
    const CHUNK: usize = 8 * 1024;

    let mut bytes = [0; CHUNK];
    while let Ok(count @ 1..) = stderr.read(&mut bytes) {
        for log in logs {
            log.add(&bytes[..count]);
        }
    }
}
