//! `record.txt`: a line for each finished game. The file only ever grows, and may be very long, so
//! it is counted in one pass and listed a page at a time.

pub mod line;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use tictactoe::Rules;

use crate::play::{GameId, GameRecord, Page, PageCursor, Stats};
use crate::store::disk::folder::LockedFolder;
use crate::store::syntax::format::{Format, StoreError, next_line, without_comment};
use crate::text::line_reader::{LineReader, trimmed};
use crate::text::words::counted;

/// A page of this size holds some hundreds of games.
const PAGE_BYTES: u64 = 64 * 1024;
const LONGEST_BYTE_ORDER_MARK: u64 = 3;

/// The games that were in the record when it was opened. Opening reads only the header, so it costs
/// the same however long the record is.
pub struct RecordFile {
    text: Text,
    has_header: bool,
}

/// The text of the record, as UTF-8.
enum Text {
    /// Anything beyond `length` was appended after the record was opened.
    OnDisk { file: File, length: u64 },
    /// An editor has saved the file as UTF-16. The next append writes this text in its place.
    Converted(String),
}

/// The lines of the record that could not be read.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub count: u64,
    /// The number of the first such line, and what is wrong with it.
    first_cause: String,
    /// Whether one of them is far too long to be a game that was cut short.
    pub has_foreign_data: bool,
}

impl Skipped {
    /// Returns a sentence for the player about the lines skipped in `file`.
    pub fn report(&self, file: impl Display) -> String {
        let lines = counted(self.count, "unreadable line");
        format!("skipped {lines} in {file} ({})", self.first_cause)
    }

    fn add(&mut self, error: StoreError) {
        if self.count == 0
            && let StoreError::Damaged(cause) = error
        {
            self.first_cause = cause;
        }
        self.count += 1;
    }
}

impl RecordFile {
    pub fn open(file: File) -> Result<Self, StoreError> {
        let length = file.metadata()?.len();
        let on_disk = Text::OnDisk { file, length };
        let header = Format::RECORD.read_header(&mut on_disk.lines()?, &mut Vec::new())?;
        Ok(Self { text: on_disk.into_utf8()?, has_header: header.is_some() })
    }

    /// Counts every game.
    pub fn count_games(self) -> io::Result<(Stats, Skipped)> {
        let mut stats = Stats::default();
        let mut skipped = Skipped::default();
        let mut lines = self.text.lines()?;
        loop {
            match next_line(&mut lines) {
                Ok(Some(line)) => match parse_game(&line, lines.number) {
                    Ok(Some(record)) => stats.count(&record),
                    Ok(None) => {}
                    Err(error) => skipped.add(error),
                },
                Ok(None) => return Ok((stats, skipped)),
                Err(StoreError::Io(error)) => return Err(error),
                Err(too_long) => {
                    skipped.add(too_long);
                    skipped.has_foreign_data = true;
                }
            }
        }
    }

    /// Returns the ids that the latest games had while they were unfinished.
    pub fn latest_ids(&self) -> io::Result<Vec<GameId>> {
        let end = self.text.length();
        let bytes = self.text.bytes(end.saturating_sub(PAGE_BYTES)..end)?;
        Ok(line::ids_in(&String::from_utf8_lossy(&bytes)))
    }

    /// Returns the games just before the cursor `end` or, given none, the latest games. Only that
    /// part of the file is read.
    pub fn page(&self, end: Option<PageCursor>) -> io::Result<Page> {
        self.page_of_lines(end, |_| true)
    }

    /// Returns up to `most` of the latest games on one board, the newest first. That may take the
    /// whole file, so the games on other boards are passed over without being parsed.
    pub fn latest_on(&self, rules: Rules, most: usize) -> io::Result<Vec<GameRecord>> {
        let mut games = Vec::new();
        let mut end = None;
        loop {
            let page = self.page_of_lines(end, |line| line::board_in(line) == Some(rules))?;
            games.extend(page.games);
            end = page.older;
            if end.is_none() || games.len() >= most {
                games.truncate(most);
                return Ok(games);
            }
        }
    }

