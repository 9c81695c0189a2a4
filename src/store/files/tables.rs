//! `tables.txt`: the games between people, as a server kept them before it had a database. The file
//! is read once, and then set aside.

use std::sync::Arc;

use super::games::{read_game_so_far, read_kind};
use crate::club::{Code, Holder, SavedTable};
use crate::play::{BySeat, Name, Player, Scoreline, Series};
use crate::store::syntax::document::{Document, read_fields};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError, lines_of_small_file};
use crate::store::{Folder, try_read};

/// The words that begin the names of each seat's fields, as in `first-name`.
const SEAT_NAMES: BySeat<&str> = ["first", "second"];

/// Each table in the file, or why it cannot be read. Damage to one does not cost the others.
pub type OldTables = Vec<Result<SavedTable, StoreError>>;

/// Returns `None` if there is no such file.
pub fn read_old_tables(folder: &Folder) -> Result<Option<OldTables>, StoreError> {
    try_read(folder, &Format::TABLES.file_name(), |file| {
        let Document { mut content, .. } = read_fields(Format::TABLES, lines_of_small_file(file)?)?;
        Ok(content.split_before("board").into_iter().map(read_table).collect())
    })
}

fn read_table(mut fields: Fields) -> Result<SavedTable, StoreError> {
    let mut record = read_game_so_far(&mut fields)?;
    record.players = [Player::OWNER, Player::JOINER];
    record.kind = read_kind(&mut fields)?;
    let score = fields.optional("score", parse_score)?.unwrap_or_default();
    let code = fields.optional("code", parse_code)?;

    let first = read_holder(&mut fields, SEAT_NAMES[0])?;
    let second = read_holder(&mut fields, SEAT_NAMES[1])?;
    // A table that nobody holds would never be cleared away.
    if first.is_none() {
        return Err(fields.missing("first-name"));
    }
    fields.reject_unused()?;

    let series = Arc::new(Series::restored(record, score));
    Ok(SavedTable { series, code, holders: [first, second] })
}

/// Reads a seat's holder. Returns `None` if nobody has taken it.
fn read_holder(fields: &mut Fields, seat: &str) -> Result<Option<Holder>, StoreError> {
    let Some(name) = fields.as_written(&format!("{seat}-name")) else {
        return Ok(None);
    };
    let mut name = Name::new(&name);
    name.number = fields.required(&format!("{seat}-number"), str::parse)?;
    let code = fields.required(&format!("{seat}-code"), parse_code)?;
    let key = fields.as_written(&format!("{seat}-key"));
    Ok(Some(Holder { name, member: None, key, code }))
}

fn parse_code(text: &str) -> Result<Code, &'static str> {
    Code::parse(text).ok_or("a code has 12 characters")
}

/// Parses the first seat's wins, the second seat's wins, and the draws.
fn parse_score(text: &str) -> Result<Scoreline, &'static str> {
    let numbers: Result<Vec<u32>, _> = text.split_whitespace().map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[first, second, draws]) => {
            Ok(Scoreline::new(first.into(), second.into(), draws.into()))
        }
        _ => Err("it is three numbers"),
    }
}
