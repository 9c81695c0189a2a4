//! The slow games. There may be very many, so the club reads only those that it needs, by an index.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use derive_more::Display;
use rusqlite::{Connection, Error, Params, Result, Row};

use super::Database;
use super::columns::{
    SEAT_NAMES, bind_for_seat, bind_game, bind_score, optional, read_code, read_game, read_score,
};
use crate::club::{
    Changes, ClubTime, Code, MemberId, SavedSlowGames, SlowGame, SlowGameId, SlowGameReader,
    SlowStatus, TableId,
};
use crate::play::{GameKind, Seat, Series};
use crate::store::StoreError;

/// A row of `slow_games` that makes no sense. It is left as it is, for the operator to repair.
#[derive(Debug, Display)]
#[display("slow game {} cannot be read, and is left out ({cause})", id.0)]
pub struct UnreadableGame {
    id: SlowGameId,
    cause: Error,
}

impl Database {
    /// Returns the games that have been found unreadable since the last call. Each comes once.
    pub fn take_unreadable_games(&self) -> Vec<UnreadableGame> {
        self.unreadable_games.iter().flat_map(|reports| reports.try_iter()).collect()
    }

    /// Returns a reader that reports its unreadable games to this database.
    pub(super) fn slow_game_reader(
        &mut self,
    ) -> std::result::Result<Box<dyn SlowGameReader>, StoreError> {
        let (reporter, reports) = mpsc::channel();
        self.unreadable_games = Some(reports);
        let database = self.connect_again()?;
        Ok(Box::new(Reader { database, unreadable: RefCell::default(), reporter }))
    }
}

struct Reader {
    /// A connection of its own. With a write-ahead log it never waits for the writer, which may in
    /// turn be waiting for the club's lock.
    database: Database,
    /// Every query skips these games, so that they hide no other and hold up no other's deadline.
    unreadable: RefCell<BTreeSet<SlowGameId>>,
    reporter: Sender<UnreadableGame>,
}

impl Reader {
    fn read_games(&self, query: &str, parameters: impl Params) -> io::Result<Vec<SlowGame>> {
        self.read_rows(query, parameters, usize::MAX, read_slow_game).map_err(io::Error::other)
    }

    /// Returns up to `count` of a query's rows that can be read.
    fn read_rows<T>(
        &self,
        query: &str,
        parameters: impl Params,
        count: usize,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut unreadable = self.unreadable.borrow_mut();
        let mut statement = self.database.connection.prepare_cached(query)?;
        let mut rows = statement.query(parameters)?;
        let mut found = Vec::new();
        while found.len() < count
            && let Some(row) = rows.next()?
        {
            let id = TableId(row.get("id")?);
            if unreadable.contains(&id) {
                continue;
            }
            match read(row) {
                Ok(value) => found.push(value),
                Err(cause) => {
                    unreadable.insert(id);
                    // Sending fails only once the server has stopped.
                    let _ = self.reporter.send(UnreadableGame { id, cause });
                }
            }
        }
        Ok(found)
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
        let query = "SELECT id, due FROM slow_games WHERE due NOTNULL ORDER BY due";
        let read_deadline = |row: &Row| Ok((TableId(row.get("id")?), club_time(row.get("due")?)));
        self.read_rows(query, [], count, read_deadline).map_err(io::Error::other)
    }
}

/// Reads what a club needs at its start. It will read its games through `reader`, if given.
pub fn read_saved(
    connection: &Connection,
    reader: Option<Box<dyn SlowGameReader>>,
) -> Result<SavedSlowGames> {
    let query = "SELECT seconds, (SELECT coalesce(max(id), 0) FROM slow_games) FROM club_time";
    let (seconds, last_id) = connection.query_row(query, [], |row| row.try_into())?;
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
