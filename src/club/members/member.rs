//! A member is someone whom a club remembers from one visit to the next.

use std::mem;

use chrono::{DateTime, Utc};

use crate::club::{Code, OneTimeCode};
use crate::play::Name;

/// A member may have this many SSH keys.
pub const MOST_KEYS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(pub i64);

/// A member always has a key or a code, and may have both.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    /// No two members have the same name and number.
    pub name: Name,
    /// The names that the operator has replaced. With one of the member's keys, they still log in.
    pub former_names: Vec<Name>,
    /// The keys with which they log in by name, the oldest first.
    pub keys: Vec<MemberKey>,
    /// The code that they give in place of their name.
    pub code: Option<Code>,
    /// An earlier code of theirs, which leaked by being shown as somebody's name. Logging in with
    /// it shows them their new code. It is revoked once they have used the new one.
    pub leaked_code: Option<Code>,
    /// There is at most one for each purpose.
    pub one_time_codes: Vec<OneTimeCode>,
    pub is_banned: bool,
}

/// One of a member's SSH keys.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MemberKey {
    pub fingerprint: String,
    /// When a one-time code added the key. The key with which they became a member has no time.
    pub added: Option<DateTime<Utc>>,
}

/// How a new member authenticates.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LoginMethod {
    /// They give their name, and hold the SSH key with this fingerprint.
    Key(String),
    /// They give this code in place of their name.
    Code(Code),
}

impl Member {
    pub fn new(id: MemberId, name: Name, login_method: LoginMethod) -> Self {
        let (keys, code) = match login_method {
            LoginMethod::Key(fingerprint) => (vec![MemberKey { fingerprint, added: None }], None),
            LoginMethod::Code(code) => (Vec::new(), Some(code)),
        };
        Self {
            id,
            name,
            former_names: Vec::new(),
            keys,
            code,
            leaked_code: None,
            one_time_codes: Vec::new(),
            is_banned: false,
        }
    }

    pub fn key(&self, fingerprint: &str) -> Option<&MemberKey> {
        self.keys.iter().find(|key| key.fingerprint == fingerprint)
    }

    pub fn has_key(&self, fingerprint: &str) -> bool {
        self.key(fingerprint).is_some()
    }

    /// Whether both hold one SSH key, and so may well be one person.
    pub fn shares_a_key_with(&self, other: &Self) -> bool {
        self.keys.iter().any(|key| other.has_key(&key.fingerprint))
    }

    /// Makes a key the member's newest. Beyond [`MOST_KEYS`] the oldest is dropped, so that someone
    /// who has lost them all can still be recovered.
    pub fn add_key(&mut self, key: MemberKey) {
        self.keys.retain(|other| other.fingerprint != key.fingerprint);
        self.keys.push(key);
        if self.keys.len() > MOST_KEYS {
            self.keys.remove(0);
        }
    }

    /// Returns every code that leads to this member.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        let one_time_codes = self.one_time_codes.iter().map(|one_time| one_time.code);
        self.code.into_iter().chain(self.leaked_code).chain(one_time_codes)
    }

    pub fn one_time_code(&self, code: Code) -> Option<OneTimeCode> {
        self.one_time_codes.iter().copied().find(|one_time| one_time.code == code)
    }

    /// Gives the member a one-time code, in place of any other for the same purpose.
    pub fn set_one_time_code(&mut self, new: OneTimeCode) {
        self.one_time_codes.retain(|old| old.purpose != new.purpose);
        self.one_time_codes.push(new);
    }

    pub fn rename(&mut self, name: Name) {
        let old_name = mem::replace(&mut self.name, name);
        self.former_names.push(old_name);
        self.former_names.retain(|former| !former.eq_ignore_case(&self.name));
    }
}
