//! The queue of [`Order`]s, which an operator's commands add to and a server takes from.

use rusqlite::{Connection, Result, Row, params};

use super::Database;
use super::columns::{error_in, parse_name, required};
use super::logins::read_one_time_code;
use crate::club::{CodePurpose, MemberId, Order};
use crate::play::TournamentNumber;
use crate::store::StoreError;

/// A later order has a higher number, and no number is used twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct OrderNumber(i64);

impl Database {
    /// Whether an order is still in the queue.
    pub fn is_waiting(&self, order: OrderNumber) -> std::result::Result<bool, StoreError> {
        let mut statement = self.connection.prepare_cached("SELECT 1 FROM orders WHERE id = ?")?;
        Ok(statement.exists([order.0])?)
    }

    /// Takes an order out of the queue, because no server needs it.
    pub fn withdraw(&mut self, order: OrderNumber) -> std::result::Result<(), StoreError> {
        self.connection.execute("DELETE FROM orders WHERE id = ?", [order.0])?;
        self.has_deleted_text = true;
        Ok(())
    }

    /// Returns whether a server has found the guest whom an order names. It answers only once.
    pub fn take_guest_found(&self, order: OrderNumber) -> std::result::Result<bool, StoreError> {
        Ok(self.connection.execute("DELETE FROM guests_found WHERE order_id = ?", [order.0])? > 0)
    }
}

pub fn note_guest_found(connection: &Connection, order: OrderNumber) -> Result<()> {
    connection.execute("INSERT INTO guests_found VALUES (?)", [order.0])?;
    Ok(())
}

pub fn add(connection: &Connection, order: &Order) -> Result<OrderNumber> {
    let (kind, member) = match order {
        Order::Remove(member) => ("remove", Some(member)),
        Order::RemoveGuest(_) => ("remove-guest", None),
        Order::Rename(member, _) => ("rename", Some(member)),
        Order::Ban(member) => ("ban", Some(member)),
        Order::Unban(member) => ("unban", Some(member)),
        Order::Recover(member, _) => ("recover", Some(member)),
        Order::CancelTournament(_) => ("cancel-tournament", None),
    };
    let name = match order {
        Order::RemoveGuest(name) | Order::Rename(_, name) => Some(name.to_string()),
        _ => None,
    };
    let (code, expires) = match order {
        Order::Recover(_, one_time) => {
            (Some(one_time.code.to_string()), Some(one_time.expires.timestamp()))
        }
        _ => (None, None),
    };
    let tournament = match order {
        Order::CancelTournament(number) => Some(number.0),
        _ => None,
    };
    connection.execute(
        "INSERT INTO orders (kind, member, name, code, expires, tournament)
        VALUES (?, ?, ?, ?, ?, ?)",
        params![kind, member, name, code, expires, tournament],
    )?;
    Ok(OrderNumber(connection.last_insert_rowid()))
}

/// Empties the queue, and returns its orders, the oldest first.
pub fn take(connection: &Connection) -> Result<Vec<(OrderNumber, Order)>> {
    let mut statement = connection.prepare_cached("DELETE FROM orders RETURNING *")?;
    let rows = statement.query_map([], |row| Ok((OrderNumber(row.get("id")?), read(row)?)))?;
    let mut orders = rows.collect::<Result<Vec<_>>>()?;
    orders.sort_by_key(|&(number, _)| number);
    Ok(orders)
}

fn read(row: &Row) -> Result<Order> {
    let kind: String = row.get("kind")?;
    let member = || row.get("member");
    let name = || required(row, "name", parse_name);
    match kind.as_str() {
        "remove" => Ok(Order::Remove(member()?)),
        "remove-guest" => Ok(Order::RemoveGuest(name()?)),
        "rename" => Ok(Order::Rename(member()?, name()?)),
        "ban" => Ok(Order::Ban(member()?)),
        "unban" => Ok(Order::Unban(member()?)),
        "recover" => Ok(Order::Recover(member()?, read_one_time_code(row, CodePurpose::Recovery)?)),
        "cancel-tournament" => {
            Ok(Order::CancelTournament(TournamentNumber(row.get("tournament")?)))
        }
        _ => Err(error_in(row, "kind", "an order is of an unknown kind".into())),
    }
}

/// Returns the highest id of a member whom an order names. They may have been removed.
pub fn read_last_member(connection: &Connection) -> Result<Option<MemberId>> {
    connection.query_row("SELECT max(member) FROM orders", [], |row| row.get(0))
}
