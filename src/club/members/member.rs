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
    pub login_method: LoginMethod,
    /// An earlier code of theirs, which leaked by being shown as somebody's name. Logging in with
    /// it shows them their new code. It is revoked once they have used the new one.
    pub leaked_code: Option<Code>,
}

/// How a member authenticates.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LoginMethod {
    /// They give their name, and hold the SSH key with this fingerprint.
    Key(String),
    /// They give this code in place of their name.
    Code(Code),
}

impl Member {
    pub fn key(&self) -> Option<&str> {
        match &self.login_method {
            LoginMethod::Key(key) => Some(key),
            LoginMethod::Code(_) => None,
        }
    }

    pub fn code(&self) -> Option<Code> {
        match self.login_method {
            LoginMethod::Code(code) => Some(code),
            LoginMethod::Key(_) => None,
        }
    }
}
