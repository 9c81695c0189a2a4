//! `tables.txt`: the games between people on a server, so that they outlast a restart.

use std::fs::File;
use std::io;
use std::sync::Arc;

use super::Store;
use super::document::{Content, Document, field_line};
use super::fields::Fields;
use super::format::{Fault, Format};
use super::games::{read_game_so_far, read_kind};
use crate::play::club::{Code, Holder, SavedTable};
use crate::play::{GameKind, Name, Player, Scoreline, Seat, Series};
use crate::text::words::{joined, lower};

/// The words that begin the names of each seat's fields, as in `first-name`.
const SEAT_NAMES: [&str; 2] = ["first", "second"];
const SERVER_LOCK: &str = "tables.lock";

#[derive(Default)]
struct SavedTables(Vec<SavedTable>);

impl Store {
    /// Keeps other servers from the tables for as long as the returned file is open. Returns `None`
    /// if nothing is stored.
    pub fn claim_tables(&self) -> io::Result<Option<File>> {
        self.folder().map(|folder| folder.claim(SERVER_LOCK)).transpose()
    }

    pub fn tables(&mut self) -> Vec<SavedTable> {
        let SavedTables(tables) = self.load_document().unwrap_or_default();
        tables
    }

    /// Replaces the saved tables. Every failure is returned, since an operator has to know of it.
    pub fn save_tables(&self, tables: &[SavedTable]) -> io::Result<()> {
        let Some(folder) = self.folder() else {
            return Ok(());
        };
        let document = Document { content: SavedTables(tables.to_vec()), comments: Vec::new() };
        folder.lock()?.replace(&Format::TABLES.file_name(), &document.text())
    }
}

impl Content for SavedTables {
    const FORMAT: Format = Format::TABLES;

    fn from_fields(fields: &mut Fields) -> Result<Self, Fault> {
        let mut tables = Vec::new();
        for section in fields.split_before("board") {
            tables.push(read_table(section)?);
        }
        Ok(Self(tables))
    }

    fn to_lines(&self) -> String {
        joined(self.0.iter().map(table_lines), "\n")
    }
}

fn table_lines(table: &SavedTable) -> String {
    let Series { record, score, .. } = &*table.series;
    let score = [score.wins(Seat::First), score.wins(Seat::Second), score.draws()];
    let mut lines = vec![
        field_line("board", record.game.rules()),
        field_line("opponent", Player::GUEST),
        field_line("you", lower(record.first_mark)),
        field_line("moves", lower(joined(record.game.moves(), " "))),
        field_line("counted", record.kind == GameKind::Settled),
        field_line("score", joined(score, " ")),
    ];
    if let Some(code) = table.code {
        lines.push(field_line("code", code));
    }
    for (seat, holder) in SEAT_NAMES.into_iter().zip(&table.holders) {
        if let Some(holder) = holder {
            lines.push(holder_lines(seat, holder));
        }
    }
    lines.concat()
}

fn holder_lines(seat: &str, holder: &Holder) -> String {
    let mut lines = vec![
        field_line(&format!("{seat}-name"), holder.name.text()),
        field_line(&format!("{seat}-number"), holder.name.number),
        field_line(&format!("{seat}-code"), holder.code),
    ];
    if let Some(key) = &holder.key {
        lines.push(field_line(&format!("{seat}-key"), key));
    }
    lines.concat()
}

fn read_table(mut fields: Fields) -> Result<SavedTable, Fault> {
    let mut record = read_game_so_far(&mut fields)?;
    record.players = [Player::LOCAL, Player::GUEST];
    record.kind = read_kind(&mut fields)?;
    let score = fields.optional("score", read_score)?.unwrap_or_default();
    let code = fields.optional("code", read_code)?;

    let first = read_holder(&mut fields, SEAT_NAMES[0])?;
    let second = read_holder(&mut fields, SEAT_NAMES[1])?;
    // A table that nobody holds would never be cleared away.
    if first.is_none() {
        return Err(fields.missing("first-name"));
    }
    fields.refuse_the_rest()?;

    let series = Arc::new(Series::restored(record, score));
    Ok(SavedTable { series, code, holders: [first, second] })
}

/// Reads whose a seat is. Returns `None` if nobody has taken it.
fn read_holder(fields: &mut Fields, seat: &str) -> Result<Option<Holder>, Fault> {
    let Some(name) = fields.as_written(&format!("{seat}-name")) else {
        return Ok(None);
    };
    let mut name = Name::new(&name);
    name.number = fields.required(&format!("{seat}-number"), str::parse)?;
    let code = fields.required(&format!("{seat}-code"), read_code)?;
    let key = fields.as_written(&format!("{seat}-key"));
    Ok(Some(Holder { name, key, code }))
}

fn read_code(text: &str) -> Result<Code, &'static str> {
    Code::read(text).ok_or("a code has 12 characters")
}

/// Reads the first seat's wins, the second seat's wins, and the draws.
fn read_score(text: &str) -> Result<Scoreline, &'static str> {
    let numbers: Result<Vec<u32>, _> = text.split_whitespace().map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[first, second, draws]) => {
            Ok(Scoreline::new(first.into(), second.into(), draws.into()))
        }
        _ => Err("it is three numbers"),
    }
}
