//! The tournament and its entrants.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::columns::{bind_score, milliseconds, parsed, read_duration, read_score};
use crate::club::{Arena, Changes, Entrant, MemberId, TournamentTerms};
use crate::text::words::lower;

pub fn read(connection: &Connection) -> Result<Option<Arena>> {
    let stored = connection.query_row("SELECT * FROM tournament", [], read_arena).optional()?;
    let Some(mut arena) = stored else {
        return Ok(None);
    };
    let mut entrants = connection.prepare("SELECT * FROM entrants")?;
    arena.entrants = entrants.query_map([], read_entrant)?.collect::<Result<_>>()?;
    Ok(Some(arena))
}

fn read_arena(row: &Row) -> Result<Arena> {
    let terms = TournamentTerms {
        rules: parsed(row, "board")?,
        opening: parsed(row, "opening")?,
        clock: parsed(row, "clock")?,
        length: read_duration(row, "milliseconds")?,
    };
    Ok(Arena::new(terms, read_duration(row, "milliseconds_left")?))
}

fn read_entrant(row: &Row) -> Result<(MemberId, Entrant)> {
    let entrant = Entrant {
        score: read_score(row)?,
        is_in: row.get("is_in")?,
        games_as_x: row.get("games_as_x")?,
        last_opponent: row.get("last_opponent")?,
    };
    Ok((row.get("member")?, entrant))
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    if changes.drops_tournament {
        connection.execute_batch("DELETE FROM tournament; DELETE FROM entrants")?;
    }
    if let Some((terms, time_left)) = changes.tournament {
        let mut statement =
            connection.prepare_cached("REPLACE INTO tournament VALUES (1, ?, ?, ?, ?, ?)")?;
        statement.execute(params![
            lower(terms.rules),
            lower(terms.opening),
            terms.clock.to_string(),
            milliseconds(terms.length),
            milliseconds(time_left),
        ])?;
    }
    for (member, entrant) in &changes.entrants {
        let mut statement = connection.prepare_cached(
            "REPLACE INTO entrants
             VALUES (:member, :is_in, :wins, :losses, :draws, :games_as_x, :last_opponent)",
        )?;
        statement.raw_bind_parameter(":member", member)?;
        statement.raw_bind_parameter(":is_in", entrant.is_in)?;
        statement.raw_bind_parameter(":games_as_x", entrant.games_as_x)?;
        statement.raw_bind_parameter(":last_opponent", entrant.last_opponent)?;
        bind_score(&mut statement, entrant.score)?;
        statement.raw_execute()?;
    }
    Ok(())
}
