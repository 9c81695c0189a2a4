//! The slow games. There may be very many, so the club reads only those that it needs, by an index.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, Params, Result, Row};

use super::Database;
use super::columns::{
    SEAT_NAMES, bind_for_seat, bind_game, bind_score, optional, read_code, read_game, read_score,
};
use crate::club::{
    Changes, ClubTime, Code, MemberId, SavedSlowGames, SlowGame, SlowGameId, SlowGameReader,
    SlowStatus, TableId,
};
use crate::play::{GameKind, Seat, Series};

/// A connection of its own. With a write-ahead log it never waits for the writer, which may in turn
/// be waiting for the club's lock.
struct Reader(Database);

impl Reader {
    fn read_games(&self, query: &str, parameters: impl Params) -> io::Result<Vec<SlowGame>> {
        let read = || {
            let mut statement = self.0.connection.prepare_cached(query)?;
            statement.query_map(parameters, read_slow_game)?.collect::<Result<_>>()
        };
        read().map_err(io::Error::other)
    }
}

impl SlowGameReader for Reader {
    fn game(&self, id: SlowGameId) -> io::Result<Option<SlowGame>> {
        Ok(self.read_games("SELECT * FROM slow_games WHERE id = ?", [id.0])?.pop())
    }

    fn game_with_code(&self, code: Code) -> io::Result<Option<SlowGame>> {
        Ok(self.read_games("SELECT * FROM slow_games WHERE code = ?", [code.to_string()])?.pop())
    }

    fn games_of(&self, member: MemberId) -> io::Result<Vec<SlowGame>> {
        let query = "SELECT * FROM slow_games WHERE first_member = ?1 OR second_member = ?1";
        self.read_games(query, [member])
    }

    fn earliest_deadlines(&self, count: usize) -> io::Result<Vec<(SlowGameId, ClubTime)>> {
        let query = "SELECT id, due FROM slow_games WHERE due NOTNULL ORDER BY due LIMIT ?";
        let read_deadline = |row: &Row| Ok((TableId(row.get("id")?), club_time(row.get("due")?)));
        let read = || {
            let mut statement = self.0.connection.prepare_cached(query)?;
            statement.query_map([count as u32], read_deadline)?.collect::<Result<_>>()
        };
        read().map_err(io::Error::other)
    }
}

/// Reads what a club needs at its start. It will read its games through `for_reading`, if given.
pub fn read_saved(
    connection: &Connection,
    for_reading: Option<Database>,
) -> Result<SavedSlowGames> {
    let query = "SELECT seconds, (SELECT coalesce(max(id), 0) FROM slow_games) FROM club_time";
    let (seconds, last_id) = connection.query_row(query, [], |row| row.try_into())?;
    let reader = for_reading.map(|database| Box::new(Reader(database)) as Box<dyn SlowGameReader>);
    Ok(SavedSlowGames { reader, club_time: club_time(seconds), last_id })
}

fn read_slow_game(row: &Row) -> Result<SlowGame> {
    let mut record = read_game(row)?;
    if row.get("counted")? {
        record.kind = GameKind::Settled;
    }
    let mut series = Series::restored(record, read_score(row)?);
    series.make_slow();
    series.draw_offer = optional(row, "draw_offer", parse_seat)?;

    let status = SlowStatus {
        due: row.get::<_, Option<u32>>("due")?.map(club_time),
        is_kept_for: [row.get("first_keeps")?, row.get("second_keeps")?],
    };
    Ok(SlowGame {
        id: TableId(row.get("id")?),
        series: Arc::new(series),
        code: read_code(row, "code")?,
        members: [row.get("first_member")?, row.get("second_member")?],
        status,
    })
}

fn parse_seat(word: &str) -> std::result::Result<Seat, &'static str> {
    Seat::BOTH.into_iter().find(|&seat| SEAT_NAMES[seat] == word).ok_or("it is no seat")
}

fn club_time(seconds: u32) -> ClubTime {
    ClubTime(Duration::from_secs(seconds.into()))
}

fn seconds(time: ClubTime) -> u32 {
    u32::try_from(time.0.as_secs()).unwrap_or(u32::MAX)
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    for game in changes.slow_games.values() {
        if game.status.is_kept() {
            write_game(connection, game)?;
        } else {
            connection
                .prepare_cached("DELETE FROM slow_games WHERE id = ?")?
                .execute([game.id.0])?;
        }
    }
    if let Some(time) = changes.club_time {
        connection.prepare_cached("UPDATE club_time SET seconds = ?")?.execute([seconds(time)])?;
    }
    Ok(())
}

fn write_game(connection: &Connection, game: &SlowGame) -> Result<()> {
    let SlowGame { id, series, code, members, status } = game;
    let mut statement = connection.prepare_cached(
        "REPLACE INTO slow_games VALUES (
            :id, :code,
            :board, :opponent, :first_mark, :moves, :opening, :assisted, :winner, :cause, :counted,
            :wins, :losses, :draws, :draw_offer, :due,
            :first_member, :first_keeps, :second_member, :second_keeps
        )",
    )?;
    statement.raw_bind_parameter(":id", id.0)?;
    statement.raw_bind_parameter(":code", code.map(|code| code.to_string()))?;
    statement.raw_bind_parameter(":counted", series.record.kind == GameKind::Settled)?;
    statement.raw_bind_parameter(":draw_offer", series.draw_offer.map(|seat| SEAT_NAMES[seat]))?;
    statement.raw_bind_parameter(":due", status.due.map(seconds))?;
    bind_game(&mut statement, &series.record)?;
    bind_score(&mut statement, series.score)?;
    for seat in Seat::BOTH {
        bind_for_seat(&mut statement, seat, "member", members[seat])?;
        bind_for_seat(&mut statement, seat, "keeps", status.is_kept_for[seat])?;
    }
    statement.raw_execute()?;
    Ok(())
}