    fn page_of_lines(
        &self,
        end: Option<PageCursor>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> io::Result<Page> {
        let end = end.map_or(self.text.length(), |PageCursor(offset)| offset);
        let start = end.saturating_sub(PAGE_BYTES);
        let mut bytes = self.text.bytes(start..end)?;

        let mut page = Page::default();
        if start > 0 {
            // The line that this page cuts into belongs to the older page.
            let cut = bytes.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(0);
            bytes.drain(..cut);
            page.older = Some(PageCursor(start + cut as u64));
        }
        let (text, _) = UTF_8.decode_without_bom_handling(&bytes);
        // Searching for one character at a time is several times quicker than for either of two.
        let lines = text.rsplit('\n').flat_map(|line| line.rsplit('\r'));
        for line in lines.map(trimmed).filter(|line| is_wanted(line)) {
            // A page does not know its lines' numbers, and reports only how many were unreadable.
            match parse_game(line, 0) {
                Ok(Some(record)) => page.games.push(record),
                Ok(None) => {}
                Err(_) => page.unreadable += 1,
            }
        }
        Ok(page)
    }
}

/// Parses one line. Returns `None` for the header, a comment or a blank line.
fn parse_game(line: &str, number: u64) -> Result<Option<GameRecord>, StoreError> {
    let line = without_comment(line);
    if line.is_empty() || Format::RECORD.version_in(line).is_some() {
        return Ok(None);
    }
    line::parse(line, number).map(Some)
}

/// Appends a game's line to the record. `existing` is the record as it stands, if there is one.
pub fn append(locked: &LockedFolder, existing: Option<RecordFile>, line: &str) -> io::Result<()> {
    let name = Format::RECORD.file_name();
    let mut addition = String::new();
    if let Some(RecordFile { text, .. }) = &existing {
        if let Text::Converted(converted) = text {
            locked.folder.replace_durably(&name, converted)?;
        }
        // A line that was left half written would otherwise spoil the new one too.
        if text.ends_within_a_line()? {
            addition.push('\n');
        }
    }
    if !existing.is_some_and(|record_file| record_file.has_header) {
        addition.push_str(&Format::RECORD.header());
    }
    addition.push_str(line);
    addition.push('\n');
    let mut file = locked.open_to_append(&name)?;
    let length_before = file.metadata()?.len();
    let appended = file.write_all(addition.as_bytes());
    // A full disk may have taken part of the line, and the next try writes all of it.
    if appended.is_err() {
        let _ = file.set_len(length_before);
    }
    appended
}

impl Text {
    fn into_utf8(self) -> io::Result<Self> {
        let start = self.bytes(0..LONGEST_BYTE_ORDER_MARK)?;
        if Encoding::for_bom(&start).is_none_or(|(encoding, _)| encoding == UTF_8) {
            return Ok(self);
        }
        let bytes = self.bytes(0..self.length())?;
        let (text, ..) = UTF_8.decode(&bytes);
        Ok(Self::Converted(text.into_owned()))
    }

    fn length(&self) -> u64 {
        match self {
            Self::OnDisk { length, .. } => *length,
            Self::Converted(text) => text.len() as u64,
        }
    }

    fn ends_within_a_line(&self) -> io::Result<bool> {
        let last_byte = self.bytes(self.length().saturating_sub(1)..self.length())?;
        Ok(!last_byte.is_empty() && last_byte != b"\n")
    }

    fn lines(&self) -> io::Result<LineReader<impl Read>> {
        Ok(LineReader::new(self.reader(0..self.length())?))
    }

    fn bytes(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader(range)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn reader(&self, range: Range<u64>) -> io::Result<impl Read> {
        let from_start: Box<dyn Read> = match self {
            Self::OnDisk { file, .. } => Box::new(seeked(file, range.start)?),
            Self::Converted(text) => Box::new(seeked(io::Cursor::new(text), range.start)?),
        };
        Ok(from_start.take(range.end - range.start))
    }
}

fn seeked<R: Seek>(mut reader: R, offset: u64) -> io::Result<R> {
    reader.seek(SeekFrom::Start(offset))?;
    Ok(reader)
}
