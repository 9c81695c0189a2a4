//! Takes the remarks out of a list of moves: `[tags]`, `{comments}`, `(variations)`, and comments
//! that run from `#`, `//` or `;` to the end of a line.

use tictactoe::Square;

use super::{DEEPEST, TOO_DEEP};

/// Returns `text` with a space in place of each character of a remark.
pub fn without_remarks(text: &str) -> Result<String, String> {
    let mut kept = String::new();
    let mut brackets = Brackets::default();
    for line in text.lines() {
        for (offset, character) in line.char_indices() {
            let (before, rest) = line.split_at(offset);
            if brackets.take(character)? {
                kept.push(' ');
            } else if starts_a_comment(before, rest) {
                break;
            } else if character == '#' || character == ';' {
                kept.push(' ');
            } else {
                kept.push(character);
            }
        }
        kept.push('\n');
    }

    match brackets.closers.last() {
        Some(closer) => Err(format!("a remark lacks its closing {closer}")),
        None => Ok(kept),
    }
}

/// The brackets and quotes that are open.
#[derive(Default)]
struct Brackets {
    /// The character that closes each, the innermost last.
    closers: Vec<char>,
}

impl Brackets {
    /// Takes the next character of the text, and returns whether it is part of a remark.
    fn take(&mut self, character: char) -> Result<bool, String> {
        let closer = self.closers.last().copied();
        match (closer, character) {
            _ if closer == Some(character) => _ = self.closers.pop(),
            (Some(']'), '"') => self.closers.push('"'),
            // Only a variation can hold another remark.
            (Some(']' | '}' | '"'), _) => {}
            (_, '[') => self.closers.push(']'),
            (_, '{') => self.closers.push('}'),
            (_, '(') if self.closers.len() >= DEEPEST => return Err(TOO_DEEP.into()),
            (_, '(') => self.closers.push(')'),
            (Some(_), _) => {}
            (None, _) => return Ok(false),
        }
        Ok(true)
    }
}

/// Whether `rest`, which follows `before` on a line, is a comment. Beside a square, `#` marks a win
/// and `;` parts two moves.
fn starts_a_comment(before: &str, rest: &str) -> bool {
    let follows_a_square = before.ends_with(|c: char| c.is_ascii_digit());
    if let Some(after) = rest.strip_prefix('#') {
        let ends_a_word = after.chars().next().is_none_or(char::is_whitespace);
        !(follows_a_square && ends_a_word)
    } else if let Some(after) = rest.strip_prefix(';') {
        !(follows_a_square || starts_with_square(after))
    } else {
        rest.starts_with("//")
    }
}

fn starts_with_square(text: &str) -> bool {
    let word = text.trim_start().split(|c: char| !c.is_ascii_alphanumeric()).next();
    word.is_some_and(|word| word.parse::<Square>().is_ok())
}
