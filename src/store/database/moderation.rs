//! What an operator can do about one member or guest, whether or not a server is running.
//!
//! Each change is made in the database, so that the other commands see it at once. The same
//! transaction leaves an [`Order`] for a server, which has the club in memory.

use chrono::{DateTime, Utc};
use derive_more::From;
use rusqlite::{Connection, Row, params};

use super::columns::{SEAT_NAMES, parse_name, required};
use super::orders::{self, OrderNumber};
use super::{Database, logins};
use crate::club::{Member, OneTimeCode, Order};
use crate::play::Name;
use crate::store::StoreError;

/// A member, as `club members` lists them.
pub struct ListedMember {
    pub name: Name,
    /// The time is unknown for a member from an earlier release who never finished a game.
    pub last_here: Option<DateTime<Utc>>,
    pub is_banned: bool,
}

/// A change that has been made to a member.
#[derive(Debug)]
pub struct MemberChange {
    /// The member, as they were before it.
    pub member: Member,
    pub order: OrderNumber,
}

/// What has been removed from the database under one name.
pub struct Removal {
    pub member: Option<Member>,
    /// Whether a guest of that name was in a stored game, or at a table.
    pub has_found_guest: bool,
    /// The order to remove a guest. It is the last, and it holds the name.
    pub order: OrderNumber,
}

/// Why a member has not been changed.
#[derive(Debug, From)]
pub enum MemberError {
    NoSuchMember,
    /// The new name could be taken for this one, which is another member's.
    NameIsTaken(Name),
    IsBanned,
    #[from]
    Store(StoreError),
}

impl From<rusqlite::Error> for MemberError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Store(error.into())
    }
}

impl Database {
    /// Returns every member, the oldest first.
    pub fn list_members(&self) -> Result<Vec<ListedMember>, StoreError> {
        let mut statement = self.connection.prepare("SELECT * FROM members ORDER BY id")?;
        Ok(statement.query_map([], read_listed_member)?.collect::<Result<_, _>>()?)
    }

    /// Orders a recovery code. The server stores the code on taking the order.
    pub fn recover(&mut self, name: &Name, code: OneTimeCode) -> Result<MemberChange, MemberError> {
        self.change_member(name, |_, member, _| {
            if member.is_banned {
                return Err(MemberError::IsBanned);
            }
            Ok(Order::Recover(member.id, code))
        })
    }

    pub fn set_banned(&mut self, name: &Name, banned: bool) -> Result<MemberChange, MemberError> {
        self.change_member(name, |_, member, _| {
            member.is_banned = banned;
            Ok(if banned { Order::Ban(member.id) } else { Order::Unban(member.id) })
        })
    }

    pub fn rename(&mut self, name: &Name, new_name: &Name) -> Result<MemberChange, MemberError> {
        self.change_member(name, |connection, member, others| {
            // A number is not typed at login, so it cannot set apart two who share a key.
            let is_in_the_way = |other: &&Member| {
                other.name.looks_like(new_name)
                    && (other.name.number == new_name.number || other.shares_a_key_with(member))
            };
            if let Some(other) = others.iter().find(is_in_the_way) {
                return Err(MemberError::NameIsTaken(other.name.clone()));
            }
            member.rename(new_name.clone());
            for seat in SEAT_NAMES {
                let update = format!("UPDATE tables SET {seat}_name = ? WHERE {seat}_member = ?");
                connection.execute(&update, params![new_name.to_string(), member.id])?;
            }
            Ok(Order::Rename(member.id, new_name.clone()))
        })
    }

    /// Calls `change` with the member of this name and all the others. Then stores the member, and
    /// the order that `change` has returned.
    fn change_member(
        &mut self,
        name: &Name,
        change: impl FnOnce(&Connection, &mut Member, &[Member]) -> Result<Order, MemberError>,
    ) -> Result<MemberChange, MemberError> {
        let transaction = self.begin()?;
        let mut members = logins::read_all(&transaction)?;
        let member = take_member_called(name, &mut members).ok_or(MemberError::NoSuchMember)?;
        let mut changed = member.clone();
        let order = change(&transaction, &mut changed, &members)?;
        logins::write(&transaction, &changed)?;
        let order = orders::add(&transaction, &order)?;
        transaction.commit()?;
        Ok(MemberChange { member, order })
    }

