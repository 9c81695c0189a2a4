//! `tictactoe games`.

use std::io::{self, BufWriter, Write};

use serde_json::{Value as Json, json};
use tictactoe::Rules;

use super::{Style, squares, with_record};
use crate::frontend::failure::{Failure, warn};
use crate::play::{GameRecord, Seat};
use crate::store::Folder;
use crate::text::import::share_line;
use crate::text::words::counted;

pub fn games(folder: Option<&Folder>, board: Option<Rules>, style: Style) -> Result<(), Failure> {
    let Some(journal) = with_record(folder, Ok)? else { return Ok(()) };
    let (mut out, mut end, mut unreadable) = (BufWriter::new(io::stdout().lock()), None, 0);
    loop {
        let page = journal.page(end)?;
        for record in
            page.games.iter().filter(|it| board.is_none_or(|board| it.game.rules() == board))
        {
            match style {
                Style::ForPeople => writeln!(out, "{}", share_line(&record.game))?,
                Style::Json => writeln!(out, "{}", report(record))?,
            }
        }
        (end, unreadable) = (page.older, unreadable + page.unreadable);
        if end.is_none() {
            break;
        }
    }
    out.flush()?;
    if unreadable > 0 {
        warn(&format!("skipped {} in the record", counted(unreadable, "unreadable line")));
    }
    Ok(())
}

fn report(record: &GameRecord) -> Json {
    json!({
        "board": record.game.rules().to_string(),
        "result": record.game.outcome().map(|outcome| outcome.to_string()),
        "moves": squares(record.game.moves()),
        "time": record.time.map(|time| humantime::format_rfc3339_seconds(time).to_string()),
        "opponent": record.player(Seat::Second).to_string(),
        "you": record.first_mark.to_string(),
        "assisted": record.assisted,
    })
}
