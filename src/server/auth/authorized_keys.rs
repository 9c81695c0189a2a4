//! Parses the keys that may log in, from a file in OpenSSH's `authorized_keys` format.
//!
//! A line is accepted only if sshd would give its key a terminal with no further condition. Any
//! other line makes the whole file unusable, because to ignore a condition would let in people
//! whom the operator meant to keep out. So does a key that could never log in here, because
//! its owner would otherwise be turned away with nothing to tell the operator why.

use std::collections::HashSet;

use derive_more::Display;
use russh::keys::PublicKey;
use russh::keys::ssh_key::authorized_keys::{ConfigOpts, Entry};
use russh::keys::ssh_key::public::{KeyData, RsaPublicKey};

use super::admission::fingerprint;
use crate::text::words::quoted;

/// Options that change nothing here, because they govern things that this server never offers.
const HARMLESS_OPTIONS: [&str; 8] = [
    "agent-forwarding",
    "no-agent-forwarding",
    "port-forwarding",
    "no-port-forwarding",
    "x11-forwarding",
    "no-x11-forwarding",
    "user-rc",
    "no-user-rc",
];

/// The name of every type of certificate ends with this.
const CERTIFICATE_SUFFIX: &str = "-cert-v01@openssh.com";

/// Why a file cannot be used.
#[derive(Debug, Display)]
pub enum KeyFileError {
    #[display("line {number}: {cause}")]
    BadLine { number: usize, cause: BadKeyLine },
    #[display("it lists no key, so nobody could come in")]
    NoKeys,
}

/// Why one line is not accepted.
#[derive(Debug, Display)]
pub enum BadKeyLine {
    #[display("{} is no public key", quoted(_0))]
    NoKey(String),
    #[display("a key marked {} cannot be let in", quoted(_0))]
    Marked(String),
    #[display("the option {} is not supported", quoted(_0))]
    UnsupportedOption(String),
    #[display("\"restrict\" forbids the terminal that the game needs; write \"restrict,pty\"")]
    Restricted,
    #[display("it holds a carriage return; save the file with LF or CRLF line ends")]
    CarriageReturn,
    #[display("keys of the type {} are not supported; use Ed25519, ECDSA or RSA", quoted(_0))]
    UnsupportedKeyType(String),
    #[display("a certificate cannot be listed; list the key that it certifies")]
    Certificate,
    #[display("an RSA key needs at least {} bits", rsa::PublicKey::MIN_SIZE)]
    RsaKeyTooSmall,
    #[display("an RSA key may have at most {} bits", rsa::PublicKey::MAX_SIZE)]
    RsaKeyTooLarge,
    #[display("the RSA key cannot be used: {_0}")]
    InvalidRsaKey(rsa::Error),
    #[display(
        "this server cannot check that a security key was touched; list another key, or write \
         \"no-touch-required\" before this one to let it in without a touch"
    )]
    TouchRequired,
}

/// Whether a line's options demand that a security key is touched at each login.
#[derive(Clone, Copy)]
enum Touch {
    Required,
    NotRequired,
}

/// Returns the fingerprints of the keys that a file lists.
pub fn parse(file: &[u8]) -> Result<HashSet<String>, KeyFileError> {
    let (text, ..) = encoding_rs::UTF_8.decode(file);

    let mut fingerprints = HashSet::new();
    for (number, line) in (1..).zip(text.lines()) {
        let key = parse_line(line).map_err(|cause| KeyFileError::BadLine { number, cause })?;
        if let Some(key) = key {
            fingerprints.insert(fingerprint(&key));
        }
    }

    if fingerprints.is_empty() {
        return Err(KeyFileError::NoKeys);
    }
    Ok(fingerprints)
}

