//! Repairs the names that version 1 stored: codes that it took for names, and names that look
//! alike.

use std::collections::{BTreeSet, HashMap};

use rusqlite::{Connection, Error, Result, params};

use crate::club::{Code, CodePart, LoginMethod, Member, MemberId, Members};
use crate::play::Name;
use crate::store::database::columns::{SEAT_NAMES, parse_name, required};

/// Replaces every name that gives a code away, and gives that code's member a new one.
///
/// A guest's name also goes if it only has the form of a code. A member's then stays, since they
/// need it to log in, and it opens nothing.
pub fn remove_codes(connection: &Connection) -> Result<()> {
    let mut leaks = Leaks::new(connection)?;

    for (id, name) in members_names(connection)? {
        if leaks.note_any_in(name.text()) {
            rename(connection, id, &Name::new(&format!("member {}", id.0)))?;
        }
    }
    for seat in SEAT_NAMES {
        let mut is_secret = |name: &String| leaks.note_any_in(name) || Code::might_be_in(name);

        let in_games =
            format!("SELECT DISTINCT {seat}_guest FROM games WHERE {seat}_guest NOTNULL");
        for name in texts(connection, &in_games)?.into_iter().filter(&mut is_secret) {
            let update = format!("UPDATE games SET {seat}_guest = NULL WHERE {seat}_guest = ?");
            connection.execute(&update, [name])?;
        }

        let at_tables = format!(
            "SELECT {seat}_name FROM tables WHERE {seat}_name NOTNULL AND {seat}_member ISNULL"
        );
        for name in texts(connection, &at_tables)?.into_iter().filter(&mut is_secret) {
            let update = format!("UPDATE tables SET {seat}_name = ? WHERE {seat}_name = ?");
            connection.execute(&update, [Name::nameless().to_string(), name])?;
        }
    }

    for member in leaks.members {
        let code = Code::generate().map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
        let update = "UPDATE members SET leaked_code = code, code = ? WHERE id = ?";
        connection.execute(update, params![code.to_string(), member])?;
    }
    Ok(())
}

/// Gives a number to each member whose name could be taken for an older member's.
pub fn number_lookalikes(connection: &Connection) -> Result<()> {
    let mut older_members = Members::default();
    for (id, stored) in members_names(connection)? {
        let name = older_members.with_unique_number(stored.clone());
        if name != stored {
            rename(connection, id, &name)?;
        }
        // Only the name matters here, so the member's real key or code is not read.
        older_members.add(Member::new(id, name, LoginMethod::Key(String::new())));
    }
    Ok(())
}

/// Finds the codes that names have given away.
struct Leaks {
    /// Each part of each code, with its member. The code of a table or a seat has none.
    parts: HashMap<CodePart, Option<MemberId>>,
    /// The members whose codes have been found in a name.
    members: BTreeSet<MemberId>,
}

impl Leaks {
    fn new(connection: &Connection) -> Result<Self> {
        let mut statement = connection.prepare(
            "SELECT code, NULL FROM tables
             UNION ALL SELECT first_code, NULL FROM tables
             UNION ALL SELECT second_code, NULL FROM tables
             UNION ALL SELECT code, id FROM members",
        )?;
        let mut rows = statement.query([])?;
        let mut parts = HashMap::new();
        while let Some(row) = rows.next()? {
            let text: Option<String> = row.get(0)?;
            let member = row.get(1)?;
            if let Some(code) = text.as_deref().and_then(Code::parse) {
                parts.extend(code.parts().into_iter().map(|part| (part, member)));
            }
        }
        Ok(Self { parts, members: BTreeSet::new() })
    }

    /// Returns whether a name holds part of a code, and notes whose that is.
    fn note_any_in(&mut self, name: &str) -> bool {
        let parts = Code::parts_in(name);
        let owners: Vec<_> =
            parts.iter().filter_map(|part| self.parts.get(part).copied()).collect();
        self.members.extend(owners.iter().flatten());
        !owners.is_empty()
    }
}

/// Returns the members' names, the oldest member's first.
fn members_names(connection: &Connection) -> Result<Vec<(MemberId, Name)>> {
    let mut statement = connection.prepare("SELECT id, name FROM members ORDER BY id")?;
    statement
        .query_map([], |row| Ok((row.get("id")?, required(row, "name", parse_name)?)))?
        .collect()
}

fn texts(connection: &Connection, query: &str) -> Result<Vec<String>> {
    connection.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}

fn rename(connection: &Connection, member: MemberId, name: &Name) -> Result<()> {
    for update in [
        "UPDATE members SET name = ? WHERE id = ?",
        "UPDATE tables SET first_name = ? WHERE first_member = ?",
        "UPDATE tables SET second_name = ? WHERE second_member = ?",
    ] {
        connection.execute(update, params![name.to_string(), member])?;
    }
    Ok(())
}
