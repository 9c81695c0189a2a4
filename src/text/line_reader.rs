//! Reading lines from anyone, in bounded memory.

use std::io::{self, BufRead, Read};

pub const MAX_LINE: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// Without the spaces around it, its line ending or a byte-order mark. Bytes that are not
    /// UTF-8 have become U+FFFD.
    Text(String),
    /// Over [`MAX_LINE`] bytes, and skipped.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let with_ending = MAX_LINE + "\r\n".len();
    if input.by_ref().take(with_ending as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == with_ending && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE {
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(line);
    Ok(Some(Line::Text(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_costs_only_the_long_line() {
        for ending in ["\n", "\r\n"] {
            let lines =
                [MAX_LINE, MAX_LINE + 1, MAX_LINE + 2, 9 * MAX_LINE, 1].map(|n| "x".repeat(n));
            let text = lines.join(ending);
            let mut input = text.as_bytes();
            let read: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
            let [longest, .., last] = lines.map(Line::Text);
            assert_eq!(read, [longest, Line::TooLong, Line::TooLong, Line::TooLong, last]);
        }
    }
}
