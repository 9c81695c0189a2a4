//! The steps that bring a database from each version of the schema to the next.

mod names;

use rusqlite::{Connection, Result};

type Migration = fn(&Connection) -> Result<()>;

/// The first migration makes version 1 from an empty file. A released one is never edited.
pub const MIGRATIONS: [Migration; 3] = [to_version_1, to_version_2, to_version_3];

fn to_version_1(connection: &Connection) -> Result<()> {
    connection.execute_batch(include_str!("version-1.sql"))
}

fn to_version_2(connection: &Connection) -> Result<()> {
    connection.execute_batch(include_str!("version-2.sql"))?;
    names::remove_codes(connection)?;
    names::number_lookalikes(connection)
}

fn to_version_3(connection: &Connection) -> Result<()> {
    connection.execute_batch(include_str!("version-3.sql"))
}
