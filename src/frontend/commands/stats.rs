//! `tictactoe stats`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Style, write_json};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Seat, Stats};
use crate::store::{Fault, Folder, Format, Journal, try_read};
use crate::text::words::counted;

#[derive(Serialize)]
struct Report {
    games: u64,
    breakdown: Vec<Row>,
}

/// Wins and losses are yours, or Player 1's.
#[derive(Serialize)]
struct Row {
    board: String,
    opponent: String,
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
    assisted: u64,
}

pub fn stats(folder: Option<&Folder>, style: Style) -> Result<(), Failure> {
    let record = folder.map_or(Ok(Stats::default()), read_record)?;
    let rows = record.tallies().map(|(rules, opponent, tally)| Row {
        board: rules.to_string(),
        opponent: opponent.to_string(),
        games: tally.score.games(),
        wins: tally.score.wins(Seat::First),
        losses: tally.score.wins(Seat::Second),
        draws: tally.score.draws,
        assisted: tally.assisted,
    });
    let breakdown: Vec<_> = rows.collect();
    let report = Report { games: breakdown.iter().map(|row| row.games).sum(), breakdown };
    let out = &mut io::stdout().lock();
    Ok(if style == Style::Json { write_json(out, &report) } else { tabulate(&report, out) }?)
}

/// Only reads: a file that cannot be used is left where it is.
fn read_record(folder: &Folder) -> Result<Stats, Failure> {
    let name = Format::RECORD.file_name();
    let path = folder.path_of(&name);
    let tally = try_read(folder, &name, Journal::open)
        .and_then(|journal| Ok(journal.map(Journal::tally).transpose()?));
    let (record, unreadable) = tally
        .map_err(|fault| {
            let way_out = match fault {
                Fault::Newer => "; upgrade tictactoe to read it",
                Fault::Damaged => "; mend its first line, or play to have it set aside",
                Fault::Io(_) => "",
            };
            Failure::Failed(format!("{} {fault}{way_out}", path.display()))
        })?
        .unwrap_or_default();
    if unreadable > 0 {
        warn(&format!("skipped {} in {}", counted(unreadable, "unreadable line"), path.display()));
    }
    Ok(record)
}

fn tabulate(report: &Report, out: &mut impl Write) -> io::Result<()> {
    if report.games == 0 {
        return writeln!(out, "No finished games yet.");
    }
    writeln!(out, "Board     Opponent     Games     Won    Lost   Drawn  Assisted")?;
    for Row { board, opponent, games, wins, losses, draws, assisted } in &report.breakdown {
        writeln!(
            out,
            "{board:9} {opponent:10} {games:7} {wins:7} {losses:7} {draws:7} {assisted:9}"
        )?;
    }
    writeln!(out, "{} finished", counted(report.games, "game"))
}