    /// Removes the member of this name, and takes the name off the games of any guest who had it.
    ///
    /// The name stays in the write-ahead log until
    /// [`erase_deleted_text`](Self::erase_deleted_text).
    pub fn remove(&mut self, name: &Name) -> Result<Removal, StoreError> {
        let transaction = self.begin()?;
        let member = take_member_called(name, &mut logins::read_all(&transaction)?);
        if let Some(member) = &member {
            remove_member(&transaction, member)?;
        }
        let has_found_guest = remove_guest(&transaction, name)?;
        let order = orders::add(&transaction, &Order::RemoveGuest(name.clone()))?;
        transaction.commit()?;

        self.has_deleted_text = true;
        Ok(Removal { member, has_found_guest, order })
    }
}

fn read_listed_member(row: &Row) -> rusqlite::Result<ListedMember> {
    let last_here: Option<i64> = row.get("last_here")?;
    Ok(ListedMember {
        name: required(row, "name", parse_name)?,
        last_here: last_here.and_then(|seconds| DateTime::from_timestamp(seconds, 0)),
        is_banned: row.get("is_banned")?,
    })
}

fn take_member_called(name: &Name, members: &mut Vec<Member>) -> Option<Member> {
    let index = members.iter().position(|member| member.name.is_same_as(name))?;
    Some(members.remove(index))
}

/// Deletes a member, with their keys, codes, ratings, documents, tables and the games that they
/// played alone. Their other games stay, without the name.
fn remove_member(connection: &Connection, member: &Member) -> rusqlite::Result<()> {
    for statement in [
        "DELETE FROM games INDEXED BY games_by_first_member
         WHERE first_member = ? AND place = 'alone'",
        "DELETE FROM members WHERE id = ?",
        // An order that still waits may hold a name or a code of theirs.
        "DELETE FROM orders WHERE member = ?",
    ] {
        connection.execute(statement, [member.id])?;
    }
    orders::add(connection, &Order::Remove(member.id))?;
    Ok(())
}

/// Takes a guest's name off the stored games and the tables, and returns whether it was on any.
fn remove_guest(connection: &Connection, name: &Name) -> rusqlite::Result<bool> {
    let mut rows_changed = 0;
    for seat in SEAT_NAMES {
        let in_games =
            format!("SELECT DISTINCT {seat}_guest FROM games WHERE {seat}_guest NOTNULL");
        for spelling in spellings_of(name, connection, &in_games)? {
            let update = format!("UPDATE games SET {seat}_guest = NULL WHERE {seat}_guest = ?");
            rows_changed += connection.execute(&update, [spelling])?;
        }

        let at_tables = format!("SELECT {seat}_name FROM tables WHERE {seat}_name NOTNULL");
        for spelling in spellings_of(name, connection, &at_tables)? {
            let update = format!(
                "UPDATE tables SET {seat}_name = ? WHERE {seat}_name = ? AND {seat}_member ISNULL"
            );
            rows_changed +=
                connection.execute(&update, [Name::nameless().to_string(), spelling])?;
        }
    }
    Ok(rows_changed > 0)
}

/// Returns those of a query's texts that are this name. SQLite cannot compare them, as it knows
/// the letter case only of ASCII.
fn spellings_of(
    name: &Name,
    connection: &Connection,
    query: &str,
) -> rusqlite::Result<Vec<String>> {
    let mut statement = connection.prepare(query)?;
    let mut texts: Vec<String> =
        statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    texts.retain(|text| Name::parse(text).is_some_and(|stored| stored.is_same_as(name)));
    Ok(texts)
}
