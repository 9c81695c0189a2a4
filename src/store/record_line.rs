//! One line of `record.txt`, which is one finished game:
//!
//! ```text
//! 2026-12-25T09:00:00Z classic random x a1,a2,b1,b2,c1 unassisted win
//! ```
//!
//! Six columns come first, and the result comes last, so that a line that was cut short is never
//! read as whole. Between them a line may have any number of `name=value` fields. A field that this
//! version does not know is passed over, so new ones can be added without a new format.

use super::fields::Fields;
use super::format::Fault;
use super::games::read_game_so_far;
use crate::play::{GameKind, GameRecord, Seat};
use crate::text::time::rfc3339;
use crate::text::words::{joined, lower, quoted};

const COLUMNS: [&str; 6] = ["time", "board", "opponent", "you", "moves", "help"];

/// Returns the line for a finished game, without a line ending.
pub fn write(record: &GameRecord) -> String {
    let columns = [
        rfc3339(record.time.unwrap_or_default()),
        lower(record.game.rules()),
        lower(record.player(Seat::Second)),
        lower(record.first_mark),
        lower(joined(record.game.moves(), ",")),
        String::from(if record.assisted { "assisted" } else { "unassisted" }),
        String::from(result_word(record.winner())),
    ];
    columns.join(" ")
}

/// Reads the line with this number. Everything that counts or lists games reads them here, so that
/// all agree on which lines are games.
pub fn read(line: &str, number: u64) -> Result<GameRecord, Fault> {
    let mut fields = split_into_fields(line, number)?;
    let mut record = read_game_so_far(&mut fields)?;
    record.kind = GameKind::Settled;
    record.assisted = fields.required("help", read_is_assisted)?;
    // A game whose time has been garbled is still a game.
    record.time = fields.as_written("time").and_then(|time| time.parse().ok());

    let winner = fields.required("result", read_winner)?;
    match record.ending() {
        Some(ending) if ending.winner == winner => Ok(record),
        _ => Err(fields.fault_in("result", "the moves do not lead to it")),
    }
}

fn split_into_fields(line: &str, number: u64) -> Result<Fields, Fault> {
    let mut fields = Fields::default();
    let mut words = line.split_whitespace();
    for (name, word) in COLUMNS.into_iter().zip(&mut words) {
        fields.add(number, name, word);
    }
    if let Some(result) = words.next_back() {
        fields.add(number, "result", result);
    }
    for word in words {
        let Some((name, value)) = word.split_once('=') else {
            let cause = format!("{} is neither the last word nor name=value", quoted(word));
            return Err(Fault::at(number, cause));
        };
        fields.add(number, name, value);
    }
    Ok(fields)
}

fn read_is_assisted(text: &str) -> Result<bool, &'static str> {
    match text {
        "assisted" => Ok(true),
        "unassisted" => Ok(false),
        _ => Err("it is assisted or unassisted"),
    }
}

/// Returns the result as the player, who has the first seat, would give it.
fn result_word(winner: Option<Seat>) -> &'static str {
    match winner {
        Some(Seat::First) => "win",
        Some(Seat::Second) => "loss",
        None => "draw",
    }
}

fn read_winner(text: &str) -> Result<Option<Seat>, &'static str> {
    let winners = [Some(Seat::First), Some(Seat::Second), None];
    winners.into_iter().find(|&winner| result_word(winner) == text).ok_or("it is win, loss or draw")
}
