//! The kinds of column that several of the database's tables have, to and from the club's types.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use rusqlite::types::{Assign, FromSql, FromSqlResult, Type, ValueRef};
use rusqlite::{Error, Result, Row, Statement, ToSql};

use crate::club::{Code, MemberId};
use crate::play::{BySeat, Decision, GameRecord, Name, Player, Scoreline, Seat};
use crate::store::files::games::parse_mark;
use crate::store::syntax::opening;
use crate::text::notation::replay;
use crate::text::words::{joined, lower, quoted};

/// The word that begins the names of each seat's columns, as in `first_name`.
pub const SEAT_NAMES: BySeat<&str> = ["first", "second"];

impl ToSql for MemberId {
    fn to_sql(&self, assign: Assign) -> Result<()> {
        self.0.to_sql(assign)
    }
}

impl FromSql for MemberId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

/// Reads a column of text that may be null.
pub fn optional<T, E: Display>(
    row: &Row,
    column: &str,
    parse: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> Result<Option<T>> {
    let Some(text) = row.get::<_, Option<String>>(column)? else {
        return Ok(None);
    };
    match parse(&text) {
        Ok(value) => Ok(Some(value)),
        Err(cause) => Err(error_in(row, column, format!("{column} {}: {cause}", quoted(&text)))),
    }
}

pub fn required<T, E: Display>(
    row: &Row,
    column: &str,
    parse: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    optional(row, column, parse)?
        .ok_or_else(|| error_in(row, column, format!("{column} is missing")))
}

pub fn parsed<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<T> {
    required(row, column, str::parse)
}

pub fn error_in(row: &Row, column: &str, message: String) -> Error {
    match row.as_ref().column_index(column) {
        Ok(index) => Error::FromSqlConversionFailure(index, Type::Text, message.into()),
        Err(error) => error,
    }
}

pub fn read_name(row: &Row, column: &str) -> Result<Option<Name>> {
    optional(row, column, parse_name)
}

pub fn parse_name(shown: &str) -> std::result::Result<Name, &'static str> {
    Name::parse(shown).ok_or("it is blank")
}

/// A code that cannot be read is not quoted, since most of it may still be right.
pub fn read_code(row: &Row, column: &str) -> Result<Option<Code>> {
    let Some(text) = row.get::<_, Option<String>>(column)? else {
        return Ok(None);
    };
    let code =
        Code::parse(&text).ok_or_else(|| error_in(row, column, format!("{column} is no code")));
    code.map(Some)
}

pub fn read_duration(row: &Row, column: &str) -> Result<Duration> {
    let milliseconds: u32 = row.get(column)?;
    Ok(Duration::from_millis(milliseconds.into()))
}

pub fn milliseconds(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

pub fn read_score(row: &Row) -> Result<Scoreline> {
    let count = |column| row.get::<_, u32>(column).map(u64::from);
    Ok(Scoreline::new(count("wins")?, count("losses")?, count("draws")?))
}

pub fn bind_score(statement: &mut Statement, score: Scoreline) -> Result<()> {
    let stored = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
    statement.raw_bind_parameter(":wins", stored(score.wins(Seat::First)))?;
    statement.raw_bind_parameter(":losses", stored(score.wins(Seat::Second)))?;
    statement.raw_bind_parameter(":draws", stored(score.draws()))
}

/// Reads the columns that a finished game and a table's game both have.
pub fn read_game(row: &Row) -> Result<GameRecord> {
    let rules = parsed(row, "board")?;
    let players = [Player::OWNER, parsed(row, "opponent")?];
    let mut record = GameRecord::new(rules, players, required(row, "first_mark", parse_mark)?);
    record.game = required(row, "moves", |moves| replay(rules, moves))?;
    record.swap2 = optional(row, "opening", |text| opening::parse(text, &record.game))?;
    record.assisted = row.get("assisted")?;
    if !record.is_over()
        && let Some(cause) = optional(row, "cause", str::parse)?
    {
        record.decision = Some(Decision { winner: optional(row, "winner", parse_mark)?, cause });
    }
    Ok(record)
}

pub fn bind_game(statement: &mut Statement, record: &GameRecord) -> Result<()> {
    let winner = record.winner().map(|seat| lower(record.mark_of(seat)));
    let cause = record.ending().map(|ending| lower(ending.cause));
    statement.raw_bind_parameter(":board", lower(record.game.rules()))?;
    statement.raw_bind_parameter(":opponent", lower(record.player(Seat::Second)))?;
    statement.raw_bind_parameter(":first_mark", lower(record.first_mark))?;
    statement.raw_bind_parameter(":moves", lower(joined(record.game.moves(), " ")))?;
    statement.raw_bind_parameter(":opening", record.swap2.map(opening::write))?;
    statement.raw_bind_parameter(":assisted", record.assisted)?;
    statement.raw_bind_parameter(":winner", winner)?;
    statement.raw_bind_parameter(":cause", cause)
}

/// Binds the parameter for one of a seat's columns, such as `:first_name`.
pub fn bind_for_seat(
    statement: &mut Statement,
    seat: Seat,
    column: &str,
    value: impl ToSql,
) -> Result<()> {
    let parameter = format!(":{}_{column}", SEAT_NAMES[seat]);
    statement.raw_bind_parameter(parameter.as_str(), value)
}
