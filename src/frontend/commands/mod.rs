//! The commands that print an answer and leave.

mod analyze;
mod games;
mod puzzle;
mod review;
mod stats;

use std::io;

use serde_json::Value as Json;
use tictactoe::Square;

pub use analyze::Analyst;
pub use games::games;
pub use puzzle::puzzle;
pub use review::{read_source, review};
pub use stats::stats;

use super::failure::Failure;
use crate::store::{Fault, Folder, Format, Journal, try_read};
use crate::text::words::lower;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    ForPeople,
    Json,
}

impl Style {
    pub fn json_if(flag: bool) -> Self {
        if flag { Self::Json } else { Self::ForPeople }
    }
}

/// A whole number is written as one.
fn chance(chance: Option<f64>) -> Json {
    match chance {
        Some(certain @ (0.0 | 1.0)) => (certain as u8).into(),
        other => other.into(),
    }
}

fn squares(squares: &[Square]) -> Json {
    squares.iter().map(lower).collect()
}

/// Only reads: a file that cannot be used is left where it is. `None` if there is no record.
fn with_record<T>(
    folder: Option<&Folder>,
    read: fn(Journal) -> io::Result<T>,
) -> Result<Option<T>, Failure> {
    let (Some(folder), name) = (folder, Format::RECORD.file_name()) else { return Ok(None) };
    let journal = try_read(folder, &name, Journal::open);
    journal.and_then(|journal| Ok(journal.map(read).transpose()?)).map_err(|fault| {
        let way_out = match fault {
            Fault::Newer => "; upgrade tictactoe to read it",
            Fault::Damaged(_) => "; mend it, or play to have it set aside",
            Fault::Io(_) => "",
        };
        Failure::Failed(format!("{} {fault}{way_out}", folder.path_of(&name).display()))
    })
}
