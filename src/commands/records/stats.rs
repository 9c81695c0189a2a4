//! `tictactoe stats` counts the finished games, by board and opponent.

use std::io::{self, Write};

use tictactoe::Rules;

use super::{cannot_read, read_record};
use crate::commands::Style;
use crate::commands::json::{self, LadderRow, StatsReport, StatsRow};
use crate::frontend::failure::{Failure, warn};
use crate::play::Ladder;
use crate::store::{Folder, Format, RecordFile, read_ladder};
use crate::text::rules::column_width;
use crate::text::words::counted;

/// Counts the games on `board`, or on every board if none is given.
pub fn stats(folder: Option<&Folder>, board: Option<Rules>, style: Style) -> Result<(), Failure> {
    let (mut stats, skipped) = read_record(folder, RecordFile::count_games)?.unwrap_or_default();
    if let Some(folder) = folder
        && skipped.count > 0
    {
        let path = folder.path_of(&Format::RECORD.file_name());
        warn(&skipped.report(path.display()));
    }
    let mut ladder = match folder {
        Some(folder) => {
            read_ladder(folder).map_err(|error| cannot_read(folder, Format::LADDER, &error))?
        }
        None => Ladder::default(),
    };
    if let Some(board) = board {
        stats.keep_only(board);
        ladder.boards.retain(|&(rules, _)| rules == board);
    }

    let report = StatsReport::new(&stats, &ladder);
    let mut out = io::stdout().lock();
    match style {
        Style::ForPeople => tabulate(&report, board, &mut out)?,
        Style::Json => json::write_line(&mut out, &report)?,
    }
    Ok(())
}

fn tabulate(report: &StatsReport, board: Option<Rules>, out: &mut impl Write) -> io::Result<()> {
    if report.games == 0 {
        return match board {
            Some(board) => writeln!(out, "No finished games on {board} yet."),
            None => writeln!(out, "No finished games yet."),
        };
    }

    let width = column_width(report.breakdown.iter().map(|row| &row.board));
    writeln!(out, "{:width$} Opponent     Games     Won    Lost   Drawn  Assisted", "Board")?;
    for StatsRow { board, opponent, games, wins, losses, draws, assisted } in &report.breakdown {
        let counts = format!("{games:7} {wins:7} {losses:7} {draws:7} {assisted:9}");
        writeln!(out, "{board:width$} {opponent:10} {counts}")?;
    }
    writeln!(out, "{} finished", counted(report.games, "game"))?;
    for LadderRow { board, rung, best } in &report.ladder {
        writeln!(out, "Ladder on {board}: rung {rung}, best {best}")?;
    }
    Ok(())
}
