//! Who each member is and how they log in: their names, their keys and their codes.

use std::collections::BTreeMap;

use chrono::DateTime;
use rusqlite::{Connection, Result, Row, params};

use super::columns::{error_in, parse_name, parsed, read_code, required};
use crate::club::{CodePurpose, LoginMethod, Member, MemberId, MemberKey, OneTimeCode};

/// Returns the members, the oldest first.
pub fn read_all(connection: &Connection) -> Result<Vec<Member>> {
    let query = "SELECT id, name, code, key, leaked_code, is_banned FROM members ORDER BY id";
    let mut members: Vec<Member> =
        connection.prepare(query)?.query_map([], read_member)?.collect::<Result<_>>()?;

    // Few members have a row in any of these tables.
    let mut keys = read_by_member(connection, "SELECT * FROM keys ORDER BY id", read_key)?;
    let mut codes = read_by_member(connection, "SELECT * FROM one_time_codes", |row| {
        read_one_time_code(row, parsed(row, "purpose")?)
    })?;
    let mut names = read_by_member(connection, "SELECT * FROM former_names", |row| {
        required(row, "name", parse_name)
    })?;
    for member in &mut members {
        if let Some(keys) = keys.remove(&member.id) {
            member.keys = keys;
        }
        member.one_time_codes = codes.remove(&member.id).unwrap_or_default();
        member.former_names = names.remove(&member.id).unwrap_or_default();
    }
    Ok(members)
}

fn read_by_member<T>(
    connection: &Connection,
    query: &str,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<BTreeMap<MemberId, Vec<T>>> {
    let mut by_member = BTreeMap::<_, Vec<T>>::new();
    let mut statement = connection.prepare(query)?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        by_member.entry(row.get("member")?).or_default().push(read(row)?);
    }
    Ok(by_member)
}

fn read_member(row: &Row) -> Result<Member> {
    let login_method = match read_code(row, "code")? {
        Some(code) => LoginMethod::Code(code),
        None => LoginMethod::Key(row.get("key")?),
    };
    let mut member = Member::new(row.get("id")?, required(row, "name", parse_name)?, login_method);
    member.leaked_code = read_code(row, "leaked_code")?;
    member.is_banned = row.get("is_banned")?;
    Ok(member)
}

fn read_key(row: &Row) -> Result<MemberKey> {
    let added: Option<i64> = row.get("added")?;
    let added = added.and_then(DateTime::from_timestamp_millis);
    Ok(MemberKey { fingerprint: row.get("fingerprint")?, added })
}

pub fn read_one_time_code(row: &Row, purpose: CodePurpose) -> Result<OneTimeCode> {
    let missing = || error_in(row, "code", "code is missing".into());
    Ok(OneTimeCode {
        code: read_code(row, "code")?.ok_or_else(missing)?,
        purpose,
        expires: DateTime::from_timestamp(row.get("expires")?, 0).unwrap_or_default(),
    })
}

/// Stores a member who is new or has changed.
pub fn write(connection: &Connection, member: &Member) -> Result<()> {
    write_row(connection, member)?;
    let id = member.id;
    for table in ["keys", "one_time_codes", "former_names"] {
        connection
            .prepare_cached(&format!("DELETE FROM {table} WHERE member = ?"))?
            .execute([id])?;
    }

    let has_added_a_key = member.keys.iter().any(|key| key.added.is_some());
    if member.code.is_some() || has_added_a_key {
        for MemberKey { fingerprint, added } in &member.keys {
            let insert = "INSERT INTO keys (member, fingerprint, added) VALUES (?, ?, ?)";
            let added = added.map(|time| time.timestamp_millis());
            connection.execute(insert, params![id, fingerprint, added])?;
        }
    }
    for OneTimeCode { code, purpose, expires } in &member.one_time_codes {
        let values = params![id, purpose.to_string(), code.to_string(), expires.timestamp()];
        connection.execute("INSERT INTO one_time_codes VALUES (?, ?, ?, ?)", values)?;
    }
    for name in &member.former_names {
        let values = params![id, name.to_string()];
        connection.execute("REPLACE INTO former_names VALUES (?, ?)", values)?;
    }
    Ok(())
}

fn write_row(connection: &Connection, member: &Member) -> Result<()> {
    // `REPLACE` would delete the old row, and with it all that belongs to the member.
    let mut statement = connection.prepare_cached(
        "INSERT INTO members (id, name, key, code, leaked_code, is_banned)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (id) DO UPDATE
         SET name = ?2, key = ?3, code = ?4, leaked_code = ?5, is_banned = ?6",
    )?;
    let key = member.keys.first().filter(|_| member.code.is_none());
    statement.execute(params![
        member.id,
        member.name.to_string(),
        key.map(|key| &key.fingerprint),
        member.code.map(|code| code.to_string()),
        member.leaked_code.map(|code| code.to_string()),
        member.is_banned,
    ])?;
    Ok(())
}
