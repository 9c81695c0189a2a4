//! What identifies one of a club's tables, and whom its seats are kept for.

use super::{Code, MemberId};
use crate::play::Name;

/// Names one of a club's tables. A table that is opened later has a higher id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub i64);

impl TableId {
    /// The one table of a host's club.
    pub const HOSTS: Self = Self(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    /// Anyone can find the table in the lobby.
    Listed,
    /// The table can be reached only by its code.
    Private,
}

/// The person whom a seat is kept for. A member claims it by logging in, and a guest by their key
/// or else by the code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holder {
    pub name: Name,
    pub member: Option<MemberId>,
    /// The fingerprint of a guest's SSH key. A guest has one if they gave a table's code as their
    /// name, or found the club full.
    pub key: Option<String>,
    pub code: Code,
}

impl Holder {
    pub fn has_name_and_key(&self, name: &Name, key: &str) -> bool {
        self.name.eq_ignore_case(name) && self.key.as_deref() == Some(key)
    }
}
