//! The finished games. There may be millions, so they are read a page at a time, from the newest.

use std::io;

use chrono::DateTime;
use parking_lot::Mutex;
use rusqlite::{Connection, Params, Result, Row, params};
use tictactoe::Rules;

use super::columns::{SEAT_NAMES, bind_for_seat, bind_game, read_game, read_name};
use super::{Database, tournament};
use crate::club::{
    FinishedGame, GameNumber, GameSeat, MemberId, Privacy, RECENT_GAMES, TournamentRecord,
};
use crate::play::{GameKind, GameRecord, Page, PageCursor, Person, Seat, TournamentNumber};
use crate::store::{Archive, StoreError};
use crate::text::words::lower;

const GAMES_IN_A_PAGE: u32 = 250;
const TOURNAMENTS_IN_LOBBY: u32 = 200;

const AT_LISTED_TABLES: &str =
    "SELECT * FROM named_games WHERE place = 'listed' ORDER BY id DESC LIMIT ?1";
const BETWEEN_PEOPLE: &str =
    "SELECT * FROM named_games WHERE place <> 'alone' AND id < ?1 ORDER BY id DESC LIMIT ?2";
const OF_ONE_TOURNAMENT: &str =
    "SELECT * FROM named_games WHERE tournament = ?3 AND id < ?1 ORDER BY id DESC LIMIT ?2";
/// Each half of the union reads an index that is already sorted by id, which a query with `OR`
/// could not do.
const OF_ONE_MEMBER: &str = "
    SELECT * FROM named_games WHERE first_member = ?3 AND id < ?1
    UNION ALL
    SELECT * FROM named_games WHERE second_member = ?3 AND id < ?1
    ORDER BY id DESC LIMIT ?2";
const OF_ONE_MEMBER_ON_A_BOARD: &str = "
    SELECT * FROM named_games WHERE first_member = ?1 AND board = ?2
    UNION ALL
    SELECT * FROM named_games WHERE second_member = ?1 AND board = ?2
    ORDER BY id DESC LIMIT ?3";

/// A connection of its own for reading members' games, so that no reader blocks the writer.
pub struct GameReader(Mutex<Database>);

impl Database {
    pub fn game_reader(&self) -> std::result::Result<GameReader, StoreError> {
        Ok(GameReader(Mutex::new(self.connect_again()?)))
    }

    /// Returns the games between people just before the cursor `end` or, given none, the latest.
    pub fn games_between_people(
        &self,
        end: Option<PageCursor>,
    ) -> std::result::Result<Page, StoreError> {
        let parameters = params![id_at(end), GAMES_IN_A_PAGE];
        Ok(read_page(&self.connection, BETWEEN_PEOPLE, parameters, |game| game.record)?)
    }
}

impl Archive for GameReader {
    fn games_of(&self, member: MemberId, end: Option<PageCursor>) -> io::Result<Page> {
        let database = self.0.lock();
        let parameters = params![id_at(end), GAMES_IN_A_PAGE, member];
        let page = read_page(&database.connection, OF_ONE_MEMBER, parameters, |game| {
            as_seen_by(member, &game)
        });
        page.map_err(io::Error::other)
    }

    fn latest_on(
        &self,
        member: MemberId,
        rules: Rules,
        most: usize,
    ) -> io::Result<Vec<GameRecord>> {
        let database = self.0.lock();
        let parameters = params![member, lower(rules), u32::try_from(most).unwrap_or(u32::MAX)];
        let page = read_page(&database.connection, OF_ONE_MEMBER_ON_A_BOARD, parameters, |game| {
            as_seen_by(member, &game)
        });
        Ok(page.map_err(io::Error::other)?.games)
    }

    fn games_of_tournament(
        &self,
        number: TournamentNumber,
        end: Option<PageCursor>,
    ) -> io::Result<Page> {
        let parameters = params![id_at(end), GAMES_IN_A_PAGE, number.0];
        let page =
            read_page(&self.0.lock().connection, OF_ONE_TOURNAMENT, parameters, |game| game.record);
        page.map_err(io::Error::other)
    }

    fn tournaments(&self) -> io::Result<Vec<TournamentRecord>> {
        let records = tournament::read_records(&self.0.lock().connection, TOURNAMENTS_IN_LOBBY);
        records.map_err(io::Error::other)
    }
}

