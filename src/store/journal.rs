//! The record as a file: a line for each finished game, only ever appended to.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::time::{Duration, SystemTime};

use super::format::{Fault, Format, read_mark};
use crate::play::{GameRecord, Seat, Stats};
use crate::text::line_reader::{Line, read_line};
use crate::text::words::{joined, lower};

const RESULTS: [(&str, Option<Seat>); 3] =
    [("win", Some(Seat::First)), ("loss", Some(Seat::Second)), ("draw", None)];
const ASSISTED: &str = "assisted";
const UNASSISTED: &str = "unassisted";

/// The games that were on file when it was opened. Only the first line has been read, so opening
/// costs the same however long the record is.
pub struct Journal(BufReader<Take<File>>);

impl Journal {
    pub fn open(file: File) -> Result<Self, Fault> {
        let length = file.metadata()?.len();
        let mut lines = BufReader::new(file.take(length));
        if length > 0 {
            Format::RECORD.read_header(&mut lines)?;
        }
        Ok(Self(lines))
    }

    /// The record, and the number of lines that could not be read.
    pub fn tally(mut self) -> io::Result<(Stats, u64)> {
        let (mut record, mut unreadable) = (Stats::default(), 0);
        while let Some(line) = read_line(&mut self.0)? {
            match line {
                Line::Text(line) if line.is_empty() || count(&line, &mut record).is_some() => {}
                _ => unreadable += 1,
            }
        }
        Ok((record, unreadable))
    }
}

fn count(line: &str, record: &mut Stats) -> Option<()> {
    let fields: Vec<_> = line.split_whitespace().collect();
    let [_time, board, opponent, mark, _moves, help, result] = fields[..] else { return None };
    read_mark(mark)?;
    let &(_, winner) = RESULTS.iter().find(|(word, _)| word.eq_ignore_ascii_case(result))?;
    let help = [ASSISTED, UNASSISTED].into_iter().find(|word| word.eq_ignore_ascii_case(help))?;
    record.count(board.parse().ok()?, opponent.parse().ok()?, winner, help == ASSISTED);
    Some(())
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
        lower(record.opponent),
        lower(record.first_mark),
        lower(joined(record.game.moves(), ",")),
        lower(if record.assisted { ASSISTED } else { UNASSISTED }),
        result.map_or_else(String::new, |(word, _)| lower(word)),
    ];
    file.write_all(format!("{lead}{}\n", fields.join(" ")).as_bytes())
}
