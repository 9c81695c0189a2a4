//! A code is a secret, such as `kx7m-4qwp-e9ta`, that opens a private table or a seat, or that
//! stands for a member who has no key.
//!
//! A visitor may give `ssh` a code in place of a user name, so codes must be told from names.

use std::fmt;
use std::hash::{Hash, Hasher};

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

/// The alphabet leaves out 0, 1, I, L and O, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// With this many symbols there are about 2^59 codes.
const LENGTH: usize = 12;
/// A code is written in groups of this many symbols, with hyphens between them.
const GROUP_LENGTH: usize = 4;
/// A code has a digit followed by a letter at least this often, so that a user name is not mistaken
/// for one.
const FEWEST_DIGITS_BEFORE_LETTERS: usize = 2;

/// This many symbols in a row are most of a code, and leave the rest open to guessing.
const MOST_OF_A_CODE: usize = 8;
/// A mistyped code has at least this many symbols, of which one may be from outside the alphabet.
const SHORTEST_MISTYPED: usize = 10;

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

    /// Parses any text with the right number of letters and digits. Case does not matter, and nor
    /// do the hyphens, or the dashes and quotes that a word processor puts in their place.
    pub fn parse(text: &str) -> Option<Self> {
        let symbols = groups_in(text).concat().try_into().ok()?;
        Some(Self(symbols))
    }

    /// Whether a user name could be a code, most of one or a mistyped one, with or without other
    /// text around it. Such a name must never be shown.
    ///
    /// Only the text's shape is checked. Comparing it with real codes would let anyone guess a code
    /// piece by piece.
    pub fn might_be_in(text: &str) -> bool {
        let groups = groups_in(text);
        let symbols = groups.concat();
        let has_separators = groups.len() > 1;
        is_grouped_like_a_code(&groups)
            || symbols.windows(MOST_OF_A_CODE).any(is_most_of_a_code)
            || is_mistyped_code(&symbols, has_separators)
    }

    /// Returns each run of this code's symbols that is long enough to give it away.
    pub fn parts(self) -> Vec<CodePart> {
        parts_of(&self.0)
    }

    /// Returns each run of a text's symbols that might be one of a code's [parts](Self::parts).
    pub fn parts_in(text: &str) -> Vec<CodePart> {
        parts_of(&groups_in(text).concat())
    }
}

/// Six consecutive symbols, which are half of a code. A typo in the other half still leaves a
/// match.
pub type CodePart = [u8; LENGTH / 2];

fn parts_of(symbols: &[u8]) -> Vec<CodePart> {
    symbols.windows(LENGTH / 2).filter_map(|part| part.try_into().ok()).collect()
}

/// Splits text into its runs of letters and digits, in lower case, with one byte for each.
fn groups_in(text: &str) -> Vec<Vec<u8>> {
    // Normalising turns full-width and styled letters into plain ones.
    let text: String = text.nfkc().collect();
    let words = text.split(|character: char| !character.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().map(symbol_for).collect())
        .collect()
}

fn symbol_for(character: char) -> u8 {
    if character.is_ascii() { character.to_ascii_lowercase() as u8 } else { b'?' }
}

/// Whether the text has a code's three groups, or two groups with a digit before a letter.
fn is_grouped_like_a_code(groups: &[Vec<u8>]) -> bool {
    let could_be_a_group =
        |group: &Vec<u8>| group.len() == GROUP_LENGTH && count_foreign_symbols(group) == 0;
    let has_three = groups.windows(3).any(|run| run.iter().all(could_be_a_group));
    let has_two = groups
        .windows(2)
        .any(|run| run.iter().all(could_be_a_group) && digits_before_letters(&run.concat()) > 0);
    has_three || has_two
}

fn is_most_of_a_code(symbols: &[u8]) -> bool {
    count_foreign_symbols(symbols) == 0
        && digits_before_letters(symbols) >= FEWEST_DIGITS_BEFORE_LETTERS
}

/// Whether some run of the symbols is a code with one typo. A separator counts as evidence of a
/// code, just as a digit before a letter does.
fn is_mistyped_code(symbols: &[u8], has_separators: bool) -> bool {
    let mut stretches = (SHORTEST_MISTYPED..=LENGTH).flat_map(|length| symbols.windows(length));
    stretches.any(|stretch| {
        let signs = digits_before_letters(stretch) + usize::from(has_separators);
        signs >= FEWEST_DIGITS_BEFORE_LETTERS && count_foreign_symbols(stretch) <= 1
    })
}

/// Counts the symbols that are outside the alphabet.
fn count_foreign_symbols(symbols: &[u8]) -> usize {
    symbols.iter().filter(|symbol| !ALPHABET.contains(symbol)).count()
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
        let code = Code::parse("kx7m-4qwp-e9ta").unwrap();
        assert_eq!(code.to_string(), "kx7m-4qwp-e9ta");
        assert_eq!(Code::parse("KX7M4QWPE9TA"), Some(code));
        assert_eq!(Code::parse("kx7m 4qwp e9ta"), Some(code));
        assert_ne!(Code::parse("kx7m-4qwp-e9tb"), Some(code));
    }

    /// Returns the forms that a code takes after retyping, or after passing through a word
    /// processor or a chat program.
    fn retyped(code: Code) -> Vec<String> {
        let text = code.to_string();
        let widen = |symbol| char::from_u32(u32::from(symbol) + 0xfee0).unwrap();
        let mut forms = vec![
            format!("\u{201c}{text}\u{201d}"),
            format!("`{text}`."),
            text.chars().map(widen).collect(),
        ];
        for separator in ["", " ", "_", ".", " - ", "\u{2013}", "\u{2011}", "\u{ad}", "\u{200b}-"] {
            forms.push(text.replace('-', separator));
        }
        forms
    }

    #[test]
    fn a_new_code_reads_the_same_and_is_no_name_however_it_is_retyped() {
        for _ in 0..1000 {
            let code = Code::generate().unwrap();
            for text in retyped(code) {
                assert_eq!(Code::parse(&text), Some(code), "{text}");
                assert!(Code::might_be_in(&text), "{text}");
                assert!(Code::might_be_in(&format!("my code: {text} (Oliver)")), "{text}");
            }
        }
    }

    #[test]
    fn text_of_another_length_is_no_code() {
        for text in ["", "x7m-4qwp-e9ta", "kx7m-4qwp-e9taa"] {
            assert_eq!(Code::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_mistyped_code_is_not_taken_for_a_name() {
        for text in [
            "kx7m-4qwp-e9t",
            "kx7m4qwpe9t0",
            "KX7M-4QWP-E9TAA",
            "zzzz-zzzz-zzzz",
            "kx7m_4qwp",
            "4qwpe9ta",
            "\u{43a}x7m\u{2013}4qwp\u{2013}e9ta",
        ] {
            assert!(Code::might_be_in(text), "{text}");
        }
    }

    #[test]
    fn a_name_is_not_taken_for_a_code() {
        for text in [
            "mary-jane-1999",
            "team2members",
            "r2d2",
            "cs101-student",
            "mary_jane",
            "jake-2345",
            "\u{43c}\u{430}\u{448}\u{430}",
        ] {
            assert!(!Code::might_be_in(text), "{text}");
        }
    }
}
