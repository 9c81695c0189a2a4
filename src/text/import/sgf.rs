//! Reads a game in Smart Game Format. Black is X, and the first branch is the game.

use tictactoe::{Mark, Rules, Square};

use super::written::Written;
use super::{board_of_size, sgf_syntax};
use crate::text::notation::move_fault;
use crate::text::words::quoted;

/// SGF numbers gomoku 4, but many files of it say 1, which is Go.
const GAME_NUMBERS: [&str; 2] = ["1", "4"];

pub fn is_sgf(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|tree| tree.trim_start().starts_with(';'))
}

pub fn read(text: &str, board: Option<Rules>) -> Result<Written, String> {
    let mut written = Written::default();
    for property in sgf_syntax::main_line(text)? {
        read_property(&property, board, &mut written)?;
    }

    // The parser gives the marks of a position in no fixed order.
    written.set_up.x.sort_unstable();
    written.set_up.o.sort_unstable();
    // A file that gives no size is still five in a row.
    written.board = written.board.or(board).or(Some(Rules::GOMOKU));
    Ok(written)
}

/// Adds what one property, such as `B[hh]`, says to `written`.
fn read_property(
    property: &str,
    board: Option<Rules>,
    written: &mut Written,
) -> Result<(), String> {
    let (name, values) = property.split_once('[').unwrap_or((property, ""));
    let value = values.trim_end_matches(']').replace(':', "x");
    let number = written.moves.len() + 1;
    let in_this_move = |cause| move_fault(number, property, cause);

    match name {
        "GM" if !GAME_NUMBERS.contains(&value.as_str()) => {
            return Err(format!("{} is another game", quoted(property)));
        }
        "SZ" => {
            let size = if value.contains('x') { value } else { format!("{value}x{value}") };
            written.board = Some(board_of_size(&size, board)?);
        }
        "B" => add_move(written, Mark::X, &value).map_err(in_this_move)?,
        "W" => add_move(written, Mark::O, &value).map_err(in_this_move)?,
        "AB" | "AW" if written.moves.is_empty() => {
            let Some(squares) = value.split("][").map(point).collect::<Option<Vec<_>>>() else {
                return Err(format!("{} does not list single squares", quoted(property)));
            };
            let marks = if name == "AB" { &mut written.set_up.x } else { &mut written.set_up.o };
            marks.extend(squares);
        }
        "AB" | "AW" | "AE" => {
            return Err(in_this_move("stones cannot be added or lifted in a game"));
        }
        _ => {}
    }
    Ok(())
}

fn add_move(written: &mut Written, mark: Mark, value: &str) -> Result<(), &'static str> {
    let placed = written.set_up.count() + written.moves.len();
    let mover = if placed.is_multiple_of(2) { Mark::X } else { Mark::O };
    if mark != mover {
        return Err("Black opens, and the players take turns");
    }
    written.moves.push(point(value).ok_or("it is a pass, or no square")?);
    Ok(())
}

/// Reads a square as SGF spells it, with a letter for the column and a letter for the row.
fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::new(column - b'a', row - b'a'),
        _ => None,
    }
}
