//! The commands that print an answer and exit.

mod analyze;
mod bots;
#[cfg(feature = "ssh")]
mod club;
mod dispatch;
mod examine;
mod games;
mod interruptible;
mod json;
mod matches;
mod puzzle;
mod review;
mod stats;

use std::io;

use analyze::Analyzer;
#[cfg(feature = "ssh")]
use club::ClubFolder;
pub use dispatch::run;
use examine::examine;
use games::games;
use matches::{letter, play_match, read_openings};
use puzzle::puzzle;
use review::{ReviewInput, list, read_source, review};
use stats::stats;

use crate::frontend::failure::Failure;
use crate::store::{Folder, Format, RecordFile, StoreError, try_read};

/// How a command prints its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    ForPeople,
    Json,
}

/// How a command prints whole games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameStyle {
    ForPeople,
    Json,
    Sgf,
}

/// Opens the record of finished games and gives it to `read`. Returns `None` if there is no record.
fn read_record<T>(
    folder: Option<&Folder>,
    read: fn(RecordFile) -> io::Result<T>,
) -> Result<Option<T>, Failure> {
    let Some(folder) = folder else {
        return Ok(None);
    };
    let cannot_read = |error| cannot_read(folder, Format::RECORD, &error);
    let opened = try_read(folder, &Format::RECORD.file_name(), RecordFile::open);
    let Some(record_file) = opened.map_err(cannot_read)? else {
        return Ok(None);
    };
    let content = read(record_file).map_err(|error| cannot_read(StoreError::Io(error)))?;
    Ok(Some(content))
}

/// A command changes no file, so one that cannot be used is reported and left where it is.
fn cannot_read(folder: &Folder, format: Format, error: &StoreError) -> Failure {
    let remedy = match error {
        StoreError::Newer => "; upgrade tictactoe to read it",
        StoreError::Damaged(_) => "; mend it, or play to have it set aside",
        StoreError::Io(_) => "",
    };
    Failure::Failed(format!("{} {error}{remedy}", folder.path_of(&format.file_name()).display()))
}

fn style(has_json_flag: bool) -> Style {
    if has_json_flag { Style::Json } else { Style::ForPeople }
}

fn game_style(has_json_flag: bool, has_sgf_flag: bool) -> GameStyle {
    if has_json_flag {
        GameStyle::Json
    } else if has_sgf_flag {
        GameStyle::Sgf
    } else {
        GameStyle::ForPeople
    }
}
