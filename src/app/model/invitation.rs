//! What a host has to pass on to a friend.

use std::collections::VecDeque;

use crate::app::Step;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    /// A line for each of the host's addresses. The first is the one displayed, and there is always
    /// one.
    pub lines: VecDeque<SshLine>,
    /// The address and port that the host listens on, in words.
    pub listening_on: String,
    /// The fingerprint of the host key, which `ssh` shows the friend.
    pub fingerprint: String,
    /// Whether the host key could not be saved, and so will differ next time.
    pub is_key_temporary: bool,
}

/// A command that brings a friend to the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SshLine {
    pub command: String,
    pub reach: Reach,
}

/// From where an address can be reached, as far as its kind tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    SameNetwork,
    Anywhere,
}

impl Invitation {
    /// Returns the command that is displayed.
    pub fn command(&self) -> &str {
        &self.lines[0].command
    }

    pub fn has_other_addresses(&self) -> bool {
        self.lines.len() > 1
    }

    pub fn show_other_address(&mut self, step: Step) {
        match step {
            Step::Next => self.lines.rotate_left(1),
            Step::Previous => self.lines.rotate_right(1),
        }
    }
}
