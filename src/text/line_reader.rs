//! Reads lines of text from a file or a pipe, in bounded memory.
//!
//! Text is UTF-8, unless a byte-order mark says that it is UTF-16. A line ends with LF, CRLF or CR.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, UTF_8};

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 4096;

/// How many bytes are decoded at a time.
const CHUNK: usize = 8 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// The line's text, trimmed. Invalid bytes are replaced by U+FFFD.
    Text(String),
    /// The line is over [`MAX_LINE`] bytes long. The reader says so at once, and skips the rest of
    /// the line only when it is asked for the next.
    TooLong,
}

pub struct LineReader<R> {
    text: BufReader<DecodingReader<R>>,
    is_in_long_line: bool,
    /// The number of the line that was read last, counted from 1.
    pub number: u64,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { text: BufReader::new(DecodingReader::new(input)), is_in_long_line: false, number: 0 }
    }

    /// Returns the next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if self.is_in_long_line {
            self.text.skip_until(b'\n')?;
            self.is_in_long_line = false;
        }

        let mut line = Vec::new();
        let mut line_and_ending = self.text.by_ref().take(MAX_LINE as u64 + 1);
        if line_and_ending.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        self.number += 1;

        if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            self.is_in_long_line = true;
            return Ok(Some(Line::TooLong));
        }
        Ok(Some(Line::Text(trimmed(&String::from_utf8_lossy(&line)).to_owned())))
    }
}

/// Returns a line without the spaces around it. A byte-order mark counts as a space, because
/// joining two files leaves one at the start of a line.
pub fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// A reader that decodes its input to UTF-8, and converts every line ending to LF.
///
/// Each read takes only what the input has ready, so that a person who types one short line gets
/// an answer.
struct DecodingReader<R> {
    input: R,
    decoder: Decoder,
    /// The text of the latest chunk.
    chunk: Cursor<String>,
    /// Whether the latest chunk ended with CR, in which case an LF that follows ends no new line.
    ended_with_cr: bool,
    is_finished: bool,
}

impl<R: Read> DecodingReader<R> {
    fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            chunk: Cursor::default(),
            ended_with_cr: false,
            is_finished: false,
        }
    }

    fn decode_next_chunk(&mut self) -> io::Result<()> {
        let mut bytes = [0; CHUNK];
        let length = self.input.read(&mut bytes)?;
        self.is_finished = length == 0;

        // With this capacity, the decoder consumes all the bytes in one call.
        let room = self.decoder.max_utf8_buffer_length(length).unwrap_or_default();
        let mut decoded = String::with_capacity(room);
        let _ = self.decoder.decode_to_string(&bytes[..length], &mut decoded, self.is_finished);
        if decoded.is_empty() {
            return Ok(());
        }

        let mut text = decoded.as_str();
        if self.ended_with_cr {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        self.ended_with_cr = text.ends_with('\r');
        self.chunk = Cursor::new(text.replace("\r\n", "\n").replace('\r', "\n"));
        Ok(())
    }
}

impl<R: Read> Read for DecodingReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.fill_buf()?.is_empty() && !self.is_finished {
            self.decode_next_chunk()?;
        }
        self.chunk.read(buffer)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The encodings in which editors save text.
    #[derive(Debug, Clone, Copy)]
    pub enum SavedAs {
        Utf8,
        Utf8WithMark,
        Utf16LittleEndian,
        Utf16BigEndian,
    }

    impl SavedAs {
        pub const ALL: [Self; 4] =
            [Self::Utf8, Self::Utf8WithMark, Self::Utf16LittleEndian, Self::Utf16BigEndian];

        pub fn bytes_of(self, text: &str) -> Vec<u8> {
            let marked = format!("\u{feff}{text}");
            let units = marked.encode_utf16();
            match self {
                Self::Utf8 => text.into(),
                Self::Utf8WithMark => marked.into(),
                Self::Utf16LittleEndian => units.flat_map(u16::to_le_bytes).collect(),
                Self::Utf16BigEndian => units.flat_map(u16::to_be_bytes).collect(),
            }
        }
    }

    /// An input that gives one byte at a time, as a slow pipe may.
    struct OneByteReader<'a>(&'a [u8]);

    impl Read for OneByteReader<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    /// An input that panics where a real pipe would block forever.
    struct PanicOnRead;

    impl Read for PanicOnRead {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more input");
        }
    }

    fn all_lines(input: impl Read) -> Vec<Line> {
        let mut reader = LineReader::new(input);
        let mut lines = Vec::new();
        while let Some(line) = reader.read().unwrap() {
            lines.push(line);
        }
        lines
    }

    fn text(line: &str) -> Line {
        Line::Text(line.to_owned())
    }

    #[test]
    fn the_limit_is_exact_and_costs_only_the_long_line() {
        let lines = [MAX_LINE, MAX_LINE + 1, 9 * MAX_LINE, 1].map(|length| "x".repeat(length));
        let expected = [text(&lines[0]), Line::TooLong, Line::TooLong, text("x")];
        for ending in ["\n", "\r\n", "\r"] {
            for saved_as in SavedAs::ALL {
                let bytes = saved_as.bytes_of(&lines.join(ending));
                assert_eq!(all_lines(&bytes[..]), expected, "{ending:?} in {saved_as:?}");
            }
        }
    }

    #[test]
    fn a_character_or_a_line_ending_may_be_split_between_two_reads() {
        for saved_as in SavedAs::ALL {
            let bytes = saved_as.bytes_of("Zo\u{eb}\r\n\r\nb2\r\rc3");
            let expected = ["Zo\u{eb}", "", "b2", "", "c3"].map(text);
            assert_eq!(all_lines(OneByteReader(&bytes)), expected, "{saved_as:?}");
        }
    }

    #[test]
    fn a_short_line_is_read_without_waiting_for_more() {
        for typed in ["q\n", "q\r"] {
            let mut reader = LineReader::new(typed.as_bytes().chain(PanicOnRead));
            assert_eq!(reader.read().unwrap(), Some(text("q")));
        }
    }
}
