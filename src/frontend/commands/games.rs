//! `tictactoe games` prints the finished games, the newest first.

use std::io::{self, BufWriter, Write};

use tictactoe::Rules;

use super::json::{self, GameReport};
use super::{Style, read_record};
use crate::frontend::failure::{Failure, warn};
use crate::store::Folder;
use crate::text::import::share_line;
use crate::text::words::counted;

/// Prints the games on `board`, or on every board if none is given.
pub fn games(folder: Option<&Folder>, board: Option<Rules>, style: Style) -> Result<(), Failure> {
    let Some(journal) = read_record(folder, Ok)? else {
        return Ok(());
    };

    let mut out = BufWriter::new(io::stdout().lock());
    let mut unreadable = 0;
    let mut page = journal.page(None)?;
    loop {
        for record in &page.games {
            if board.is_some_and(|board| board != record.game.rules()) {
                continue;
            }
            match style {
                Style::ForPeople => writeln!(out, "{}", share_line(&record.game))?,
                Style::Json => json::write_line(&mut out, &GameReport::new(record))?,
            }
        }
        unreadable += page.unreadable;
        if page.older.is_none() {
            break;
        }
        page = journal.page(page.older)?;
    }
    out.flush()?;

    if unreadable > 0 {
        warn(&format!("skipped {} in the record", counted(unreadable, "unreadable line")));
    }
    Ok(())
}
