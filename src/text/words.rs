//! Wording that the full screen, plain mode and the commands share. All of it is ASCII, except for
//! players' names.

use std::fmt::Display;
use std::time::Duration;

use tictactoe::{Mark, Outcome, Rung, Square, Value};
use unicode_width::UnicodeWidthStr;

use super::swap2;
use crate::play::{Cause, Climb, Cpu, GameRecord, Person, Player, Scoreline, Seat};

/// The most characters of typed text that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// A message in two lengths: in full, and shortened for a window of 20 columns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wording {
    pub long: String,
    pub short: String,
}

impl Wording {
    pub fn new(long: impl Into<String>, short: impl Into<String>) -> Self {
        Self { long: long.into(), short: short.into() }
    }

    /// Returns a wording that is short enough as it is.
    pub fn same(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { long: text.clone(), short: text }
    }
}

/// Returns what `viewer` calls the player in `seat`.
pub fn name(record: &GameRecord, seat: Seat, viewer: Person) -> String {
    let number = seat as usize + 1;
    let viewers_seat = record.only_seat_of(viewer);
    let label_of = |seat| match record.player(seat) {
        Player::Cpu(_) => Some("CPU"),
        Player::Bot => Some("Bot"),
        Player::Person(_) => None,
    };
    if let Some(label) = label_of(seat) {
        let is_one_of_two = label_of(seat.other()) == Some(label);
        if is_one_of_two { format!("{label} {number}") } else { label.into() }
    } else if viewers_seat == Some(seat) {
        "You".into()
    } else if let Some(name) = &record.names[seat] {
        name.to_string()
    } else if viewers_seat.is_some() {
        "Friend".into()
    } else {
        format!("Player {number}")
    }
}

/// Names a CPU on the screen: `Hard`, or `Rung 7`.
pub fn cpu_name(cpu: Cpu) -> String {
    match cpu {
        Cpu::Level(level) => capitalized(level),
        Cpu::Rung(rung) | Cpu::Ladder(rung) => format!("Rung {}", rung.number()),
    }
}

/// Names a CPU by its strength, or a bot as `Bot`. A person has no such name.
pub fn program_name(player: Player) -> Option<String> {
    match player {
        Player::Cpu(cpu) => Some(cpu_name(cpu)),
        Player::Bot => Some(capitalized(player)),
        Player::Person(_) => None,
    }
}

/// Says what a finished ladder game has done to the player's rung.
pub fn about_climb(Climb { from, to }: Climb, record: &GameRecord) -> Wording {
    let number = to.number();
    let has_won = record.winner() == Some(Seat::First);
    if to > from {
        Wording::same(format!("Up to rung {number}"))
    } else if to < from {
        Wording::same(format!("Down to rung {number}"))
    } else if let Some(reason) = why_no_climb(record) {
        let short = format!("Still on rung {number}");
        Wording::new(format!("{short}: {reason}"), short)
    } else if has_won && to == Rung::HIGHEST {
        Wording::new("You have beaten the top rung!", "Top rung beaten!")
    } else {
        Wording::same(format!("Still on rung {number}"))
    }
}

/// Says why a ladder game that the player has won has not moved them up, if it has not.
pub fn why_no_climb(record: &GameRecord) -> Option<&'static str> {
    let is_assisted_win = record.winner() == Some(Seat::First) && record.assisted;
    is_assisted_win.then_some("a win with undo or the coach does not count")
}

/// Says whose turn it is or, once the game is over, how it ended.
pub fn state_of_play(record: &GameRecord, viewer: Person) -> String {
    if let Some(turn) = swap2::turn(record, viewer) {
        return turn.long;
    }
    match (record.ending(), record.game.to_move()) {
        (None, Some(mark)) => whose_turn(record, mark, viewer),
        _ => who_won(record, viewer),
    }
}

fn whose_turn(record: &GameRecord, mark: Mark, viewer: Person) -> String {
    let seat = record.seat_of(mark);
    let name = name(record, seat, viewer);
    if record.only_seat_of(viewer) == Some(seat) {
        format!("Your turn ({mark})")
    } else if record.player(seat).is_program() {
        format!("{name} is thinking")
    } else {
        format!("{name}'s turn ({mark})")
    }
}

