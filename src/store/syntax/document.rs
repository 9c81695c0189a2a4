//! A document is a small file of `name value` lines, which is read whole and replaced whole.

use std::fs::File;
use std::io::{self, Read};

use super::fields::Fields;
use super::format::{
    Format, LARGEST_SMALL_FILE, StoreError, lines_of_small_file, next_line_without_comment,
};
use crate::store::Folder;
use crate::store::disk::unsynced::{self};
use crate::text::line_reader::LineReader;

/// What one kind of document holds.
pub trait Content: Default {
    const FORMAT: Format;
    /// A club holds its members' documents in memory, so it keeps none of more bytes than this.
    const LARGEST_AT_A_CLUB: usize = 32 * 1024;

    /// Reads the content, and takes each field that it uses.
    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError>;

    /// Returns the lines that follow the header and the comments.
    fn to_lines(&self) -> String;

    /// Returns whatever is still valid in a document that [`from_fields`](Self::from_fields)
    /// refused.
    fn salvage(_fields: &mut Fields) -> Option<Self> {
        None
    }
}

/// A document's content, and the comments that have to survive a rewrite.
#[derive(Default)]
pub struct Document<T> {
    pub content: T,
    pub comments: Vec<String>,
}

impl<T: Content> Document<T> {
    pub fn text(&self) -> String {
        let mut text = T::FORMAT.header();
        for comment in &self.comments {
            text.push_str(&format!("#{comment}\n"));
        }
        text + &self.content.to_lines()
    }

    pub fn read(file: File) -> Result<Self, StoreError> {
        Self::from_lines(lines_of_small_file(file)?)
    }

    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, StoreError> {
        Self::from_lines(LineReader::new(text.as_ref()))
    }

    /// Returns the newest version of the document, if that has not been synced to its file yet.
    pub fn unsynced(folder: &Folder) -> Option<Self> {
        Self::parse(unsynced::read(folder, T::FORMAT)?).ok()
    }

    fn from_lines(lines: LineReader<impl Read>) -> Result<Self, StoreError> {
        let Document { content: mut fields, comments } = read_fields(T::FORMAT, lines)?;
        let content = T::from_fields(&mut fields)?;
        fields.reject_unused()?;
        Ok(Self { content, comments })
    }

    /// Returns the text of whatever is still valid in a damaged file.
    pub fn salvage(file: File) -> Option<String> {
        let lines = lines_of_small_file(file).ok()?;
        let Document { content: mut fields, comments } = read_fields(T::FORMAT, lines).ok()?;
        let content = T::salvage(&mut fields)?;
        Some(Self { content, comments }.text())
    }
}

/// Returns the newest text of a document, unparsed. A missing file is an empty one.
pub fn current_bytes(folder: &Folder, format: Format) -> io::Result<Vec<u8>> {
    if let Some(text) = unsynced::read(folder, format) {
        return Ok(text.into_bytes());
    }
    let mut bytes = Vec::new();
    if let Some(file) = folder.open(&format.file_name())? {
        file.take(LARGEST_SMALL_FILE).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Reads the fields of a file, and migrates them to the current version of its format.
pub fn read_fields(
    format: Format,
    mut lines: LineReader<impl Read>,
) -> Result<Document<Fields>, StoreError> {
    let mut comments = Vec::new();
    let migrations = format.read_header(&mut lines, &mut comments)?.unwrap_or_default();

    let mut fields = Fields::default();
    while let Some(line) = next_line_without_comment(&mut lines, &mut comments)? {
        let (name, value) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        if !name.is_empty() {
            fields.add(lines.number, name, value);
        }
    }
    for migrate in migrations {
        migrate(&mut fields);
    }
    Ok(Document { content: fields, comments })
}

/// Returns one line of a document. A field with an empty value is just its name.
pub fn field_line(name: &str, value: impl ToString) -> String {
    let line = format!("{name} {}", value.to_string());
    format!("{}\n", line.trim_end())
}
