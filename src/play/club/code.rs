//! A code is a secret, such as `kx7m-4qwp-e9ta`, that opens a private table or a seat, or that
//! stands for a member who has no key.
//!
//! A visitor may give `ssh` a code in place of a user name, so codes must be told from names.

use std::fmt;
use std::hash::{Hash, Hasher};

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;

/// The alphabet leaves out 0, 1, I, L and O, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// With this many symbols there are about 2^59 codes.
const LENGTH: usize = 12;
/// A code is written in groups of this many symbols, with hyphens between them.
const GROUP_LENGTH: usize = 4;
/// A code has a digit followed by a letter at least this often, so that a user name is not mistaken
/// for one.
const FEWEST_DIGITS_BEFORE_LETTERS: usize = 2;

/// A mistyped code may have this many symbols from outside the alphabet.
const MOST_STRAY_SYMBOLS: usize = 1;
/// A mistyped code may be this much too long or too short.
const MOST_LENGTH_ERROR: usize = 2;

/// The symbols of a code, in lower case and without hyphens.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// Makes a code from the system's random generator, which `--seed` does not affect.
    pub fn generate() -> Result<Self, SysError> {
        loop {
            let mut symbols = [0; LENGTH];
            for symbol in &mut symbols {
                let index = SysRng.try_next_u64()? % ALPHABET.len() as u64;
                *symbol = ALPHABET[index as usize];
            }
            if digits_before_letters(&symbols) >= FEWEST_DIGITS_BEFORE_LETTERS {
                return Ok(Self(symbols));
            }
        }
    }

    /// Reads any text of the right length as a code. Case, spaces and hyphens do not matter.
    pub fn read(text: &str) -> Option<Self> {
        let symbols = symbols_of(text).try_into().ok()?;
        Some(Self(symbols))
    }

    /// Whether a user name is meant as a code, even a mistyped one, and so must not be shown.
    pub fn is_meant_by(text: &str) -> bool {
        let symbols = symbols_of(text);
        let strays = symbols.iter().filter(|symbol| !ALPHABET.contains(symbol)).count();
        if strays == 0 && is_grouped_like_a_code(text) {
            return true;
        }

        // A hyphen is as good a sign of a code as a digit before a letter.
        let signs = digits_before_letters(&symbols) + usize::from(text.contains('-'));
        signs >= FEWEST_DIGITS_BEFORE_LETTERS
            && strays <= MOST_STRAY_SYMBOLS
            && symbols.len().abs_diff(LENGTH) <= MOST_LENGTH_ERROR
    }
}

/// Returns the text in lower case, without spaces and hyphens. Text that is far too long to be a
/// code is cut short.
fn symbols_of(text: &str) -> Vec<u8> {
    let symbols = text.bytes().filter(|&byte| byte != b'-' && byte != b' ');
    symbols.take(2 * LENGTH).map(|byte| byte.to_ascii_lowercase()).collect()
}

fn is_grouped_like_a_code(text: &str) -> bool {
    let group_lengths = text.split('-').map(str::len);
    group_lengths.eq([GROUP_LENGTH; LENGTH / GROUP_LENGTH])
}

fn digits_before_letters(symbols: &[u8]) -> usize {
    symbols.windows(2).filter(|pair| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit()).count()
}

/// Codes are compared in constant time, so that timing a guess says nothing about the right code.
impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP_LENGTH).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn case_spaces_and_hyphens_do_not_matter() {
        let code = Code::read("kx7m-4qwp-e9ta").unwrap();
        assert_eq!(code.to_string(), "kx7m-4qwp-e9ta");
        assert_eq!(Code::read("KX7M4QWPE9TA"), Some(code));
        assert_eq!(Code::read("kx7m 4qwp e9ta"), Some(code));
        assert_ne!(Code::read("kx7m-4qwp-e9tb"), Some(code));
    }

    #[test]
    fn text_of_another_length_is_no_code() {
        for text in ["", "x7m-4qwp-e9ta", "kx7m-4qwp-e9taa"] {
            assert_eq!(Code::read(text), None, "{text}");
        }
    }

    #[test]
    fn a_new_code_is_never_taken_for_a_name() {
        for _ in 0..1000 {
            let code = Code::generate().unwrap();
            let without_hyphens = code.to_string().replace('-', "");
            assert!(Code::is_meant_by(&without_hyphens), "{code}");
            assert_eq!(Code::read(&without_hyphens), Some(code));
        }
    }

    #[test]
    fn a_mistyped_code_is_not_taken_for_a_name() {
        for text in ["kx7m-4qwp-e9t", "kx7m4qwpe9t0", "KX7M-4QWP-E9TAA", "zzzz-zzzz-zzzz"] {
            assert!(Code::is_meant_by(text), "{text}");
        }
    }

    #[test]
    fn a_name_is_not_taken_for_a_code() {
        for text in ["mary-jane-1999", "team2members", "r2d2", "cs101-student"] {
            assert!(!Code::is_meant_by(text), "{text}");
        }
    }
}
