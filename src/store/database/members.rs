//! The members, with their ratings and their documents.

use chrono::DateTime;
use rusqlite::{Connection, Result, Row, params};

use super::columns::{bind_score, parse_name, parsed, read_code, read_score, required};
use super::orders;
use crate::club::{Changes, LoginMethod, Member, Members, Rating};
use crate::text::time::now;
use crate::text::words::lower;

pub fn read_members(connection: &Connection) -> Result<Members> {
    let mut members = read_members_without_documents(connection)?;
    let mut documents = connection.prepare("SELECT * FROM documents")?;
    let mut rows = documents.query([])?;
    while let Some(row) = rows.next()? {
        members.set_document(row.get("member")?, row.get("name")?, row.get("text")?);
    }
    Ok(members)
}

/// The documents are most of the members' data, and the standings do not need them.
pub fn read_members_without_documents(connection: &Connection) -> Result<Members> {
    let mut members = Members::default();
    for member in read_member_rows(connection)? {
        members.add(member);
    }
    // A new member who was given a removed one's id would be taken for them.
    if let Some(member) = orders::read_last_member(connection)? {
        members.reserve(member);
    }

    let mut ratings = connection.prepare("SELECT * FROM ratings")?;
    let mut rows = ratings.query([])?;
    while let Some(row) = rows.next()? {
        members.set_rating(row.get("member")?, parsed(row, "board")?, read_rating(row)?);
    }
    members.age_ratings(now());
    Ok(members)
}

pub fn read_member_rows(connection: &Connection) -> Result<Vec<Member>> {
    connection.prepare("SELECT * FROM members")?.query_map([], read_member)?.collect()
}

fn read_member(row: &Row) -> Result<Member> {
    let login_method = match read_code(row, "code")? {
        Some(code) => LoginMethod::Code(code),
        None => LoginMethod::Key(row.get("key")?),
    };
    let name = required(row, "name", parse_name)?;
    Ok(Member {
        id: row.get("id")?,
        name,
        login_method,
        leaked_code: read_code(row, "leaked_code")?,
    })
}

fn read_rating(row: &Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        as_of: DateTime::from_timestamp(row.get("as_of")?, 0).unwrap_or_default(),
        score: read_score(row)?,
    })
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    for member in &changes.new_members {
        let code = member.code().map(|code| code.to_string());
        let mut statement =
            connection.prepare_cached("INSERT INTO members VALUES (?, ?, ?, ?, NULL)")?;
        statement.execute(params![member.id, member.name.to_string(), member.key(), code])?;
    }
    for member in &changes.revoked_codes {
        connection.execute("UPDATE members SET leaked_code = NULL WHERE id = ?", [member])?;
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
