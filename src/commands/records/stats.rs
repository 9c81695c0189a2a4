//! `tictactoe stats` counts the finished games, by board and opponent, and gives the player's
//! progress.

use std::io::{self, Write};

use tictactoe::Rules;

use super::{cannot_read, read_record};
use crate::coach::{Course, History, Mistakes, Progress, Suggestion, Topic};
use crate::commands::Style;
use crate::commands::json::{self, LadderRow, LessonsRow, PuzzlesRow, StatsReport, StatsRow};
use crate::frontend::failure::{Failure, warn};
use crate::play::Ladder;
use crate::store::{
    Folder, Format, PuzzleBoards, RecordFile, StoreError, read_ladder, read_puzzles,
};
use crate::text::rules::column_width;
use crate::text::time::today;
use crate::text::words::{counted, joined};

/// How much of the path up the ladder is written out.
const RUNGS_IN_A_LINE: usize = 15;

/// Counts the games on `board`, or on every board if none is given.
pub fn stats(folder: Option<&Folder>, board: Option<Rules>, style: Style) -> Result<(), Failure> {
    let (mut stats, skipped) = read_record(folder, RecordFile::count_games)?.unwrap_or_default();
    if let Some(folder) = folder
        && skipped.count > 0
    {
        let path = folder.path_of(&Format::RECORD.file_name());
        warn(&skipped.report(path.display()));
    }
    let mut ladder = read_file(folder, Format::LADDER, read_ladder)?;
    let mut puzzles = read_file(folder, Format::PUZZLES, read_puzzles)?;
    let progress = match (board, style) {
        (Some(board), Style::ForPeople) => Some(progress_on(board, folder, &ladder, &puzzles)?),
        _ => None,
    };
    if let Some(board) = board {
        stats.keep_only(board);
        ladder.boards.retain(|&(rules, _)| rules == board);
        puzzles.0.retain(|&(rules, _)| rules == board);
    }

    let report = StatsReport::new(&stats, &ladder, &puzzles, today());
    let mut out = io::stdout().lock();
    if style == Style::Json {
        return Ok(json::write_line(&mut out, &report)?);
    }
    tabulate(&report, board, &mut out)?;
    match progress {
        Some(progress) => describe(&progress, &mut out)?,
        None => list_practice(&report, &mut out)?,
    }
    Ok(())
}

fn read_file<T: Default>(
    folder: Option<&Folder>,
    format: Format,
    read: fn(&Folder) -> Result<T, StoreError>,
) -> Result<T, Failure> {
    match folder {
        Some(folder) => read(folder).map_err(|error| cannot_read(folder, format, &error)),
        None => Ok(T::default()),
    }
}

fn progress_on(
    rules: Rules,
    folder: Option<&Folder>,
    ladder: &Ladder,
    puzzles: &PuzzleBoards,
) -> Result<Progress, Failure> {
    let games = read_record(folder, |record_file| record_file.latest_on(rules, History::GAMES))?;
    let history = History {
        rules,
        games: games.unwrap_or_default(),
        puzzles: puzzles.progress_on(rules),
        lessons: puzzles.progress_on(Course::for_board(rules).rules),
        today: today(),
    };
    let mut progress = Progress { history, ladder: ladder.progress_on(rules), mistakes: None };
    let recent_games: Vec<_> = progress.recent_games().cloned().collect();
    progress.mistakes = Some(Mistakes::in_games(&recent_games));
    Ok(progress)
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

/// Writes a line for each board's puzzles, and for each board's lessons.
fn list_practice(report: &StatsReport, out: &mut impl Write) -> io::Result<()> {
    for PuzzlesRow { board, solved, days_in_a_row } in &report.puzzles {
        let run = match *days_in_a_row {
            0 => String::new(),
            days => format!("; daily puzzle streak: {}", counted(days.into(), "day")),
        };
        writeln!(out, "Puzzles on {board}: {solved} solved{run}")?;
    }
    for LessonsRow { board, done, of } in &report.lessons {
        writeln!(out, "Lessons on {board}: {done} of {of} done")?;
    }
    Ok(())
}

/// Writes what the Progress screen shows.
fn describe(progress: &Progress, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nProgress on {}", progress.history.rules)?;
    for topic in Topic::ALL {
        writeln!(out, "{topic}: {}", progress.about(topic).long)?;
        let path = progress.path();
        if topic == Topic::Ladder && path.len() > 1 {
            let latest = &path[path.len().saturating_sub(RUNGS_IN_A_LINE)..];
            writeln!(
                out,
                "Latest rungs: {}",
                joined(latest.iter().map(|rung| rung.number()), ", ")
            )?;
        }
    }
    if let Some(suggestion) = progress.suggestion() {
        let words = progress.about_suggestion(suggestion).long;
        writeln!(out, "Next: {words}")?;
        writeln!(
            out,
            "Run: tictactoe {} --board {}",
            arguments_for(suggestion),
            progress.history.rules
        )?;
    }
    Ok(())
}

fn arguments_for(suggestion: Suggestion) -> String {
    match suggestion {
        Suggestion::Lesson(index) => format!("puzzle --lesson {}", index + 1),
        Suggestion::DailyPuzzle => "puzzle --daily".to_owned(),
        Suggestion::Ladder(_) => "--cpu ladder".to_owned(),
    }
}
