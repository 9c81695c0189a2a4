//! Looks at the first line of an input without using it up.

use std::io::{self, Cursor, Read};

use crate::text::line_reader::{Line, LineReader};

/// Returns the first line of `input`, and a reader that still gives every byte of it. This waits
/// for no more than that line.
pub fn peek(input: impl Read) -> io::Result<(Option<Line>, impl Read)> {
    let mut recorder = Recorder { input, bytes: Vec::new() };
    let line = LineReader::new(&mut recorder).read()?;
    Ok((line, Cursor::new(recorder.bytes).chain(recorder.input)))
}

/// A reader that keeps a copy of what is read through it.
struct Recorder<R> {
    input: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}
