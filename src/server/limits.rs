//! The limits and timeouts that keep one visitor from slowing the others. `docs/server.md` lists
//! them for operators.

use std::time::Duration;

use ratatui::layout::Size;

use crate::club::ClubLimits;

/// This many open files are kept free for the program's own use.
const SPARE_FILES: u64 = 64;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The connections for which the game has begun.
    pub visitors: Cap,
    /// The connections for which the game has not begun yet.
    pub pending: Cap,
    pub club: ClubLimits,
    /// The timeout from connecting to the first frame. A person may spend some of it on comparing
    /// the host key's fingerprint.
    pub login_timeout: Duration,
    /// How often the server checks whether a client has sent anything.
    pub silence_interval: Duration,
    /// After this many whole intervals of silence, a visitor is sent a keepalive. Keepalives are
    /// most of an idle server's work, and one is enough, because TCP resends a lost packet.
    pub intervals_to_keepalive: u32,
    /// After this many silent intervals, the link counts as dead.
    pub intervals_to_drop: u32,
    /// How long a client may take to accept a frame.
    pub write_timeout: Duration,
    /// The timeout for sending the goodbye, after which the connection is closed.
    pub farewell_timeout: Duration,
    /// The largest area that is drawn.
    pub window: Size,
    /// How fast one connection is read. A faster sender is made to wait.
    pub bytes_per_second: usize,
    /// How many bytes of input are buffered. Any more are dropped.
    pub input_buffer_size: usize,
    /// The least time between a player's requests for an undo or another game.
    pub proposal_interval: Duration,
    /// One visitor may use at most 1/N of the server's thread, where N is this number.
    pub thread_parts: u32,
    /// The least time between two frames that show news of the lobby.
    pub lobby_interval: Duration,
    /// How long a frame waits for what it shows to be stored, if the disk hangs.
    pub storage_timeout: Duration,
    /// How often the club is swept, and a save that failed is tried again.
    pub upkeep_interval: Duration,
}

/// The most connections of some kind that there may be.
#[derive(Debug, Clone, Copy)]
pub struct Cap {
    pub in_all: usize,
    pub per_address: usize,
}

impl Limits {
    pub const STANDARD: Self = Self {
        visitors: Cap { in_all: 2000, per_address: 100 },
        pending: Cap { in_all: 1000, per_address: 64 },
        club: ClubLimits::STANDARD,
        login_timeout: Duration::from_secs(120),
        silence_interval: Duration::from_secs(15),
        intervals_to_keepalive: 1,
        intervals_to_drop: 3,
        write_timeout: Duration::from_secs(5),
        farewell_timeout: Duration::from_millis(500),
        window: Size::new(300, 100),
        bytes_per_second: 256 * 1024,
        input_buffer_size: 64 * 1024,
        proposal_interval: Duration::from_millis(100),
        thread_parts: 10,
        lobby_interval: Duration::from_millis(200),
        storage_timeout: Duration::from_secs(2),
        upkeep_interval: Duration::from_secs(1),
    };

    /// Raises the system's limit on open files, and lowers the caps to fit it, as each connection
    /// takes one file. Pending connections get up to a third of the files, and visitors two thirds.
    pub fn within_open_files(mut self) -> Self {
        let files = raise_open_file_limit().saturating_sub(SPARE_FILES);
        let third = usize::try_from(files).unwrap_or(usize::MAX) / 3;
        self.pending.in_all = self.pending.in_all.min(third).max(1);
        self.visitors.in_all = self.visitors.in_all.min(2 * third).max(1);
        self
    }
}

/// Asks for more open files, and returns how many the process may now have.
#[cfg(unix)]
fn raise_open_file_limit() -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// macOS refuses a request for more than this.
    const PLENTY: u64 = 10_240;

    // A limit of `None` means that there is no limit.
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let obtainable = maximum.unwrap_or(PLENTY).min(PLENTY);
    let wanted = obtainable.max(current.unwrap_or(PLENTY));
    // If the request fails, the old limit stands and is the one returned.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn raise_open_file_limit() -> u64 {
    u64::MAX
}
