//! The queue of [`Order`]s, which an operator's commands add to and a server takes from.

use rusqlite::{Connection, Result, Row, params};

use super::columns::error_in;
use crate::club::{MemberId, Order};

/// A later order has a higher number, and no number is used twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct OrderNumber(i64);

pub fn add(connection: &Connection, order: &Order) -> Result<OrderNumber> {
    let (kind, member) = match order {
        Order::Remove(member) => ("remove", Some(member)),
    };
    connection.execute("INSERT INTO orders (kind, member) VALUES (?, ?)", params![kind, member])?;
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
    match kind.as_str() {
        "remove" => Ok(Order::Remove(row.get("member")?)),
        _ => Err(error_in(row, "kind", "an order is of an unknown kind".into())),
    }
}

/// Returns the highest id of a member whom an order names. They may have been removed.
pub fn read_last_member(connection: &Connection) -> Result<Option<MemberId>> {
    connection.query_row("SELECT max(member) FROM orders", [], |row| row.get(0))
}
