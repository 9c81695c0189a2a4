//! The commands that read what is stored: `games`, `stats` and `club`.

#[cfg(feature = "ssh")]
pub mod club;
pub mod games;
pub mod stats;

use std::io;

use crate::frontend::failure::Failure;
use crate::store::{Folder, Format, RecordFile, StoreError, try_read};

/// Opens the record of finished games and gives it to `read`. Returns `None` if there is no record.
fn read_record<T>(
    folder: Option<&Folder>,
    read: impl FnOnce(RecordFile) -> io::Result<T>,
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
