//! Who may log in.

use std::collections::HashSet;

use russh::keys::{HashAlg, PublicKey};

use crate::play::club::{Club, Code};
use crate::text::words::quoted;

/// Options of `authorized_keys` that narrow who may use a key. Ignoring one would let others in.
const NARROWING: [&str; 5] =
    ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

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

    /// Reads the text of an `authorized_keys` file. The error names the line and the cause.
    pub fn for_keys(text: &str) -> Result<Self, String> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let keys = lines.map(|(number, line)| {
            read_key(line).map_err(|cause| format!("line {number}: {cause}"))
        });
        let keys: HashSet<_> = keys.collect::<Result<_, _>>()?;
        if keys.is_empty() {
            Err("it lists no key, so nobody could come in".into())
        } else {
            Ok(Self::Keys(keys))
        }
    }
}

/// Options may stand before the key, and a comment after it.
fn read_key(line: &str) -> Result<String, String> {
    let words = Vec::from_iter(line.split_whitespace());
    let key_at = |start: usize| {
        Some((start, PublicKey::from_openssh(&words.get(start..start + 2)?.join(" ")).ok()?))
    };
    let (start, key) = (0..words.len())
        .find_map(key_at)
        .ok_or_else(|| format!("{} is no public key", quoted(line)))?;
    let options = words[..start].concat().to_ascii_lowercase();
    match options.split([',', '=']).find(|name| NARROWING.contains(name)) {
        Some(name) => Err(format!("the option {name} is not supported")),
        None => Ok(fingerprint(&key)),
    }
}

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}
