//! What all the stored files have in common: a first line that names the format and its version.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, Read};

use tictactoe::Mark;

use crate::text::line_reader::{Line, read_line};

const VERSION: u64 = 1;

/// Far more than the longest game needs.
const MAX_DOCUMENT: u64 = 64 * 1024;

#[derive(Debug, Clone, Copy)]
pub struct Format(&'static str);

impl Format {
    pub const SETTINGS: Self = Self("settings");
    pub const GAME: Self = Self("game");
    pub const RECORD: Self = Self("record");

    pub fn file_name(self) -> String {
        format!("{}.txt", self.0)
    }

    pub fn header(self) -> String {
        format!("tictactoe {} {VERSION}\n", self.0)
    }

    pub fn read_header(self, input: &mut impl BufRead) -> Result<(), Fault> {
        let line = next_line(input)?.ok_or(Fault::Damaged)?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["tictactoe", name, version] if name == self.0 => match version.parse::<u64>() {
                Ok(VERSION) => Ok(()),
                Ok(version) if version > VERSION => Err(Fault::Newer),
                _ => Err(Fault::Damaged),
            },
            _ => Err(Fault::Damaged),
        }
    }
}

/// The next line that is not blank, in lower case.
fn next_line(input: &mut impl BufRead) -> Result<Option<String>, Fault> {
    loop {
        match read_line(input)? {
            Some(Line::Text(line)) if line.is_empty() => {}
            Some(Line::Text(line)) => return Ok(Some(line.to_ascii_lowercase())),
            Some(Line::TooLong) => return Err(Fault::Damaged),
            None => return Ok(None),
        }
    }
}

/// Why a file could not be used.
#[derive(Debug)]
pub enum Fault {
    Damaged,
    Newer,
    Io(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("is damaged"),
            Self::Newer => f.write_str("is from a newer version"),
            Self::Io(error) => write!(f, "cannot be read: {error}"),
        }
    }
}

/// A file of `name value` lines that is read and replaced whole.
pub trait Document: Sized {
    const FORMAT: Format;

    /// `None` if a field is missing or makes no sense.
    fn from_fields(fields: &mut Fields) -> Option<Self>;
    fn fields(&self) -> Vec<(&'static str, String)>;

    fn read(input: impl Read) -> Result<Self, Fault> {
        let mut input = io::BufReader::new(input).take(MAX_DOCUMENT);
        Self::FORMAT.read_header(&mut input)?;
        let mut fields = Fields(BTreeMap::new());
        while let Some(line) = next_line(&mut input)? {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            if fields.0.insert(name.into(), value.trim().into()).is_some() {
                return Err(Fault::Damaged);
            }
        }
        // A field that was not understood would be lost by the next save.
        let document = Self::from_fields(&mut fields);
        document.filter(|_| fields.0.is_empty() && input.limit() > 0).ok_or(Fault::Damaged)
    }

    fn text(&self) -> String {
        let line = |(name, value)| format!("{name} {value}").trim_end().to_owned() + "\n";
        Self::FORMAT.header() + &self.fields().into_iter().map(line).collect::<String>()
    }
}

pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }
}

pub fn read_mark(text: &str) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|mark| mark.to_string().eq_ignore_ascii_case(text))
}
