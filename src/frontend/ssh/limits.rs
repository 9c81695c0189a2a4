//! Every bound on what a visitor can cost the host. `docs/hosting.md` states them.

use std::time::Duration;

use ratatui::layout::Size;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub connections_per_address: usize,
    /// From connecting to sitting at the board. It includes comparing the fingerprint.
    pub login_time: Duration,
    pub keepalive_interval: Duration,
    /// The link is dead after this many intervals with nothing heard.
    pub keepalives: u32,
    pub write_time: Duration,
    /// For a goodbye to get through before the connection is cut.
    pub farewell_time: Duration,
    pub window: Size,
    /// Read from one connection, whatever they are. Faster senders are made to wait.
    pub bytes_per_second: usize,
    /// Typed and not yet played. More is dropped.
    pub waiting_input: usize,
    /// Between a guest's proposals, each of which redraws the host's screen.
    pub proposal_interval: Duration,
}

impl Limits {
    pub const STANDARD: Self = Self {
        connections: 16,
        connections_per_address: 4,
        login_time: Duration::from_secs(120),
        keepalive_interval: Duration::from_secs(15),
        keepalives: 3,
        write_time: Duration::from_secs(5),
        farewell_time: Duration::from_millis(500),
        window: Size::new(300, 100),
        bytes_per_second: 256 * 1024,
        waiting_input: 64 * 1024,
        proposal_interval: Duration::from_millis(100),
    };
}
