//! What a connection hands over to the visit.

use std::sync::Arc;

use russh::ChannelWriteHalf;
use russh::server::Msg;

use super::inbox::Inbox;
use crate::club::Identity;
use crate::server::connections::counts::CountGuard;
use crate::ui::Theme;

/// A visitor who has logged in, and is ready for the first frame.
pub struct Arrival {
    pub identity: Identity,
    /// What is written here appears on the visitor's terminal.
    pub screen: ChannelWriteHalf<Msg>,
    pub theme: Theme,
    pub inbox: Arc<Inbox>,
    /// The visitor counts against the server's cap for as long as this is kept.
    pub _count_guard: CountGuard,
}
