//! What all the stored text files have in common: a header that names the format and its version,
//! and comments that begin with `#`.

use std::fs::File;
use std::io::{self, Read};

use derive_more::{Display, From};

use super::fields::Fields;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};

/// This size has room for the longest game on each of a thousand boards or tables.
pub const LARGEST_SMALL_FILE: u64 = 4 * 1024 * 1024;
const MOST_LINES_BEFORE_HEADER: u64 = 1000;

/// A function that rewrites the fields of one version as those of the next.
pub type Migration = fn(&mut Fields);

/// The migration to a version whose new fields may all be left out.
const ONLY_ADDS_FIELDS: Migration = |_| {};

/// One kind of stored file.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// There is one migration for each version after the first, so they give the current version.
    pub migrations: &'static [Migration],
}

impl Format {
    /// Version 2 added the clock and the bell.
    pub const SETTINGS: Self = Self { name: "settings", migrations: &[ONLY_ADDS_FIELDS] };
    /// Version 1 held one game, with its fields in any order. In version 2, `board` begins each
    /// game. Version 3 added the clock, and version 4 each game's id and the instance that saved
    /// it.
    pub const GAME: Self = Self {
        name: "game",
        migrations: &[|game| game.move_to_front("board"), ONLY_ADDS_FIELDS, ONLY_ADDS_FIELDS],
    };
    pub const LADDER: Self = Self { name: "ladder", migrations: &[] };
    /// Version 2 added the lessons and the run of days.
    pub const PUZZLES: Self = Self { name: "puzzles", migrations: &[ONLY_ADDS_FIELDS] };
    pub const TABLES: Self = Self { name: "tables", migrations: &[] };
    pub const RECORD: Self = Self { name: "record", migrations: &[] };

    pub const ANALYSIS: Self = Self { name: "analysis", migrations: &[] };

    pub const ALL: [Self; 7] = [
        Self::SETTINGS,
        Self::GAME,
        Self::LADDER,
        Self::PUZZLES,
        Self::TABLES,
        Self::RECORD,
        Self::ANALYSIS,
    ];

    pub fn file_name(self) -> String {
        format!("{}.txt", self.name)
    }

    /// Returns the first line of a file in the current version, with its line ending.
    pub fn header(self) -> String {
        let version = self.migrations.len() + 1;
        format!("tictactoe {} {version}\n", self.name)
    }

    /// Returns the version that a line names, if the line is a header of this format.
    pub fn version_in(self, line: &str) -> Option<usize> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["tictactoe", name, version] if name == self.name => {
                version.parse().ok().filter(|&version| version > 0)
            }
            _ => None,
        }
    }

    /// Reads up to the header, and adds any comments on the way to `comments`. Returns the
    /// migrations that the rest of the file needs, or `None` if the file is blank.
    pub fn read_header(
        self,
        lines: &mut LineReader<impl Read>,
        comments: &mut Vec<String>,
    ) -> Result<Option<&'static [Migration]>, StoreError> {
        let header = loop {
            let Some(line) = next_line_without_comment(lines, comments)? else {
                return Ok(None);
            };
            if !line.is_empty() || lines.number >= MOST_LINES_BEFORE_HEADER {
                break line;
            }
        };

        let Some(version) = self.version_in(&header) else {
            let cause = format!("it should read \"{}\"", self.header().trim_end());
            return Err(StoreError::at(lines.number, cause));
        };
        match self.migrations.get(version - 1..) {
            Some(still_needed) => Ok(Some(still_needed)),
            None => Err(StoreError::Newer),
        }
    }
}

/// Returns a reader for a file that will be held in memory whole. A large file is refused unread.
pub fn lines_of_small_file(file: File) -> Result<LineReader<File>, StoreError> {
    if file.metadata()?.len() > LARGEST_SMALL_FILE {
        return Err(StoreError::at(1, format!("the file is over {LARGEST_SMALL_FILE} bytes")));
    }
    Ok(LineReader::new(file))
}

/// Returns the next line, or `None` at the end of the file. A line that is too long is an error.
pub fn next_line(lines: &mut LineReader<impl Read>) -> Result<Option<String>, StoreError> {
    match lines.read()? {
        Some(Line::Text(line)) => Ok(Some(line)),
        Some(Line::TooLong) => {
            Err(StoreError::at(lines.number, format!("it is over {MAX_LINE} bytes")))
        }
        None => Ok(None),
    }
}

/// Returns the next line, having moved its comment, if it has one, to `comments`.
pub fn next_line_without_comment(
    lines: &mut LineReader<impl Read>,
    comments: &mut Vec<String>,
) -> Result<Option<String>, StoreError> {
    let Some(line) = next_line(lines)? else {
        return Ok(None);
    };
    if let Some((_, comment)) = line.split_once('#') {
        comments.push(comment.to_owned());
    }
    Ok(Some(without_comment(&line).to_owned()))
}

pub fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((text, _)) => text.trim_end(),
        None => line,
    }
}

/// Why a file could not be used. The error is displayed after the name of its file.
#[derive(Debug, Display, From)]
pub enum StoreError {
    /// The text names the line and the cause.
    #[display("is damaged ({_0})")]
    Damaged(String),
    #[display("is from a newer version")]
    Newer,
    #[display("cannot be read: {_0}")]
    Io(io::Error),
}

impl StoreError {
    /// Returns the error for a file that is damaged at this line.
    pub fn at(line: u64, cause: String) -> Self {
        Self::Damaged(format!("line {line}: {cause}"))
    }
}
