//! The members, with their ratings and their documents.

use chrono::DateTime;
use rusqlite::{Connection, Result, Row, params};

use super::columns::{bind_score, parsed};
use super::{logins, orders};
use crate::club::{Changes, Members, Rating};
use crate::play::Scoreline;
use crate::text::time::now;
use crate::text::words::lower;

const RATINGS: &str =
    "SELECT rating, deviation, volatility, as_of, wins, losses, draws, member, board FROM ratings";

pub fn read_members(connection: &Connection) -> Result<Members> {
    let mut members = read_members_without_documents(connection)?;
    let mut documents = connection.prepare("SELECT member, name, text FROM documents")?;
    let mut rows = documents.query([])?;
    while let Some(row) = rows.next()? {
        // Finding each column by its name would slow a server's start.
        let (member, name, text) = row.try_into()?;
        members.set_document(member, name, text);
    }
    Ok(members)
}

/// The documents are most of the members' data, and the standings do not need them.
pub fn read_members_without_documents(connection: &Connection) -> Result<Members> {
    let mut members = Members::default();
    for member in logins::read_all(connection)? {
        members.add(member);
    }
    // A new member who was given a removed one's id would be taken for them.
    if let Some(member) = orders::read_last_member(connection)? {
        members.reserve(member);
    }

    let mut ratings = connection.prepare(RATINGS)?;
    let mut rows = ratings.query([])?;
    while let Some(row) = rows.next()? {
        members.set_rating(row.get("member")?, parsed(row, "board")?, read_rating(row)?);
    }
    members.age_ratings(now());
    Ok(members)
}

/// Takes the first columns in order, because finding each by its name would slow a server's start.
fn read_rating(row: &Row) -> Result<Rating> {
    let (value, deviation, volatility, as_of, wins, losses, draws) = row.try_into()?;
    let [wins, losses, draws] = [wins, losses, draws].map(|count: u32| u64::from(count));
    let as_of = DateTime::from_timestamp(as_of, 0).unwrap_or_default();
    Ok(Rating { value, deviation, volatility, as_of, score: Scoreline::new(wins, losses, draws) })
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    for member in changes.members.values() {
        logins::write(connection, member)?;
    }
    for (member, time) in &changes.last_here {
        let mut statement =
            connection.prepare_cached("UPDATE members SET last_here = ? WHERE id = ?")?;
        statement.execute(params![time.timestamp(), member])?;
    }
    for (&(member, rules), rating) in &changes.ratings {
        let mut statement = connection.prepare_cached(
            "REPLACE INTO ratings
             VALUES (
                 :member, :board, :rating, :deviation, :volatility, :wins, :losses, :draws, :as_of
             )",
        )?;
        statement.raw_bind_parameter(":member", member)?;
        statement.raw_bind_parameter(":board", lower(rules))?;
        statement.raw_bind_parameter(":rating", rating.value)?;
        statement.raw_bind_parameter(":deviation", rating.deviation)?;
        statement.raw_bind_parameter(":volatility", rating.volatility)?;
        statement.raw_bind_parameter(":as_of", rating.as_of.timestamp())?;
        bind_score(&mut statement, rating.score)?;
        statement.raw_execute()?;
    }
    for ((member, name), text) in &changes.documents {
        let mut statement = connection.prepare_cached("REPLACE INTO documents VALUES (?, ?, ?)")?;
        statement.execute(params![member, name, text])?;
    }
    Ok(())
}
