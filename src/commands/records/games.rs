//! `tictactoe games` prints the finished games, the newest first.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use tictactoe::Rules;

use super::read_record;
use crate::commands::GameStyle;
use crate::commands::json::{self, GameReport};
use crate::formats::export::{Layout, sgf};
use crate::formats::import::{Imported, full_line};
use crate::frontend::failure::{Failure, warn};
use crate::play::{GameRecord, Page, PageCursor};
use crate::store::Folder;
use crate::text::words::counted;

/// Prints the player's own games.
pub fn games(
    folder: Option<&Folder>,
    board: Option<Rules>,
    style: GameStyle,
) -> Result<(), Failure> {
    match read_record(folder, Ok)? {
        Some(record_file) => {
            print_games(|end| Ok(record_file.page(end)?), GameReport::new, board, style)
        }
        None => Ok(()),
    }
}

/// Prints each game on `board`, or on every board if none is given. `read_page` returns the games
/// just before a cursor or, given none, the latest games. `report` makes a game's JSON.
pub fn print_games<R: Serialize>(
    mut read_page: impl FnMut(Option<PageCursor>) -> Result<Page, Failure>,
    report: fn(&GameRecord) -> R,
    board: Option<Rules>,
    style: GameStyle,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut unreadable = 0;
    let mut page = read_page(None)?;
    loop {
        for record in &page.games {
            if board.is_some_and(|board| board != record.game.rules()) {
                continue;
            }
            match style {
                GameStyle::ForPeople => writeln!(out, "{}", full_line(&Imported::from(record)))?,
                GameStyle::Json => json::write_line(&mut out, &report(record))?,
                GameStyle::Sgf => {
                    write!(out, "{}", sgf(&Imported::from(record), Layout::MovePerLine))?
                }
            }
        }
        unreadable += page.unreadable;
        if page.older.is_none() {
            break;
        }
        page = read_page(page.older)?;
    }
    out.flush()?;

    if unreadable > 0 {
        warn(&format!("skipped {} in the record", counted(unreadable, "unreadable line")));
    }
    Ok(())
}
