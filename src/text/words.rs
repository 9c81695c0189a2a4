//! Wording that the full screen, plain mode and the commands share. All of it is ASCII,
//! but for visitors' names.

use std::fmt::Display;
use std::time::Duration;

use tictactoe::{Game, Mark, Outcome, Square, Value};

use crate::play::{GameRecord, Person, Player, Seat};

/// What `viewer` calls the player in `seat`.
pub fn name(record: &GameRecord, seat: Seat, viewer: Person) -> String {
    let number = seat as usize + 1;
    match record.player(seat) {
        _ if record.is_between_cpus() => format!("CPU {number}"),
        Player::Cpu(_) => "CPU".into(),
        _ if record.only_seat_of(viewer) == Some(seat) => "You".into(),
        _ if record.names[seat as usize].is_some() => joined(&record.names[seat as usize], ""),
        _ if record.only_seat_of(viewer).is_some() => "Friend".into(),
        _ => format!("Player {number}"),
    }
}

/// Whose turn it is or, once the game is over, how it ended.
pub fn state_of_play(record: &GameRecord, viewer: Person) -> String {
    let (name, own_seat) = (|seat| name(record, seat, viewer), record.only_seat_of(viewer));
    if let Some(mark) = record.game.to_move() {
        return match record.seat_of(mark) {
            seat if own_seat == Some(seat) => format!("Your turn ({mark})"),
            seat if record.player(seat).level().is_some() => format!("{} is thinking", name(seat)),
            seat => format!("{}'s turn ({mark})", name(seat)),
        };
    }
    match record.winner() {
        None => "It's a draw!".into(),
        Some(seat) if own_seat == Some(seat) => "You win!".into(),
        Some(seat) if own_seat.is_some() || record.names[seat as usize].is_some() => {
            format!("{} wins!", name(seat))
        }
        Some(seat) => format!("{} ({}) wins!", name(seat), record.mark_of(seat)),
    }
}

/// Why the game ended as it did, where the last to move is not the winner.
pub fn own_goal(game: &Game) -> Option<String> {
    let last_mover = game.mark_at(*game.moves().last()?)?;
    (game.outcome() == Some(Outcome::Win(last_mover.opponent())))
        .then(|| format!("{last_mover} completed a line"))
}

/// The winner's own moves until the end, for a value that `mover` is to play towards.
pub fn moves_to_win(value: Value, mover: Mark) -> u16 {
    let winner_starts = value.outcome() == Outcome::Win(mover);
    // In misere the loser places the last mark, so the winner may have none left to place.
    (value.plies() + u16::from(winner_starts)) / 2
}

/// `win in 2`, `draw` or `loss in 3`, as `mover` sees it.
pub fn prospect(value: Value, mover: Mark) -> String {
    match (value.outcome(), moves_to_win(value, mover)) {
        (Outcome::Draw, _) => "draw".into(),
        (Outcome::Win(winner), moves) if winner == mover => format!("win in {moves}"),
        (Outcome::Win(_), 0) => "loss now".into(),
        (Outcome::Win(_), moves) => format!("loss in {moves}"),
    }
}

pub fn column_letter(column: u8) -> char {
    char::from(b'A' + column)
}

/// A square or a mark as files and JSON spell it.
pub fn lower(value: impl Display) -> String {
    value.to_string().to_ascii_lowercase()
}

pub fn capitalized(value: impl Display) -> String {
    let mut text = value.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `A1`, `A1 or B1`, `A1, B1 or C1`.
pub fn any_of(squares: &[Square]) -> String {
    match squares {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", joined(rest, ", ")),
        _ => joined(squares, ""),
    }
}

/// `10 minutes`.
pub fn minutes(time: Duration) -> String {
    counted(time.as_secs().div_ceil(60), "minute")
}

pub fn number_word(number: u8) -> String {
    let words = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let word = number.checked_sub(2).and_then(|index| words.get(usize::from(index)));
    word.map_or(format!("run of {number}"), |&word| word.into())
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Outside text, with everything but printable ASCII escaped so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            ' '..='~' => safe.push(c),
            _ => safe.extend(c.escape_default()),
        }
    }
    safe
}

/// Typed text for a message: printable, in quotes, and cut if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}
