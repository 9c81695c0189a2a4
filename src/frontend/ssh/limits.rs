//! Every bound on what a visitor can cost the rest. `docs/hosting.md` states them.

use std::time::Duration;

use ratatui::layout::Size;

use crate::play::club::ClubLimits;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Connections that are in.
    pub visitors: Cap,
    /// Connections that are not in yet.
    pub strangers: Cap,
    pub club: ClubLimits,
    /// From connecting to the first frame. It includes comparing the fingerprint.
    pub login_time: Duration,
    /// Between looks at whether anything has been heard on a link.
    pub silence_interval: Duration,
    /// After this many intervals with nothing heard, the client is asked for a sign of life. TCP
    /// repeats the question, and asking is most of what an idle server does.
    pub intervals_to_ask: u32,
    /// After this many, the link is dead.
    pub intervals_to_drop: u32,
    pub write_time: Duration,
    /// How long a goodbye has to get through, before the connection is cut.
    pub farewell_time: Duration,
    pub window: Size,
    /// Read from one connection, whatever they are. Faster senders are made to wait.
    pub bytes_per_second: usize,
    /// Typed and not yet played. More is dropped.
    pub waiting_input: usize,
    /// Between a player's proposals, each of which redraws the other's screen.
    pub proposal_interval: Duration,
    /// One visitor's keys get one part in this many of the server's thread.
    pub turns: u32,
    /// Between the frames of a lobby that changes by itself.
    pub lobby_interval: Duration,
    /// Between saves of the tables, and looks for abandoned ones.
    pub upkeep_interval: Duration,
}

#[derive(Debug, Clone, Copy)]
pub struct Cap {
    pub in_all: usize,
    pub per_address: usize,
}

impl Limits {
    pub const STANDARD: Self = Self {
        visitors: Cap { in_all: 2000, per_address: 100 },
        strangers: Cap { in_all: 1000, per_address: 64 },
        club: ClubLimits::STANDARD,
        login_time: Duration::from_secs(120),
        silence_interval: Duration::from_secs(15),
        intervals_to_ask: 2,
        intervals_to_drop: 3,
        write_time: Duration::from_secs(5),
        farewell_time: Duration::from_millis(500),
        window: Size::new(300, 100),
        bytes_per_second: 256 * 1024,
        waiting_input: 64 * 1024,
        proposal_interval: Duration::from_millis(100),
        turns: 10,
        lobby_interval: Duration::from_millis(200),
        upkeep_interval: Duration::from_secs(5),
    };

    /// Asks the system for as many open files as it gives, and keeps the connections within them.
    pub fn within_open_files(mut self) -> Self {
        /// Files that are kept free for the program's own use.
        const SPARE: u64 = 64;
        let room = open_files().saturating_sub(SPARE).try_into().unwrap_or(usize::MAX);
        self.strangers.in_all = self.strangers.in_all.min(room / 3).max(1);
        self.visitors.in_all = self.visitors.in_all.min(room / 3 * 2).max(1);
        self
    }
}

#[cfg(unix)]
fn open_files() -> u64 {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    /// macOS refuses more.
    const PLENTY: u64 = 10_240;
    let Rlimit { current, maximum } = getrlimit(Nofile);
    let wanted = maximum.unwrap_or(PLENTY).min(PLENTY).max(current.unwrap_or(PLENTY));
    let _ = setrlimit(Nofile, Rlimit { current: Some(wanted), maximum });
    getrlimit(Nofile).current.unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn open_files() -> u64 {
    u64::MAX
}
