//! The record as a file: a line for each finished game, only ever appended to.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::time::{Duration, SystemTime};

use super::documents::take_game;
use super::fields::Fields;
use super::format::{Fault, Format, Migration, read_line, split_comment};
use crate::play::{Bookmark, GameKind, GameRecord, Page, Seat, Stats};
use crate::text::line_reader::{Encoding, LineReader};
use crate::text::notation::replay;
use crate::text::words::{counted, joined, lower};

const COLUMNS: [&str; 7] = ["time", "board", "opponent", "you", "moves", "help", "result"];
const RESULTS: [(&str, Option<Seat>); 3] =
    [("win", Some(Seat::First)), ("loss", Some(Seat::Second)), ("draw", None)];
const HELP: [&str; 2] = ["unassisted", "assisted"];

/// Some hundreds of games. It is even, so that a page of UTF-16 starts on a character.
const PAGE_BYTES: u64 = 64 * 1024;

/// The games that were on file when it was opened. Only the first line has been read, so opening
/// costs the same however long the record is.
pub struct Journal {
    lines: LineReader<BufReader<Take<File>>>,
    length: u64,
    /// `None` if the file is blank.
    migrations: Option<&'static [Migration]>,
}

/// The lines that could not be read.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub count: u64,
    /// Its number, and what is wrong with it.
    first: String,
    /// One is far too long to be a game that was cut short.
    pub has_foreign_data: bool,
}

impl Skipped {
    pub fn report(&self, file: impl Display) -> String {
        format!("skipped {} in {file} ({})", counted(self.count, "unreadable line"), self.first)
    }
}

impl Journal {
    pub fn open(file: File) -> Result<Self, Fault> {
        let length = file.metadata()?.len();
        let mut lines = LineReader::new(BufReader::new(file.take(length)));
        let migrations = Format::RECORD.read_header(&mut lines, &mut Vec::new())?;
        Ok(Self { lines, length, migrations })
    }

    pub fn is_blank(&self) -> bool {
        self.migrations.is_none()
    }

    /// Oldest first.
    pub fn for_each(mut self, mut take: impl FnMut(GameRecord)) -> io::Result<Skipped> {
        let mut skipped = Skipped::default();
        loop {
            let line = read_line(&mut self.lines, &mut Vec::new());
            skipped.has_foreign_data |= line.is_err();
            match line.transpose().map(|line| self.decode(&line?)) {
                None => return Ok(skipped),
                Some(Ok(record)) => record.into_iter().for_each(&mut take),
                Some(Err(Fault::Io(error))) => return Err(error),
                Some(Err(Fault::Damaged(cause))) if skipped.count == 0 => {
                    (skipped.count, skipped.first) = (1, cause)
                }
                Some(Err(_)) => skipped.count += 1,
            }
        }
    }

    pub fn tally(self) -> io::Result<(Stats, Skipped)> {
        let mut stats = Stats::default();
        self.for_each(|record| stats.count(&record)).map(|skipped| (stats, skipped))
    }

