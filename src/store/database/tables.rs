//! The open tables, each with its game, its clock and the holders of its seats.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, Result, Row, Statement};

use super::columns::{
    SEAT_NAMES, bind_for_seat, bind_game, bind_score, milliseconds, optional, parse_name,
    read_code, read_duration, read_game, read_score, required,
};
use crate::club::{Holder, SavedTable, TableId};
use crate::play::{Clock, GameKind, Occasion, Seat, Series};

pub fn read_all(connection: &Connection) -> Result<BTreeMap<TableId, SavedTable>> {
    let mut statement = connection.prepare("SELECT * FROM tables")?;
    statement.query_map([], |row| Ok((TableId(row.get("id")?), read_table(row)?)))?.collect()
}

fn read_table(row: &Row) -> Result<SavedTable> {
    let mut record = read_game(row)?;
    record.clock = read_clock(row)?;
    if row.get("counted")? {
        record.kind = GameKind::Settled;
    }
    let mut series = Series::restored(record, read_score(row)?);
    if row.get("in_tournament")? {
        series.occasion = Occasion::Tournament;
    }

    let holders = [read_holder(row, Seat::First)?, read_holder(row, Seat::Second)?];
    Ok(SavedTable { series: Arc::new(series), code: read_code(row, "code")?, holders })
}

fn read_clock(row: &Row) -> Result<Option<Clock>> {
    let Some(control) = optional(row, "clock", str::parse)? else {
        return Ok(None);
    };
    let x_left = read_duration(row, "x_milliseconds")?;
    let o_left = read_duration(row, "o_milliseconds")?;
    Ok(Some(Clock { control, x_left, o_left }))
}

fn read_holder(row: &Row, seat: Seat) -> Result<Option<Holder>> {
    let column = |name| format!("{}_{name}", SEAT_NAMES[seat]);
    let Some(code) = read_code(row, &column("code"))? else {
        return Ok(None);
    };
    Ok(Some(Holder {
        name: required(row, &column("name"), parse_name)?,
        member: row.get(column("member").as_str())?,
        key: row.get(column("key").as_str())?,
        code,
    }))
}

/// Stores a table or, given none, removes the one with this id.
pub fn write(connection: &Connection, id: TableId, table: Option<&SavedTable>) -> Result<()> {
    let Some(SavedTable { series, code, holders }) = table else {
        connection.prepare_cached("DELETE FROM tables WHERE id = ?")?.execute([id.0])?;
        return Ok(());
    };
    let mut statement = connection.prepare_cached(
        "REPLACE INTO tables VALUES (
            :id, :code, :in_tournament,
            :board, :opponent, :first_mark, :moves, :opening, :assisted, :winner, :cause, :counted,
            :clock, :x_milliseconds, :o_milliseconds, :wins, :losses, :draws,
            :first_name, :first_member, :first_key, :first_code,
            :second_name, :second_member, :second_key, :second_code
        )",
    )?;
    statement.raw_bind_parameter(":id", id.0)?;
    statement.raw_bind_parameter(":code", code.map(|code| code.to_string()))?;
    statement.raw_bind_parameter(":in_tournament", series.occasion == Occasion::Tournament)?;
    statement.raw_bind_parameter(":counted", series.record.kind == GameKind::Settled)?;
    bind_game(&mut statement, &series.record)?;
    bind_score(&mut statement, series.score)?;
    // A parameter that is not bound is null.
    if let Some(clock) = series.record.clock {
        bind_clock(&mut statement, clock)?;
    }
    for seat in Seat::BOTH {
        if let Some(holder) = &holders[seat] {
            bind_holder(&mut statement, seat, holder)?;
        }
    }
    statement.raw_execute()?;
    Ok(())
}

fn bind_clock(statement: &mut Statement, clock: Clock) -> Result<()> {
    statement.raw_bind_parameter(":clock", clock.control.to_string())?;
    statement.raw_bind_parameter(":x_milliseconds", milliseconds(clock.x_left))?;
    statement.raw_bind_parameter(":o_milliseconds", milliseconds(clock.o_left))
}

fn bind_holder(statement: &mut Statement, seat: Seat, holder: &Holder) -> Result<()> {
    bind_for_seat(statement, seat, "name", holder.name.to_string())?;
    bind_for_seat(statement, seat, "member", holder.member)?;
    bind_for_seat(statement, seat, "key", &holder.key)?;
    bind_for_seat(statement, seat, "code", holder.code.to_string())
}
