//! Parses the `.psq` files of Piskvork, in which gomoku tournaments are kept.
//!
//! A file begins with `Piskvorky 15x15`. Then come the moves, each as `column,row,milliseconds`,
//! the two engines' names, and `-1`. Gomocup's judge adds the result and the tournament:
//! `2,Standard1`. The first name, and the result 1, belong to the engine that moved first after the
//! set opening.

use tictactoe::{FiveRule, Rules, Square};

use super::board::{NamedRule, board_of_size};
use super::input::cleanup::without_comment;
use super::parsed::{ParsedGame, StatedResult};
use super::{Conclusion, Names, Note};
use crate::text::notation::move_error;
use crate::text::words::quoted;

const FIRST_WORD: &str = "piskvorky";
const END_OF_GAME: &str = "-1";
/// The stones of a set opening take no time, except that Piskvork may count this much for the
/// first.
const MILLISECONDS_TO_SET_UP: i64 = 2;
/// Gomocup ends a game of renju as a draw at this many moves.
const MOST_MOVES_IN_RENJU: usize = 200;

/// A line that holds a move.
struct TimedMove<'a> {
    line: &'a str,
    /// The square, or `None` if the numbers are those of no square.
    square: Option<Square>,
    milliseconds: i64,
}

pub fn is_psq(text: &str) -> bool {
    text.get(..FIRST_WORD.len()).is_some_and(|word| word.eq_ignore_ascii_case(FIRST_WORD))
}

pub fn parse(text: &str) -> Result<ParsedGame, String> {
    let lines = text.lines().map(|line| without_comment(line).trim());
    let mut lines = lines.filter(|line| !line.is_empty());
    let header = lines.next().unwrap_or_default().to_ascii_lowercase();
    let size = header.trim_start_matches(FIRST_WORD).split(',').next().unwrap_or_default();
    let size = board_of_size(size.trim())?;

    let body: Vec<&str> = lines.by_ref().take_while(|&line| line != END_OF_GAME).collect();
    let (mut moves, names) = split_body(&body)?;
    let last_line = lines.next().unwrap_or_default();
    let (result, tournament) = last_line.split_once(',').unwrap_or_default();
    if let Some(stray) = parse_move(last_line).map(|stray| stray.line).or(lines.next()) {
        return Err(format!("{} follows the end of the game", quoted(stray)));
    }

    let mut parsed = ParsedGame::default();
    parsed.board.size = Some(size);
    parsed.board.rule = NamedRule::parse(tournament);

    let is_lost = matches!(result.trim(), "1" | "2");
    let has_illegal_end = is_lost && ends_illegally(&moves, size);
    let opening = opening_length(&moves);
    if has_illegal_end {
        moves.pop();
    }
    for (number, TimedMove { line, square, .. }) in (1..).zip(&moves) {
        parsed.moves.push(square.ok_or_else(|| move_error(number, line, "it is off the board"))?);
    }

    let later_moves = parsed.moves.split_off(opening.unwrap_or(0));
    parsed.set_opening(parsed.moves.len());
    let first_mark = parsed.next_mark();
    parsed.moves = later_moves;

    // Without the opening's length, nothing tells which engine had which colour.
    let winner = match result.trim() {
        "0" => Some(None),
        _ if has_illegal_end => Some(Some(parsed.next_mark().opponent())),
        "1" if opening.is_some() => Some(Some(first_mark)),
        "2" if opening.is_some() => Some(Some(first_mark.opponent())),
        _ => None,
    };
    parsed.result =
        winner.map(Conclusion::without_cause).map_or(StatedResult::Unknown, StatedResult::Loosely);
    if let (&[first, second], Some(_)) = (names, opening) {
        parsed.names = Names::by_seat([first, second], first_mark);
    }

    let is_renju = parsed.board.rule == Some(NamedRule::Five(FiveRule::Renju));
    if has_illegal_end {
        parsed.notes.push(Note::LostByIllegalMove(parsed.next_mark()));
    } else if is_renju && !is_lost && winner.is_some() && moves.len() == MOST_MOVES_IN_RENJU {
        parsed.notes.push(Note::DrawnAtLimit(MOST_MOVES_IN_RENJU));
    }
    Ok(parsed)
}

/// Splits the moves from the names that follow them.
fn split_body<'a>(lines: &'a [&'a str]) -> Result<(Vec<TimedMove<'a>>, &'a [&'a str]), String> {
    let moves: Vec<TimedMove> = lines.iter().map_while(|line| parse_move(line)).collect();
    let names = &lines[moves.len()..];

    // A line with a comma, one of numbers, or one with moves still to come is a malformed move.
    if let [first, later @ ..] = names
        && (first.contains(',')
            || is_several_numbers(first)
            || later.iter().any(|line| parse_move(line).is_some()))
    {
        return Err(move_error(moves.len() + 1, first, "a move is column,row,time"));
    }
    Ok((moves, names))
}

fn is_several_numbers(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.count() > 1 && !line.contains(char::is_alphabetic)
}

/// Parses `column,row,milliseconds`, where columns and rows count from 1.
fn parse_move(line: &str) -> Option<TimedMove<'_>> {
    let numbers: Option<Vec<i64>> =
        line.split(',').map(|field| field.trim().parse().ok()).collect();
    let [column, row, milliseconds] = numbers?[..] else {
        return None;
    };
    let index = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
    let square = index(column).zip(index(row)).and_then(|(column, row)| Square::new(column, row));
    Some(TimedMove { line, square, milliseconds })
}

/// Counts the stones of the set opening. Returns `None` for a file that gives no times at all.
fn opening_length(moves: &[TimedMove]) -> Option<usize> {
    let (first, later) = moves.split_first()?;
    if first.milliseconds > MILLISECONDS_TO_SET_UP {
        return Some(0);
    }
    Some(1 + later.iter().position(|later| later.milliseconds != 0)?)
}

/// Whether the last move is off the board or on a square that is taken.
fn ends_illegally(moves: &[TimedMove], board: Rules) -> bool {
    let Some((last, earlier)) = moves.split_last() else {
        return false;
    };
    let is_taken = earlier.iter().any(|other| other.square == last.square);
    is_taken || !last.square.is_some_and(|square| board.contains(square))
}
