//! What all the stored files have in common: a first line that names the format and its version,
//! and then named fields.

use std::io::{self, BufRead, Read};
use std::str::FromStr;

use derive_more::{Display, From};

use crate::text::line_reader::{Line, read_line};

/// Far more than the longest game needs.
const MAX_DOCUMENT: u64 = 64 * 1024;

/// Rewrites the fields of one version as those of the next.
pub type Migration = fn(&mut Fields);

#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// From version 1 on, so their number gives the current version.
    pub migrations: &'static [Migration],
}

impl Format {
    pub const SETTINGS: Self = Self { name: "settings", migrations: &[] };
    pub const GAME: Self = Self { name: "game", migrations: &[] };
    pub const RECORD: Self = Self { name: "record", migrations: &[] };

    pub fn file_name(self) -> String {
        format!("{}.txt", self.name)
    }

    pub fn header(self) -> String {
        format!("tictactoe {} {}\n", self.name, self.migrations.len() + 1)
    }

    /// Returns the migrations that the rest of the file needs.
    pub fn read_header(self, input: &mut impl BufRead) -> Result<&'static [Migration], Fault> {
        let line = next_line(input)?.ok_or(Fault::Damaged)?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["tictactoe", name, version] if name == self.name => match version.parse::<usize>() {
                Ok(version @ 1..) => self.migrations.get(version - 1..).ok_or(Fault::Newer),
                _ => Err(Fault::Damaged),
            },
            _ => Err(Fault::Damaged),
        }
    }

    /// Reads a whole file of `name value` lines.
    pub fn read<T>(self, input: impl Read, decode: Decode<T>) -> Result<T, Fault> {
        let mut input = io::BufReader::new(input).take(MAX_DOCUMENT);
        let migrations = self.read_header(&mut input)?;
        let mut fields = Fields::default();
        while let Some(line) = next_line(&mut input)? {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            fields = fields.with(name, value.trim());
        }
        fields.decode(migrations, decode).filter(|_| input.limit() > 0).ok_or(Fault::Damaged)
    }

    pub fn text(self, fields: Fields) -> String {
        let line = |(name, value)| format!("{name} {value}").trim_end().to_owned() + "\n";
        self.header() + &fields.0.into_iter().map(line).collect::<String>()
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
#[derive(Debug, Display, From)]
pub enum Fault {
    #[display("is damaged")]
    Damaged,
    #[display("is from a newer version")]
    Newer,
    #[display("cannot be read: {_0}")]
    Io(io::Error),
}

/// Takes the fields that make a `T`; `None` if they make no sense.
pub type Decode<T> = fn(&mut Fields) -> Option<T>;

#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.into(), value.to_string().to_ascii_lowercase()));
        self
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(each, _)| each == name)?;
        Some(self.0.remove(index).1)
    }

    pub fn required<T: FromStr>(&mut self, name: &str) -> Option<T> {
        self.take(name)?.parse().ok()
    }

    pub fn optional<T: FromStr + Default>(&mut self, name: &str) -> Option<T> {
        self.take(name).map_or(Some(T::default()), |value| value.parse().ok())
    }

    pub fn decode<T>(mut self, migrations: &[Migration], decode: Decode<T>) -> Option<T> {
        migrations.iter().for_each(|migrate| migrate(&mut self));
        // A field that is repeated or not understood would be lost by the next save.
        decode(&mut self).filter(|_| self.0.is_empty())
    }
}