/// Returns the key on a line, or `None` for a blank line or a comment.
fn parse_line(line: &str) -> Result<Option<PublicKey>, BadKeyLine> {
    let line = line.trim();
    // In a file with CR line ends, every later key would pass for part of the first comment.
    if line.contains('\r') {
        return Err(BadKeyLine::CarriageReturn);
    }

    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let Some(&first_word) = words.first() else { return Ok(None) };
    if first_word.starts_with('#') {
        return Ok(None);
    }
    if first_word.starts_with('@') {
        return Err(BadKeyLine::Marked(first_word.into()));
    }

    // The parser wants single spaces between fields, and sees options only if there is a comment.
    let regular_line = format!("{} comment", words.join(" "));
    let Ok(entry) = regular_line.parse::<Entry>() else {
        return Err(diagnose_parse_failure(line, first_word));
    };
    let touch = parse_options(entry.config_opts())?;
    check_key(entry.public_key().key_data(), touch)?;
    Ok(Some(entry.into()))
}

/// The parser also gives up on a certificate, and on an option whose value holds a space, such as
/// `command="ls -l"`. Such a line does have a key, so its true cause is named.
fn diagnose_parse_failure(line: &str, first_word: &str) -> BadKeyLine {
    // The key's type is the first word, or the second if the line has options.
    let mut leading_words = line.split_ascii_whitespace().take(2);
    if leading_words.any(|word| word.ends_with(CERTIFICATE_SUFFIX)) {
        return BadKeyLine::Certificate;
    }

    match first_word.split(',').find(|option| option.contains("=\"")) {
        Some(option) => unsupported(option),
        None => BadKeyLine::NoKey(line.into()),
    }
}

/// The parser accepts more kinds of key than russh can verify a signature with.
fn check_key(key: &KeyData, touch: Touch) -> Result<(), BadKeyLine> {
    match key {
        KeyData::Ed25519(_) | KeyData::Ecdsa(_) => Ok(()),
        KeyData::SkEd25519(_) | KeyData::SkEcdsaSha2NistP256(_) => check_security_key(touch),
        KeyData::Rsa(key) => check_rsa_key(key),
        KeyData::Certificate(_) => Err(BadKeyLine::Certificate),
        _ => Err(BadKeyLine::UnsupportedKeyType(key.algorithm().to_string())),
    }
}

/// A security key's signature has a user-presence flag, which says whether the key was touched.
/// russh neither checks that flag nor shows it to the handler, so a touch is a condition that this
/// server cannot enforce.
fn check_security_key(touch: Touch) -> Result<(), BadKeyLine> {
    match touch {
        Touch::Required => Err(BadKeyLine::TouchRequired),
        Touch::NotRequired => Ok(()),
    }
}

/// Validates the key with the crate that russh verifies RSA signatures with, so that the size
/// limits are the same.
fn check_rsa_key(key: &RsaPublicKey) -> Result<(), BadKeyLine> {
    match rsa::PublicKey::new(key.n().into(), key.e().into()) {
        Ok(_) => Ok(()),
        Err(rsa::Error::ModulusTooSmall) => Err(BadKeyLine::RsaKeyTooSmall),
        Err(rsa::Error::ModulusTooLarge) => Err(BadKeyLine::RsaKeyTooLarge),
        Err(error) => Err(BadKeyLine::InvalidRsaKey(error)),
    }
}

/// As in sshd, case does not matter, and a later option overrides an earlier one.
fn parse_options(options: &ConfigOpts) -> Result<Touch, BadKeyLine> {
    let mut allows_terminal = true;
    let mut touch = Touch::Required;
    for option in options.iter() {
        match option.to_ascii_lowercase().as_str() {
            "restrict" => allows_terminal = false,
            "pty" => allows_terminal = true,
            "no-touch-required" => touch = Touch::NotRequired,
            other if HARMLESS_OPTIONS.contains(&other) => {}
            _ => return Err(unsupported(option)),
        }
    }

    if allows_terminal { Ok(touch) } else { Err(BadKeyLine::Restricted) }
}

/// Names an option without its value.
fn unsupported(option: &str) -> BadKeyLine {
    let name = option.split_once('=').map_or(option, |(name, _value)| name);
    BadKeyLine::UnsupportedOption(name.into())
}
