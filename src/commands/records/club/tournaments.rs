//! `club tournaments` and `club cancel-tournament`.

use std::io::{self, BufWriter, Write};

use tictactoe::Rules;

use super::ClubFolder;
use crate::commands::Style;
use crate::commands::json::{self, TournamentReport};
use crate::frontend::failure::Failure;
use crate::server::cannot_use_database;
use crate::text::tournaments::{outcome, table_line, title};

impl ClubFolder {
    /// Prints the tournaments on `board`, or on every board if none is given.
    pub fn tournaments(&self, board: Option<Rules>, style: Style) -> Result<(), Failure> {
        let mut records =
            self.open()?.tournaments().map_err(|error| cannot_use_database(&self.0, &error))?;
        records.retain(|record| board.is_none_or(|board| board == record.info.terms.rules));

        let mut out = BufWriter::new(io::stdout().lock());
        for (index, record) in records.iter().enumerate() {
            if style == Style::Json {
                json::write_line(&mut out, &TournamentReport::new(record))?;
                continue;
            }
            if index > 0 {
                writeln!(out)?;
            }
            writeln!(out, "{}: {}", title(record), outcome(record))?;
            for row in &record.rows {
                writeln!(out, "{}", table_line(row))?;
            }
        }
        Ok(out.flush()?)
    }

    pub fn cancel_tournament(&self) -> Result<(), Failure> {
        let mut database = self.open()?;
        let cancelled =
            database.cancel_tournament().map_err(|error| cannot_use_database(&self.0, &error))?;
        let (number, order) =
            cancelled.ok_or(Failure::Failed("no tournament is running".into()))?;
        self.deliver(database, order)?;
        writeln!(io::stdout(), "Cancelled tournament {number}")?;
        Ok(())
    }
}
