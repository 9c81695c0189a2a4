//! The invitation code, which the guest gives as the user name.

use std::fmt;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;

/// No 0, 1, I, L or O, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// 31^12 is a little over 2^59.
const LENGTH: usize = 12;
const GROUP: usize = 4;

pub struct Code([u8; LENGTH]);

impl Code {
    pub fn generate() -> Result<Self, SysError> {
        let mut letters = [0; LENGTH];
        for letter in &mut letters {
            *letter = ALPHABET[(SysRng.try_next_u64()? % ALPHABET.len() as u64) as usize];
        }
        Ok(Self(letters))
    }

    /// Case and hyphens do not matter. The time taken says nothing about the code.
    pub fn admits(&self, user: &str) -> bool {
        let letters =
            user.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase());
        letters.take(LENGTH + 1).collect::<Vec<_>>().ct_eq(&self.0).into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}
