//! The record as a file: a line for each finished game, only ever appended to.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::time::{Duration, SystemTime};

use tictactoe::Outcome;

use super::documents::take_game;
use super::format::{Fault, Fields, Format, Migration};
use crate::play::{GameRecord, Seat, Stats};
use crate::text::line_reader::{Line, read_line};
use crate::text::notation::replay;
use crate::text::words::{joined, lower};

const COLUMNS: [&str; 7] = ["time", "board", "opponent", "you", "moves", "help", "result"];
const RESULTS: [(&str, Option<Seat>); 3] =
    [("win", Some(Seat::First)), ("loss", Some(Seat::Second)), ("draw", None)];
const HELP: [&str; 2] = ["unassisted", "assisted"];

/// The games that were on file when it was opened. Only the first line has been read, so opening
/// costs the same however long the record is.
pub struct Journal {
    lines: BufReader<Take<File>>,
    migrations: &'static [Migration],
}

impl Journal {
    pub fn open(file: File) -> Result<Self, Fault> {
        let length = file.metadata()?.len();
        let mut lines = BufReader::new(file.take(length));
        let migrations = if length > 0 { Format::RECORD.read_header(&mut lines)? } else { &[] };
        Ok(Self { lines, migrations })
    }

    /// The totals, and the number of lines that could not be read.
    pub fn tally(mut self) -> io::Result<(Stats, u64)> {
        let (mut stats, mut unreadable) = (Stats::default(), 0);
        while let Some(line) = read_line(&mut self.lines)? {
            match line {
                Line::Text(line) if line.is_empty() => {}
                Line::Text(line) => match self.decode(&line) {
                    Some(record) => stats.count(&record),
                    None => unreadable += 1,
                },
                Line::TooLong => unreadable += 1,
            }
        }
        Ok((stats, unreadable))
    }

    pub fn decode(&self, line: &str) -> Option<GameRecord> {
        let named = COLUMNS.into_iter().chain(["extra"]).zip(line.split_whitespace());
        let fields = named.fold(Fields::default(), |all, (name, value)| all.with(name, value));
        fields.decode(self.migrations, take_finished_game)
    }
}

/// A game still counts if its time or its moves have been garbled.
fn take_finished_game(fields: &mut Fields) -> Option<GameRecord> {
    let record = take_game(fields)?;
    let (result, help) = (fields.take("result")?, fields.take("help")?);
    let (_, winner) = RESULTS.into_iter().find(|(word, _)| *word == result)?;
    Some(GameRecord {
        result: Some(winner.map_or(Outcome::Draw, |seat| Outcome::Win(record.mark_of(seat)))),
        time: humantime::parse_rfc3339(&fields.take("time")?.to_ascii_uppercase()).ok(),
        assisted: HELP.iter().position(|word| *word == help)? == 1,
        counted: true,
        game: replay(record.game.rules(), &fields.take("moves")?).unwrap_or(record.game),
        ..record
    })
}

/// Appends a game. The result comes last, so that a line cut short is never read as whole.
pub fn append(mut file: File, record: &GameRecord, now: SystemTime) -> io::Result<()> {
    let lead = if file.metadata()?.len() == 0 {
        Format::RECORD.header()
    } else {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        // Ends a half-written line, which would otherwise take this one with it.
        if last == *b"\n" { "" } else { "\n" }.into()
    };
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
    file.write_all(format!("{lead}{}\n", fields.join(" ")).as_bytes())
}
