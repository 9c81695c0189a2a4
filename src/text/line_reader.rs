//! Reading lines from anyone, in bounded memory: UTF-8 or UTF-16, ended by LF, CRLF or CR.

use std::io::{self, BufRead, ErrorKind};

pub const MAX_LINE: usize = 4096;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// Without the spaces around it, its line ending or a byte-order mark. Bytes that make no
    /// character have become U+FFFD.
    Text(String),
    /// Over [`MAX_LINE`] bytes. The rest of it is skipped only if another line is asked for.
    TooLong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// By a byte-order mark, or else by the zero byte beside a first character that is ASCII.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// Bytes that make no character become U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> String {
        let units = |unit: fn([u8; 2]) -> u16| {
            let (pairs, half) = bytes.as_chunks();
            let whole = String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)));
            whole + &"\u{fffd}".repeat(half.len())
        };
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into(),
            Self::Utf16Le => units(u16::from_le_bytes),
            Self::Utf16Be => units(u16::from_be_bytes),
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

pub struct LineReader<R> {
    input: R,
    /// Known once something has been read.
    encoding: Option<Encoding>,
    /// An LF is then part of the same ending. Looking ahead for it would wait on a pipe.
    is_after_cr: bool,
    is_in_long_line: bool,
    /// The number of the line that was read last, from 1.
    pub number: u64,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, is_after_cr: false, is_in_long_line: false, number: 0 }
    }

    pub fn input(&self) -> &R {
        &self.input
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::of(self.input.fill_buf()?)),
        };
        if std::mem::take(&mut self.is_in_long_line) {
            self.skip_line(encoding)?;
        }
        let mut units = Vec::new();
        while !self.is_in_long_line {
            let unit = self.read_unit(encoding)?;
            match (unit, std::mem::replace(&mut self.is_after_cr, unit == Some(CR))) {
                (Some(LF), true) => {}
                (None, _) if units.is_empty() => return Ok(None),
                (None | Some(LF | CR), _) => break,
                (Some(unit), _) => units.push(unit),
            }
            self.is_in_long_line = units.len() > MAX_LINE;
        }
        self.number += 1;
        let text = match encoding {
            _ if self.is_in_long_line => return Ok(Some(Line::TooLong)),
            Encoding::Utf8 => {
                String::from_utf8_lossy(&Vec::from_iter(units.iter().map(|&unit| unit as u8)))
                    .into()
            }
            _ => String::from_utf16_lossy(&units),
        };
        Ok(Some(Line::Text(
            text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').into(),
        )))
    }

    fn skip_line(&mut self, encoding: Encoding) -> io::Result<()> {
        // Whole buffers first, as the line may run to gigabytes.
        while let buffer @ [_, _, ..] = self.input.fill_buf()?
            && !buffer.contains(&b'\n')
            && !buffer.contains(&b'\r')
        {
            let whole_units = buffer.len() & !1;
            self.input.consume(whole_units);
        }
        while let Some(unit) = self.read_unit(encoding)? {
            if unit == LF || unit == CR {
                self.is_after_cr = unit == CR;
                break;
            }
        }
        Ok(())
    }

    fn read_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = [0; 2];
        let read = match encoding {
            Encoding::Utf8 => self.input.read_exact(&mut bytes[..1]),
            _ => self.input.read_exact(&mut bytes),
        };
        match read {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error),
            Ok(()) if encoding == Encoding::Utf16Be => Ok(Some(u16::from_be_bytes(bytes))),
            Ok(()) => Ok(Some(u16::from_le_bytes(bytes))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_costs_only_the_long_line() {
        let encodings = [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be];
        for (ending, encoding) in
            ["\n", "\r\n", "\r"].into_iter().flat_map(|end| encodings.map(|each| (end, each)))
        {
            let lines =
                [MAX_LINE, MAX_LINE + 1, MAX_LINE + 2, 9 * MAX_LINE, 1].map(|n| "x".repeat(n));
            let bytes = encoding.encode(&lines.join(ending));
            let mut input = LineReader::new(io::BufReader::with_capacity(999, &bytes[..]));
            let read: Vec<_> = std::iter::from_fn(|| input.read().unwrap()).collect();
            let [longest, .., last] = lines.map(Line::Text);
            assert_eq!(read, [longest, Line::TooLong, Line::TooLong, Line::TooLong, last]);
        }
    }
}
