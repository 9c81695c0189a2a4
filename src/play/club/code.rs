//! A secret that opens a private table or a seat. It can be given to `ssh` as the user name.

use std::fmt;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;

/// No 0, 1, I, L or O, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// 31^12 is a little over 2^59.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// It always has a digit, so that hardly any name can be taken for one.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn generate() -> Result<Self, SysError> {
        let mut letters = [0; LENGTH];
        while !letters.iter().any(u8::is_ascii_digit) {
            for letter in &mut letters {
                *letter = ALPHABET[(SysRng.try_next_u64()? % ALPHABET.len() as u64) as usize];
            }
        }
        Ok(Self(letters))
    }

    /// Case, spaces and hyphens do not matter.
    pub fn read(text: &str) -> Option<Self> {
        let letters = text.bytes().filter(|byte| !b"- ".contains(byte));
        let letters =
            Vec::from_iter(letters.take(LENGTH + 1).map(|byte| byte.to_ascii_lowercase()));
        letters.try_into().ok().map(Self)
    }

    /// Whether a user name is meant as a code, even a mistyped one, and so must not be shown.
    pub fn is_meant_by(text: &str) -> bool {
        let groups = Vec::from_iter(text.split('-'));
        groups.len() == LENGTH / GROUP
            && groups.iter().all(|group| group.len() == GROUP)
            && text.contains(|c: char| c.is_ascii_digit())
    }
}

/// The time taken says nothing about either code.
impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}
