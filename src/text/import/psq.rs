//! Piskvork's files, in which gomoku tournaments are kept.

use tictactoe::{Rules, Square};

use super::{Written, board_of_size};
use crate::text::words::quoted;

/// `None` if the text is no such file.
pub fn read(text: &str, board: Option<Rules>) -> Option<Result<Written, String>> {
    text.get(.."piskvorky".len()).filter(|word| word.eq_ignore_ascii_case("piskvorky"))?;
    Some(read_lines(&text["piskvorky".len()..], board))
}

/// After the size come `column,row,milliseconds`, the engines' names, `-1`, and perhaps a rule.
fn read_lines(text: &str, board: Option<Rules>) -> Result<Written, String> {
    let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
    let size = lines.next().and_then(|header| header.split(',').next()).unwrap_or_default();
    let rules = board_of_size(&size.to_ascii_lowercase(), board)?;
    let (mut moves, mut name) = (Vec::new(), None);
    for line in lines.take_while(|line| *line != "-1").filter(|line| !line.is_empty()) {
        let number = moves.len() + 1;
        let fault = |line| format!("move {number}, {}: a move is column,row,time", quoted(line));
        match (read_move(line), name) {
            (Some(square), None) => moves.push(square),
            (Some(_), Some(name)) => return Err(fault(name)),
            (None, None) if line.contains(',') => return Err(fault(line)),
            (None, _) => name = name.or(Some(line)),
        }
    }
    Ok(Written { board: Some(rules), moves, ..Written::default() })
}

fn read_move(line: &str) -> Option<Square> {
    let from_zero = |text: &str| text.trim().parse::<u8>().ok()?.checked_sub(1);
    match line.split(',').collect::<Vec<_>>()[..] {
        [column, row, time] if time.trim().parse::<i64>().is_ok() => {
            Square::new(from_zero(column)?, from_zero(row)?)
        }
        _ => None,
    }
}
