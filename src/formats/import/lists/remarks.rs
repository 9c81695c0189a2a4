//! Strips the remarks from a list of moves: `[tags]`, `{comments}`, `(variations)`, and comments
//! that run from `#`, `//` or `;` to the end of a line.
//!
//! Whatever may be a move is left in the text, so that it is either parsed or rejected.

use std::mem;

use super::tags::{Tags, begins_with_tag};
use crate::formats::import::input::limits::{MAX_NESTING, TOO_DEEP};

/// Returns `text` with a space in place of each character of a remark, and the tags that it had.
pub fn split_remarks(text: &str) -> Result<(String, Tags), String> {
    let mut kept = String::new();
    let mut brackets = Brackets::default();
    let mut has_a_move = false;
    for line in text.lines() {
        for (offset, character) in line.char_indices() {
            let (before, rest) = line.split_at(offset);
            if brackets.closers.is_empty() && opens_no_remark(rest, has_a_move) {
                kept.push(character);
            } else if brackets.take(character)? {
                kept.push(' ');
            } else if starts_a_comment(before, rest) {
                break;
            } else if character == '#' || character == ';' {
                kept.push(' ');
            } else {
                has_a_move |= character.is_ascii_alphabetic();
                kept.push(character);
            }
        }
        brackets.take('\n')?;
        kept.push('\n');
    }

    match brackets.closers.last() {
        Some(closer) => Err(format!("a remark lacks its closing {closer}")),
        None => Ok((kept, brackets.tags)),
    }
}

/// The stack of open brackets and quotes.
#[derive(Default)]
struct Brackets {
    /// The character that closes each, the innermost last.
    closers: Vec<char>,
    /// The buffer for the text of the open tag.
    tag: String,
    /// Whether the last character was a backslash in a tag, which makes the next one plain text.
    is_escaped: bool,
    tags: Tags,
}

impl Brackets {
    /// Consumes the next character of the text, and returns whether it is part of a remark.
    fn take(&mut self, character: char) -> Result<bool, String> {
        if self.closers.first() == Some(&']') {
            self.take_in_tag(character);
            return Ok(true);
        }
        let closer = self.closers.last().copied();
        match (closer, character) {
            _ if closer == Some(character) => _ = self.closers.pop(),
            (Some(']'), '"') => self.closers.push('"'),
            // Only a variation can hold another remark.
            (Some(']' | '}' | '"'), _) => {}
            (_, '[') => self.closers.push(']'),
            (_, '{') => self.closers.push('}'),
            (_, '(') if self.closers.len() >= MAX_NESTING => return Err(TOO_DEEP.into()),
            (_, '(') => self.closers.push(')'),
            (Some(_), _) => {}
            (None, _) => return Ok(false),
        }
        Ok(true)
    }

    fn take_in_tag(&mut self, character: char) {
        let is_quoted = self.closers.last() == Some(&'"');
        match character {
            _ if mem::take(&mut self.is_escaped) => self.tag.push(character),
            '\\' => self.is_escaped = true,
            ']' if !is_quoted => {
                self.closers.pop();
                self.tags.add(&mem::take(&mut self.tag));
            }
            '"' if is_quoted => {
                self.closers.pop();
                self.tag.push(character);
            }
            '"' => {
                self.closers.push('"');
                self.tag.push(character);
            }
            _ => self.tag.push(character),
        }
    }
}

/// Whether `text` begins with a bracket that is not a tag, or with moves in parentheses that cannot
/// be a variation, as there is no move yet to vary.
fn opens_no_remark(text: &str, has_a_move: bool) -> bool {
    match text.strip_prefix('(') {
        Some(inside) => !has_a_move && starts_like_a_move(inside.trim_start()),
        None => text.starts_with('[') && !begins_with_tag(text),
    }
}

/// Whether `rest`, which follows `before` on a line, is a comment. Beside a move, `#` marks a win
/// or a number, and `;` separates two moves.
fn starts_a_comment(before: &str, rest: &str) -> bool {
    let follows_a_square = before.ends_with(|c: char| c.is_ascii_digit());
    if let Some(after) = rest.strip_prefix('#') {
        let ends_a_word = after.chars().next().is_none_or(char::is_whitespace);
        !((follows_a_square && ends_a_word) || starts_like_a_move(after))
    } else if let Some(after) = rest.strip_prefix(';') {
        !(follows_a_square || starts_like_a_move(after.trim_start()))
    } else {
        rest.starts_with("//")
    }
}

/// Whether `text` begins with a number, a square or a label such as `X:`.
fn starts_like_a_move(text: &str) -> bool {
    match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'x' | b'X' | b'o' | b'O', b':', ..] => true,
        [letter, b'0'..=b'9', ..] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}
