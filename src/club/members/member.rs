//! A member is someone whom a club remembers from one visit to the next.

use crate::club::Code;
use crate::play::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(pub i64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    /// No two members have the same name and number.
    pub name: Name,
    pub proof: Proof,
    /// An earlier code of theirs, which was once shown as somebody's name. It lets them in, to be
    /// told their new one, until they have used that.
    pub leaked_code: Option<Code>,
}

/// How a member shows who they are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Proof {
    /// They give their name, and hold the SSH key with this fingerprint.
    Key(String),
    /// They give this code in place of their name.
    Code(Code),
}

impl Member {
    pub fn key(&self) -> Option<&str> {
        match &self.proof {
            Proof::Key(key) => Some(key),
            Proof::Code(_) => None,
        }
    }

    pub fn code(&self) -> Option<Code> {
        match self.proof {
            Proof::Code(code) => Some(code),
            Proof::Key(_) => None,
        }
    }
}