/// Returns a game of this member's, with the member in the first seat.
fn as_seen_by(member: MemberId, game: &FinishedGame) -> GameRecord {
    let has_second_seat = game.members[Seat::Second] == Some(member);
    game.record.as_seen_by(if has_second_seat { Person::Joiner } else { Person::Owner })
}

/// Returns the id below which a page's games lie.
fn id_at(end: Option<PageCursor>) -> i64 {
    end.and_then(|PageCursor(id)| i64::try_from(id).ok()).unwrap_or(i64::MAX)
}

fn read_page(
    connection: &Connection,
    query: &str,
    parameters: impl Params,
    record_of: impl Fn(FinishedGame) -> GameRecord,
) -> Result<Page> {
    let mut statement = connection.prepare_cached(query)?;
    let mut rows = statement.query(parameters)?;
    let mut page = Page::default();
    let mut count = 0;
    while let Some(row) = rows.next()? {
        match read_finished_game(row) {
            Ok(game) => page.games.push(record_of(game)),
            Err(_) => page.unreadable += 1,
        }
        count += 1;
        if count == GAMES_IN_A_PAGE {
            page.older = u64::try_from(row.get::<_, i64>("id")?).ok().map(PageCursor);
        }
    }
    Ok(page)
}

pub fn read_recent(connection: &Connection) -> Result<Vec<FinishedGame>> {
    let mut statement = connection.prepare(AT_LISTED_TABLES)?;
    statement.query_map([RECENT_GAMES as u32], read_finished_game)?.collect()
}

pub fn read_last_number(connection: &Connection) -> Result<GameNumber> {
    let query = "SELECT coalesce(max(id), 0) FROM games";
    connection.query_row(query, [], |row| row.get(0)).map(GameNumber)
}

fn read_finished_game(row: &Row) -> Result<FinishedGame> {
    let mut record = read_game(row)?;
    record.kind = GameKind::Settled;
    record.time = DateTime::from_timestamp(row.get("time")?, 0);

    record.tournament = row.get::<_, Option<u32>>("tournament")?.map(TournamentNumber);

    let place: String = row.get("place")?;
    let mut tables = [Privacy::Listed, Privacy::Private].into_iter();
    let table = tables.find(|&privacy| place_word(Some(privacy)) == place);
    // A game that a member played alone has no names, as on their own machine.
    if table.is_some() {
        record.names = [read_name(row, "first_name")?, read_name(row, "second_name")?];
    }
    let members = [row.get("first_member")?, row.get("second_member")?];
    Ok(FinishedGame { number: GameNumber(row.get("id")?), record, members, table })
}

pub fn write(connection: &Connection, game: &FinishedGame) -> Result<()> {
    let mut statement = connection.prepare_cached(
        "INSERT INTO games VALUES (
            :id, :time, :place, :board, :opponent, :first_mark, :moves, :opening, :assisted,
            :winner, :cause, :first_member, :first_guest, :second_member, :second_guest,
            :tournament
        )",
    )?;
    statement.raw_bind_parameter(":id", game.number.0)?;
    statement.raw_bind_parameter(":time", game.record.time.unwrap_or_default().timestamp())?;
    statement.raw_bind_parameter(":place", place_word(game.table))?;
    statement.raw_bind_parameter(":tournament", game.record.tournament.map(|number| number.0))?;
    bind_game(&mut statement, &game.record)?;
    for seat in Seat::BOTH {
        // A member's name is stored once, so that removing the member removes it.
        let member = game.members[seat];
        let guest = game.record.names[seat].as_ref().filter(|_| member.is_none());
        bind_for_seat(&mut statement, seat, "member", member)?;
        bind_for_seat(&mut statement, seat, "guest", guest.map(ToString::to_string))?;
    }
    statement.raw_execute()?;
    Ok(())
}

/// Puts a member in a guest's seat of a stored game, in place of the guest's name.
pub fn claim_seat(connection: &Connection, claimed: GameSeat, member: MemberId) -> Result<()> {
    let seat = SEAT_NAMES[claimed.seat];
    let update = format!("UPDATE games SET {seat}_member = ?, {seat}_guest = NULL WHERE id = ?");
    connection.execute(&update, params![member, claimed.game.0])?;
    Ok(())
}

fn place_word(table: Option<Privacy>) -> &'static str {
    match table {
        Some(Privacy::Listed) => "listed",
        Some(Privacy::Private) => "private",
        None => "alone",
    }
}
