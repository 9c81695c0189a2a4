//! What all the stored files have in common: comments, and a first line that names the format and
//! its version.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use derive_more::{Display, From};

use super::fields::Fields;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};

/// Room for the longest game on each of a thousand boards or tables.
const LARGEST_DOCUMENT: u64 = 4 * 1024 * 1024;
const MOST_LINES_BEFORE_HEADER: u64 = 1000;

/// Rewrites the fields of one version as those of the next.
pub type Migration = fn(&mut Fields);

#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// One step for each version after the first, so their number gives the current version.
    pub migrations: &'static [Migration],
}

/// A file that is read and replaced whole. Its comments are kept for when it is.
#[derive(Default)]
pub struct Document<T> {
    pub content: T,
    pub comments: Vec<String>,
}

impl Format {
    pub const SETTINGS: Self = Self { name: "settings", migrations: &[] };
    /// Version 1 held one game, with its fields in any order. Now `board` begins each game.
    pub const GAME: Self = Self { name: "game", migrations: &[|game| game.move_to_front("board")] };
    pub const PUZZLES: Self = Self { name: "puzzles", migrations: &[] };
    pub const TABLES: Self = Self { name: "tables", migrations: &[] };
    pub const RECORD: Self = Self { name: "record", migrations: &[] };

    pub fn file_name(self) -> String {
        format!("{}.txt", self.name)
    }

    pub fn header(self) -> String {
        format!("tictactoe {} {}\n", self.name, self.migrations.len() + 1)
    }

    /// `None` unless the line is this format's header.
    pub fn version_in(self, line: &str) -> Option<usize> {
        match Vec::from_iter(line.to_ascii_lowercase().split_whitespace())[..] {
            ["tictactoe", name, version] if name == self.name => {
                version.parse().ok().filter(|&it| it > 0)
            }
            _ => None,
        }
    }

    /// Returns the migrations that the rest of the file needs, or `None` if the file is blank.
    pub fn read_header(
        self,
        lines: &mut LineReader<impl BufRead>,
        comments: &mut Vec<String>,
    ) -> Result<Option<&'static [Migration]>, Fault> {
        let header = loop {
            match read_line(lines, comments)? {
                Some(line) if line.is_empty() && lines.number < MOST_LINES_BEFORE_HEADER => {}
                Some(line) => break line,
                None => return Ok(None),
            }
        };
        if let Some(version) = self.version_in(&header) {
            return self.migrations.get(version - 1..).map(Some).ok_or(Fault::Newer);
        }
        Err(Fault::at(lines.number, format!("it should read \"{}\"", self.header().trim_end())))
    }

    /// Reads a file of `name value` lines.
    pub fn read<T>(
        self,
        file: File,
        decode: fn(&mut Fields) -> Result<T, Fault>,
    ) -> Result<Document<T>, Fault> {
        let (mut lines, mut comments) = (small_file(file)?, Vec::new());
        let migrations = self.read_header(&mut lines, &mut comments)?.unwrap_or_default();
        let mut fields = Fields::default();
        while let Some(line) = read_line(&mut lines, &mut comments)? {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            if !name.is_empty() {
                fields.add(lines.number, name, value);
            }
        }
        migrations.iter().for_each(|migrate| migrate(&mut fields));
        let content = decode(&mut fields)?;
        fields.finish().map(|()| Document { content, comments })
    }

    pub fn text(self, comments: &[String], body: &str) -> String {
        self.header() + &String::from_iter(comments.iter().map(|text| format!("#{text}\n"))) + body
    }
}

pub fn small_file(file: File) -> Result<LineReader<BufReader<File>>, Fault> {
    if file.metadata()?.len() > LARGEST_DOCUMENT {
        return Err(Fault::at(1, format!("the file is over {LARGEST_DOCUMENT} bytes")));
    }
    Ok(LineReader::new(BufReader::new(file)))
}

pub fn whole_line(lines: &mut LineReader<impl BufRead>) -> Result<Option<String>, Fault> {
    match lines.read()? {
        Some(Line::Text(line)) => Ok(Some(line)),
        Some(Line::TooLong) => Err(Fault::at(lines.number, format!("it is over {MAX_LINE} bytes"))),
        None => Ok(None),
    }
}

/// The next line, without its comment.
pub fn read_line(
    lines: &mut LineReader<impl BufRead>,
    comments: &mut Vec<String>,
) -> Result<Option<String>, Fault> {
    let Some(line) = whole_line(lines)? else { return Ok(None) };
    let (text, comment) = split_comment(&line);
    comments.extend(comment.map(Into::into));
    Ok(Some(text.into()))
}

pub fn split_comment(line: &str) -> (&str, Option<&str>) {
    line.split_once('#').map_or((line, None), |(text, comment)| (text.trim_end(), Some(comment)))
}

/// Why a file could not be used.
#[derive(Debug, Display, From)]
pub enum Fault {
    /// The text names the place and the cause.
    #[display("is damaged ({_0})")]
    Damaged(String),
    #[display("is from a newer version")]
    Newer,
    #[display("cannot be read: {_0}")]
    Io(io::Error),
}

impl Fault {
    pub fn at(line: u64, cause: String) -> Self {
        Self::Damaged(format!("line {line}: {cause}"))
    }
}
