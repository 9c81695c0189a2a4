//! One line of `record.txt`, which is one finished game:
//!
//! ```text
//! 2026-12-25T09:00:00Z classic random x a1,a2,b1,b2,c1 unassisted win
//! 2026-12-25T09:05:00Z classic friend o b2,a1 unassisted ending=time opponent-name=Ann+Lee win
//! ```
//!
//! Six columns come first, and the result comes last, so that a line that was cut short is never
//! taken for a complete one. Between them a line may have any number of `name=value` fields. A
//! field that this version does not know is ignored, so new ones can be added without a new format.

use tictactoe::Rules;

use crate::formats::import::{Conclusion, parse_cause};
use crate::play::{BySeat, Cause, Decision, ForfeitKind, GameId, GameKind, GameRecord, Name, Seat};
use crate::store::files::games::read_game_so_far;
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::StoreError;
use crate::store::syntax::opening;
use crate::text::time::rfc3339;
use crate::text::words::{joined, lower, quoted};

const COLUMNS: [&str; 6] = ["time", "board", "opponent", "you", "moves", "help"];
/// The fields that hold the players' names.
const NAME_FIELDS: BySeat<&str> = ["your-name", "opponent-name"];
/// A field is one word, so this sign, which no name has, stands for a space.
const SPACE_IN_NAME: &str = "+";

/// Returns the line for a finished game, without a line ending. Only a game that was saved has an
/// id.
pub fn write(record: &GameRecord, id: Option<GameId>) -> String {
    let mut words = vec![
        rfc3339(record.time.unwrap_or_default()),
        lower(record.game.rules()),
        lower(record.player(Seat::Second)),
        lower(record.first_mark),
        lower(joined(record.game.moves(), ",")),
        String::from(if record.assisted { "assisted" } else { "unassisted" }),
    ];
    if let Some(swap2) = record.swap2 {
        words.push(format!("opening={}", opening::write(swap2)));
    }
    if let Some(decision) = record.decision {
        words.push(format!("ending={}", lower(decision.cause.in_general())));
        words.extend(decision.cause.forfeit().map(|kind| format!("forfeit={kind}")));
    }
    for (field, name) in NAME_FIELDS.into_iter().zip(&record.names) {
        if let Some(name) = name {
            words.push(format!("{field}={}", name.to_string().replace(' ', SPACE_IN_NAME)));
        }
    }
    if let Some(id) = id {
        words.push(format!("id={id}"));
    }
    words.push(result_word(record.winner()).to_owned());
    words.join(" ")
}

/// Parses one line, whose `number` is for error messages. Everything that counts or lists games
/// parses them here, so that all agree on which lines are games.
pub fn parse(line: &str, number: u64) -> Result<GameRecord, StoreError> {
    let mut fields = split_into_fields(line, number)?;
    let mut record = read_game_so_far(&mut fields)?;
    record.kind = GameKind::Settled;
    record.assisted = fields.required("help", parse_is_assisted)?;
    // A game whose time has been garbled is still a game.
    record.time = fields.as_written("time").and_then(|time| time.parse().ok());
    record.names = NAME_FIELDS.map(|field| read_name(&mut fields, field));

    let winner = fields.required("result", parse_winner)?;
    if let Some(cause) = fields.optional("ending", parse_cause)? {
        let cause = read_forfeit(&mut fields, cause).unwrap_or(cause);
        let decision = decision_of(&record, winner, cause);
        record.decision = decision.map_err(|objection| fields.error_in("ending", objection))?;
    }
    match record.ending() {
        Some(ending) if ending.winner == winner => Ok(record),
        _ => Err(fields.error_in("result", "the moves do not lead to it")),
    }
}

/// Finds the ids in some lines, without the cost of replaying their games.
pub fn ids_in(lines: &str) -> Vec<GameId> {
    let words = lines.split_ascii_whitespace();
    words.filter_map(|word| word.strip_prefix("id=")?.parse().ok()).collect()
}

/// Returns the board that a line names, without the cost of replaying its game.
pub fn board_in(line: &str) -> Option<Rules> {
    let (_, board) =
        COLUMNS.into_iter().zip(line.split_whitespace()).find(|&(name, _)| name == "board")?;
    board.parse().ok()
}

fn split_into_fields(line: &str, number: u64) -> Result<Fields, StoreError> {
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
            return Err(StoreError::at(number, cause));
        };
        fields.add(number, name, value);
    }
    Ok(fields)
}

fn read_name(fields: &mut Fields, field: &str) -> Option<Name> {
    Name::parse(&fields.as_written(field)?.replace(SPACE_IN_NAME, " "))
}

/// Reads the kind of forfeit behind an `ending`. A kind that is unknown, or that does not fit the
/// ending, is ignored, so that the game still counts.
fn read_forfeit(fields: &mut Fields, ending: Cause) -> Option<Cause> {
    let cause = Cause::Forfeit(ForfeitKind::named(&fields.as_written("forfeit")?)?);
    (cause.in_general() == ending).then_some(cause)
}

/// Returns the decision that ended a game in this way, or `None` if its moves did.
fn decision_of(
    record: &GameRecord,
    winner: Option<Seat>,
    cause: Cause,
) -> Result<Option<Decision>, String> {
    let decision = Decision { winner: winner.map(|seat| record.mark_of(seat)), cause };
    Conclusion::from(decision).check(&record.game)?;
    if record.is_over() { Ok(None) } else { Ok(Some(decision)) }
}

fn parse_is_assisted(text: &str) -> Result<bool, &'static str> {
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

fn parse_winner(text: &str) -> Result<Option<Seat>, &'static str> {
    let winners = [Some(Seat::First), Some(Seat::Second), None];
    winners.into_iter().find(|&winner| result_word(winner) == text).ok_or("it is win, loss or draw")
}
