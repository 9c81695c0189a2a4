//! Parses what comes before a game's first move: its stones, and whose turn it is.

use std::ops::RangeInclusive;

use tictactoe::{Mark, Square};

use super::syntax::Property;
use super::{point, private};
use crate::formats::import::parsed::{ParsedGame, StatedStart};

/// No board has more points than this.
const MOST_POINTS: usize = 400;

/// The points that one value lists. It is a single point, or two corners such as `hh:ji`.
struct Rectangle {
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
}

impl Rectangle {
    fn parse(value: &str) -> Result<Self, &'static str> {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let (first, last) = point(first).zip(point(last)).ok_or("does not list squares")?;
        Ok(Self {
            columns: first.column().min(last.column())..=first.column().max(last.column()),
            rows: first.row().min(last.row())..=first.row().max(last.row()),
        })
    }

    fn contains(&self, square: Square) -> bool {
        self.columns.contains(&square.column()) && self.rows.contains(&square.row())
    }
}

/// Adds the stones of `AB` or `AW`.
pub fn add_stones(
    parsed: &mut ParsedGame,
    mark: Mark,
    property: &Property,
) -> Result<(), &'static str> {
    // A side that had the turn by the count may lose it to these stones.
    if parsed.first_mover == parsed.set_up.mover_by_count() {
        parsed.first_mover = None;
    }
    let marks = parsed.set_up.marks_of(mark);
    for value in property.words().filter(|value| !value.is_empty()) {
        let Rectangle { columns, rows } = Rectangle::parse(&value)?;
        for row in rows {
            marks.extend(columns.clone().filter_map(|column| Square::new(column, row)));
        }
        if marks.len() > MOST_POINTS {
            return Err("sets up more stones than a board holds");
        }
    }
    Ok(())
}

/// Removes the stones that `AE` lists.
pub fn lift_stones(parsed: &mut ParsedGame, property: &Property) -> Result<(), &'static str> {
    for value in property.words().filter(|value| !value.is_empty()) {
        let lifted = Rectangle::parse(&value)?;
        for mark in [Mark::X, Mark::O] {
            parsed.set_up.marks_of(mark).retain(|&square| !lifted.contains(square));
        }
    }
    Ok(())
}

/// Makes the latest move a stone of the set opening, if every stone before it is one.
pub fn extend_opening(parsed: &mut ParsedGame) {
    if let [square] = parsed.moves[..] {
        let next_mark = parsed.next_mark();
        parsed.moves.clear();
        parsed.set_up.marks_of(next_mark.opponent()).push(square);
        parsed.first_mover = Some(next_mark);
    }
}

/// Parses our own [`private::START`]. Returns `None` for another program's property of that name.
pub fn stated_start(property: &Property) -> Option<StatedStart> {
    let word = property.word();
    let next_board = match word.strip_prefix(private::START_VALUE)? {
        "" => None,
        rest => Some(point(rest.strip_prefix(':')?)?),
    };
    Some(StatedStart { next_board })
}
