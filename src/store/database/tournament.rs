//! The tournaments and their entrants.

use std::time::Duration;

use chrono::DateTime;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::columns::{bind_score, milliseconds, parsed, read_duration, read_name, read_score};
use super::{Database, OrderNumber, orders};
use crate::club::{
    Arena, Changes, Entrant, Order, TournamentInfo, TournamentRecord, TournamentTerms,
};
use crate::play::TournamentNumber;
use crate::store::StoreError;
use crate::text::words::lower;

const NEWEST_FIRST: &str = "
    SELECT
        *,
        milliseconds_left > 0 OR (
            id = (SELECT max(id) FROM tournaments)
            AND EXISTS (SELECT 1 FROM tables WHERE in_tournament)
        ) AS is_running
    FROM tournaments ORDER BY id DESC LIMIT ?";
const ENTRANTS_OF_ONE: &str = "
    SELECT *, (SELECT name FROM members WHERE id = member AND NOT is_banned) AS name
    FROM entrants WHERE tournament = ? ORDER BY member";

impl Database {
    /// Returns every tournament, the newest first.
    pub fn tournaments(&mut self) -> Result<Vec<TournamentRecord>, StoreError> {
        let snapshot = self.connection.transaction()?;
        Ok(read_records(&snapshot, u32::MAX)?)
    }

    /// Cancels the running tournament, and returns its number with the order for a server.
    /// Returns `None` if none is running.
    pub fn cancel_tournament(
        &mut self,
    ) -> Result<Option<(TournamentNumber, OrderNumber)>, StoreError> {
        let transaction = self.begin()?;
        let latest = read_records(&transaction, 1)?.pop();
        let running = latest.filter(|record| record.is_running && !record.info.is_cancelled);
        let Some(TournamentRecord { info, .. }) = running else {
            return Ok(None);
        };
        let cancelled = TournamentInfo { time_left: Duration::ZERO, is_cancelled: true, ..info };
        write_info(&transaction, &cancelled)?;
        let order = orders::add(&transaction, &Order::CancelTournament(info.number))?;
        transaction.commit()?;
        Ok(Some((info.number, order)))
    }
}

pub fn read_latest(connection: &Connection) -> Result<Option<Arena>> {
    let Some(info) = connection.query_row(NEWEST_FIRST, [1], read_info).optional()? else {
        return Ok(None);
    };
    let mut arena = Arena::new(info);
    let mut statement = connection.prepare(ENTRANTS_OF_ONE)?;
    let mut rows = statement.query([info.number.0])?;
    while let Some(row) = rows.next()? {
        let entrant = read_entrant(row)?;
        if let Some(member) = row.get("member")? {
            arena.entrants.insert(member, entrant);
        } else {
            arena.removed_entrants.push(entrant);
        }
    }
    Ok(Some(arena))
}

/// Reads up to `limit` tournaments, the newest first. One that ended unplayed is left out.
pub fn read_records(connection: &Connection, limit: u32) -> Result<Vec<TournamentRecord>> {
    let mut records = Vec::new();
    let mut statement = connection.prepare_cached(NEWEST_FIRST)?;
    let mut rows = statement.query([limit])?;
    while let Some(row) = rows.next()? {
        let info = read_info(row)?;
        let mut entrants = connection.prepare_cached(ENTRANTS_OF_ONE)?;
        let named = |row: &Row| Ok((read_name(row, "name")?, read_entrant(row)?));
        let entrants = entrants.query_map([info.number.0], named)?.collect::<Result<_>>()?;
        records.push(TournamentRecord::new(info, row.get("is_running")?, entrants));
    }
    records.retain(|record| record.is_running || record.game_count() > 0);
    Ok(records)
}

fn read_info(row: &Row) -> Result<TournamentInfo> {
    let terms = TournamentTerms {
        rules: parsed(row, "board")?,
        opening: parsed(row, "opening")?,
        clock: parsed(row, "clock")?,
        length: read_duration(row, "milliseconds")?,
    };
    let began: Option<i64> = row.get("time")?;
    Ok(TournamentInfo {
        number: TournamentNumber(row.get("id")?),
        began: began.and_then(|seconds| DateTime::from_timestamp(seconds, 0)),
        terms,
        time_left: read_duration(row, "milliseconds_left")?,
        is_cancelled: row.get("cancelled")?,
    })
}

fn read_entrant(row: &Row) -> Result<Entrant> {
    Ok(Entrant {
        score: read_score(row)?,
        is_in: row.get("is_in")?,
        games_as_x: row.get("games_as_x")?,
        last_opponent: row.get("last_opponent")?,
    })
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    for number in &changes.dropped_tournaments {
        connection.execute("DELETE FROM tournaments WHERE id = ?", [number.0])?;
    }
    for info in changes.tournaments.values() {
        write_info(connection, info)?;
    }
    for ((number, member), entrant) in &changes.entrants {
        let mut statement = connection.prepare_cached(
            "REPLACE INTO entrants VALUES (
                :tournament, :member, :is_in, :wins, :losses, :draws, :games_as_x, :last_opponent
            )",
        )?;
        statement.raw_bind_parameter(":tournament", number.0)?;
        statement.raw_bind_parameter(":member", member)?;
        statement.raw_bind_parameter(":is_in", entrant.is_in)?;
        statement.raw_bind_parameter(":games_as_x", entrant.games_as_x)?;
        statement.raw_bind_parameter(":last_opponent", entrant.last_opponent)?;
        bind_score(&mut statement, entrant.score)?;
        statement.raw_execute()?;
    }
    Ok(())
}

/// An existing row is updated, because replacing it would delete its entrants.
fn write_info(connection: &Connection, info: &TournamentInfo) -> Result<()> {
    let mut statement = connection.prepare_cached(
        "INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
        ON CONFLICT DO UPDATE SET milliseconds_left = ?7, cancelled = ?8",
    )?;
    statement.execute(params![
        info.number.0,
        info.began.map(|time| time.timestamp()),
        lower(info.terms.rules),
        lower(info.terms.opening),
        info.terms.clock.to_string(),
        milliseconds(info.terms.length),
        milliseconds(info.time_left),
        info.is_cancelled,
    ])?;
    Ok(())
}
