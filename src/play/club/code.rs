//! A secret that opens a private table or a seat. It can be given to `ssh` as the user name.

use std::fmt;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;

/// No 0, 1, I, L or O, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// There are about 2^59 codes.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// Twice in it a digit comes before a letter, as hardly happens in a name.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn generate() -> Result<Self, SysError> {
        let mut letters = [0; LENGTH];
        while digits_before_letters(&letters) < 2 {
            for letter in &mut letters {
                *letter = ALPHABET[(SysRng.try_next_u64()? % ALPHABET.len() as u64) as usize];
            }
        }
        Ok(Self(letters))
    }

    /// Case, spaces and hyphens do not matter.
    pub fn read(text: &str) -> Option<Self> {
        letters_of(text).try_into().ok().map(Self)
    }

    /// Whether a user name is meant as a code, even a mistyped one, and so must not be shown.
    pub fn is_meant_by(text: &str) -> bool {
        let letters = letters_of(text);
        let strays = letters.iter().filter(|letter| !ALPHABET.contains(letter)).count();
        let is_grouped = strays == 0 && text.split('-').map(str::len).eq([GROUP; LENGTH / GROUP]);
        let is_jumbled = digits_before_letters(&letters) + usize::from(text.contains('-')) >= 2;
        is_grouped || is_jumbled && strays <= 1 && letters.len().abs_diff(LENGTH) <= 2
    }
}

fn letters_of(text: &str) -> Vec<u8> {
    let letters = text.bytes().filter(|byte| !b"- ".contains(byte));
    letters.take(2 * LENGTH).map(|byte| byte.to_ascii_lowercase()).collect()
}

fn digits_before_letters(letters: &[u8]) -> usize {
    letters.windows(2).filter(|pair| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit()).count()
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