    /// The games just before a bookmark, or else the latest. Only that part of the file is read.
    pub fn page(&self, end: Option<Bookmark>) -> io::Result<Page> {
        let mut file = self.lines.input().get_ref().get_ref();
        let mut read = |start, length| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(start))?;
            file.take(length).read_to_end(&mut bytes).map(|_| bytes)
        };
        let end = end.map_or(self.length, |Bookmark(offset)| offset);
        let start = end.saturating_sub(PAGE_BYTES) / 2 * 2;
        let (encoding, bytes) = (Encoding::of(&read(0, 2)?), read(start, end - start)?);
        // The line that the page cuts into belongs to the next page.
        let endings = ["\n", "\r"].map(|ending| encoding.encode(ending));
        let mut units = bytes.chunks(endings[0].len());
        let first_ending = units.position(|unit| endings.iter().any(|ending| ending == unit));
        let cut = first_ending.filter(|_| start > 0).map_or(0, |units| units * endings[0].len());

        let mut page =
            Page { older: (start > 0).then_some(Bookmark(start + cut as u64)), ..Page::default() };
        for line in encoding.decode(&bytes[cut..]).rsplit(['\n', '\r']) {
            let (line, _) = split_comment(line.trim_start_matches('\u{feff}').trim());
            match self.decode(line) {
                Ok(Some(record)) if record.game.outcome().is_some() => page.games.push(record),
                Ok(None) => {}
                _ => page.unreadable += u64::from(Format::RECORD.version_in(line).is_none()),
            }
        }
        Ok(page)
    }

    fn decode(&self, line: &str) -> Result<Option<GameRecord>, Fault> {
        if line.is_empty() {
            return Ok(None);
        }
        let mut fields = Fields::default();
        for (name, value) in
            COLUMNS.into_iter().chain(["an eighth column"]).zip(line.split_whitespace())
        {
            fields.add(self.lines.number, name, value);
        }
        self.migrations.unwrap_or_default().iter().for_each(|migrate| migrate(&mut fields));
        let record = take_finished_game(&mut fields)?;
        fields.finish().map(|()| Some(record))
    }
}

/// A game still counts if its time has been garbled.
fn take_finished_game(fields: &mut Fields) -> Result<GameRecord, Fault> {
    let record = take_game(fields)?;
    let result = |text: &str| {
        RESULTS.into_iter().find(|(word, _)| *word == text).ok_or("it is win, loss or draw")
    };
    let help = |text: &str| {
        HELP.iter().position(|word| *word == text).ok_or("it is assisted or unassisted")
    };
    let (_, winner) = fields.required("result", result)?;
    let time = fields.required("time", |text| humantime::parse_rfc3339(&text.to_ascii_uppercase()));
    let game = fields.required("moves", |moves| replay(record.game.rules(), moves))?;
    let assisted = fields.required("help", help)? == 1;
    let record = GameRecord { game, time: time.ok(), assisted, kind: GameKind::Settled, ..record };
    fields.required("result", |_| match record.ending() {
        Some(ending) if ending.winner == winner => Ok(()),
        _ => Err("the moves do not lead to it"),
    })?;
    Ok(record)
}

/// Appends a game in the file's own encoding. The result comes last, so that a line cut short is
/// never read as whole.
pub fn append(
    mut file: File,
    needs_header: bool,
    record: &GameRecord,
    now: SystemTime,
) -> io::Result<()> {
    let length = file.metadata()?.len();
    let mut two_bytes_at = |place| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(place))?;
        Read::take(&file, 2).read_to_end(&mut bytes).map(|_| bytes)
    };
    let (encoding, end) =
        (Encoding::of(&two_bytes_at(0)?), two_bytes_at(length.saturating_sub(2))?);
    // Ends a half-written character and line, which would otherwise take this one with them.
    let mut bytes = vec![0; usize::from(encoding != Encoding::Utf8 && length % 2 == 1)];
    if length > 0 && !(bytes.is_empty() && end.ends_with(&encoding.encode("\n"))) {
        bytes.extend(encoding.encode("\n"));
    }
    let header = if needs_header { Format::RECORD.header() } else { String::new() };
    // humantime can write only the years 1970 to 9999, and a clock can be set to anything.
    let latest = SystemTime::UNIX_EPOCH + Duration::from_secs(253_402_300_799);
    let time = humantime::format_rfc3339_seconds(now.clamp(SystemTime::UNIX_EPOCH, latest));
    let result = RESULTS.iter().find(|(_, winner)| *winner == record.winner());
    let fields = [
        time.to_string(),
        lower(record.game.rules()),
        lower(record.player(Seat::Second)),
        lower(record.first_mark),
        lower(joined(record.game.moves(), ",")),
        lower(HELP[usize::from(record.assisted)]),
        result.map_or_else(String::new, |(word, _)| lower(word)),
    ];
    bytes.extend(encoding.encode(&format!("{header}{}\n", fields.join(" "))));
    file.write_all(&bytes)
}
