//! The rules for who may log in.
//!
//! An SSH client tries one authentication method after another, each time with the same user name.
//! Here that name is either the visitor's own, or a [`Code`] for a table, a seat or a member.

use std::collections::HashSet;

use russh::keys::{HashAlg, PublicKey};

use crate::club::{Club, Code};

/// Whom a server lets in.
pub enum Admission {
    /// A host lets in whoever gives this code, with any authentication method.
    Invitation(Code),
    /// A club lets in anyone.
    Open,
    /// A club lets in only the keys that have these fingerprints.
    Keys(HashSet<String>),
}

/// What a client shows, besides its user name, in one attempt to log in.
#[derive(Clone, Copy)]
pub enum Credential<'a> {
    /// SSH's method "none", which every client tries first.
    Nothing,
    /// The key with this fingerprint.
    Key(&'a str),
    /// A password or the answer to a prompt, which a client falls back on when it has no key.
    /// Neither is ever checked.
    Keyless,
}

/// The answer to one attempt to log in.
#[derive(Debug, PartialEq, Eq)]
pub enum LoginAnswer {
    Admit,
    /// The key is a banned member's. It may log in, so that the club can say why it is refused.
    BannedKey,
    TryAnotherWay,
    /// The attempt showed no listed key, though a later one may.
    NotListed,
    WrongCode,
}

impl Admission {
    pub fn answer(&self, user: &str, credential: Credential, club: &Club) -> LoginAnswer {
        match self {
            Self::Invitation(code) if Code::parse(user) == Some(*code) => LoginAnswer::Admit,
            Self::Invitation(_) => LoginAnswer::WrongCode,
            Self::Open => answer_at_club(user, credential, club),
            Self::Keys(listed) => match credential {
                Credential::Key(key) if listed.contains(key) => {
                    answer_at_club(user, credential, club)
                }
                _ => LoginAnswer::NotListed,
            },
        }
    }
}

fn answer_at_club(user: &str, credential: Credential, club: &Club) -> LoginAnswer {
    let code = Code::parse(user);
    let is_known_code = code.is_some_and(|code| club.knows(code));
    if Code::might_be_in(user) && !is_known_code && !club.has_member_called(user) {
        return LoginAnswer::WrongCode;
    }

    // A client that is let in at once never shows its key, and only that key makes it a member.
    // Whoever gives a seat's code or a member's needs no key, unless it could be a banned one.
    let needs_no_key =
        code.is_some_and(|code| club.is_personal_code(code)) && !club.is_anyone_banned();
    match credential {
        Credential::Nothing if !needs_no_key => LoginAnswer::TryAnotherWay,
        Credential::Key(key) if club.is_banned_key(key) => LoginAnswer::BannedKey,
        _ => LoginAnswer::Admit,
    }
}

/// Returns a key's fingerprint as OpenSSH prints it, such as `SHA256:0Oll57I7…`.
pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}
