//! Who may log in.

use std::collections::HashSet;

use russh::keys::{HashAlg, PublicKey};

use crate::play::club::{Club, Code};

pub enum Admission {
    /// A host's. The code is all that counts, whichever way a client tries to log in.
    Invitation(Code),
    Open,
    /// Only to the keys with these fingerprints.
    Keys(HashSet<String>),
}

/// A way to log in.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    /// What every client tries first.
    Nothing,
    /// The key with this fingerprint.
    Key(&'a str),
    /// A password or a prompt, which a client tries when it has no key.
    Keyless,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ruling {
    Admit,
    TryAnotherWay,
    /// Another key may yet be offered.
    NotListed,
    WrongCode,
}

impl Admission {
    pub fn rule(&self, user: &str, attempt: Attempt, club: &Club) -> Ruling {
        let code = Code::read(user);
        match (self, attempt) {
            (Self::Invitation(right), _) if code == Some(*right) => Ruling::Admit,
            (Self::Invitation(_), _) => Ruling::WrongCode,
            (Self::Keys(keys), Attempt::Key(key)) if keys.contains(key) => {
                Self::Open.rule(user, attempt, club)
            }
            (Self::Keys(_), _) => Ruling::NotListed,
            _ if Code::is_meant_by(user) && !code.is_some_and(|code| club.knows(code)) => {
                Ruling::WrongCode
            }
            // Let in at once, a client would never show the key that brings it back to its seat.
            (_, Attempt::Nothing) if !code.is_some_and(|code| club.is_seat_code(code)) => {
                Ruling::TryAnotherWay
            }
            _ => Ruling::Admit,
        }
    }
}

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}