fn who_won(record: &GameRecord, viewer: Person) -> String {
    let Some(winner) = record.winner() else {
        return "It's a draw!".into();
    };
    let name = name(record, winner, viewer);
    let viewers_seat = record.only_seat_of(viewer);
    if viewers_seat == Some(winner) {
        "You win!".into()
    } else if viewers_seat.is_some() || record.names[winner].is_some() {
        format!("{name} wins!")
    } else {
        format!("{name} ({}) wins!", record.mark_of(winner))
    }
}

/// Says why the game ended, if the player who moved last lost by it, as happens in misere.
pub fn losing_line(record: &GameRecord) -> Option<String> {
    if record.ending()?.cause != Cause::Line {
        return None;
    }
    let winner = record.mark_of(record.winner()?);
    let last_mover = record.game.mark_at(*record.game.moves().last()?)?;
    (last_mover != winner).then(|| format!("{last_mover} completed a line"))
}

/// Counts the winner's own moves until the end, from a position in which `mover` is to play.
pub fn moves_to_win(value: Value, mover: Mark) -> u16 {
    let winner_starts = value.outcome() == Outcome::Win(mover);
    // In misere the loser places the last mark, so the winner may have none left to place.
    (value.plies() + u16::from(winner_starts)) / 2
}

/// Describes a value as `mover` sees it: `win in 2`, `draw` or `loss in 3`.
pub fn describe_value(value: Value, mover: Mark) -> String {
    let moves = moves_to_win(value, mover);
    match value.outcome() {
        Outcome::Draw => "draw".into(),
        Outcome::Win(winner) if winner == mover => format!("win in {moves}"),
        Outcome::Win(_) if moves == 0 => "loss now".into(),
        Outcome::Win(_) => format!("loss in {moves}"),
    }
}

pub fn column_letter(column: u8) -> char {
    char::from(b'A' + column)
}

/// Spells a square or a mark as files and JSON do, in lower case.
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
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// Pads a value with spaces to a width of `columns`. `format!` would count characters, and a letter
/// of a name may take two columns.
pub fn padded(value: impl Display, columns: usize) -> String {
    let text = value.to_string();
    let spaces = " ".repeat(columns.saturating_sub(text.width()));
    text + &spaces
}

/// Truncates a word that is wider than `columns`, and ends it with a dot.
pub fn abbreviated(word: &str, columns: usize) -> String {
    if word.len() <= columns {
        return word.into();
    }
    match word.get(..columns.saturating_sub(1)) {
        Some("") | None => String::new(),
        Some(start) => format!("{start}."),
    }
}

/// Formats a score for the player in the first seat: `3 won, 1 lost, 0 drawn`.
pub fn results(score: Scoreline) -> String {
    let won = score.wins(Seat::First);
    let lost = score.wins(Seat::Second);
    format!("{won} won, {lost} lost, {} drawn", score.draws())
}

/// Lists squares as choices: `A1`, `A1 or B1`, `A1, B1 or C1`.
pub fn any_of(squares: &[Square]) -> String {
    match squares {
        [] => String::new(),
        [only] => only.to_string(),
        [others @ .., last] => format!("{} or {last}", joined(others, ", ")),
    }
}

/// Formats a time in whole minutes, rounded up: `10 minutes`.
pub fn minutes(time: Duration) -> String {
    counted(time.as_secs().div_ceil(60), "minute")
}

/// Names a run of this many marks: `three`, or `run of 12`.
pub fn number_word(number: u8) -> String {
    const WORDS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    match number {
        2..=9 => WORDS[usize::from(number) - 2].into(),
        _ => format!("run of {number}"),
    }
}

/// Puts a count before a noun: `1 game`, `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Escapes everything but printable ASCII, so that untrusted text cannot inject terminal escape
/// sequences.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' '..='~' => safe.push(character),
            _ => safe.extend(character.escape_default()),
        }
    }
    safe
}

/// Puts a backslash before each backslash, and before each of the `special` characters.
pub fn escaped(text: &str, special: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character == '\\' || special.contains(character) {
            safe.push('\\');
        }
        safe.push(character);
    }
    safe
}

/// Prepares typed text for a message: it is escaped, truncated if it is long, and put in quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}
