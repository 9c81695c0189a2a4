//! Reads a picture of a position, such as `xo./.x./..o`.
//!
//! Rows end with `/` or a new line. An empty square is `.`, `_` or `-`, or a blank between bars.
//! Ruled lines, such as `---` or `-+-+-`, may stand between the rows.

use tictactoe::Rules;

use super::board::board_of_size;
use super::without_comment;
use super::written::Written;

const MARKS: &str = "xo";
const EMPTY_SIGNS: &str = "._-";
const DECORATION: &str = " \t|+=";
const SHORTEST_SIDE: usize = 3;

pub fn is_diagram(text: &str) -> bool {
    let is_allowed = |c| MARKS.contains(c) || EMPTY_SIGNS.contains(c) || DECORATION.contains(c);
    let lines = lines_of(text);
    lines.len() > 1 && lines.iter().all(|line| line.chars().all(is_allowed))
}

pub fn read(text: &str, board: Option<Rules>) -> Result<Written, String> {
    let rows = without_ruled_lines(lines_of(text), board)?;
    let rows = squares_in(&rows)?;

    let width = rows.first().map_or(0, String::len);
    for (number, row) in (1..).zip(&rows) {
        if row.len() != width {
            return Err(format!("row {number} has {} squares, and row 1 has {width}", row.len()));
        }
    }
    if board.is_some_and(|board| board.small_board_side().is_some()) {
        return Err("a diagram does not say where Ultimate is played next; give the moves".into());
    }

    let rules = board_of_size(&format!("{width}x{}", rows.len()))?;
    let mut written = Written::default();
    written.board.size = Some(rules);
    for (square, sign) in rules.squares().zip(rows.concat().chars()) {
        match sign {
            'x' => written.set_up.x.push(square),
            'o' => written.set_up.o.push(square),
            _ => {}
        }
    }
    Ok(written)
}

/// Returns the rows and the ruled lines, in lower case.
fn lines_of(text: &str) -> Vec<String> {
    let lines = text.lines().flat_map(|line| without_comment(line).split('/'));
    lines.map(|line| line.trim().to_ascii_lowercase()).filter(|line| !line.is_empty()).collect()
}

/// Returns the signs in a line that stand for squares.
fn signs_in(line: &str) -> String {
    line.chars().filter(|&c| !DECORATION.contains(c)).collect()
}

/// Whether a line could be either a ruled line or a row of empty squares.
fn is_dashes(line: &str) -> bool {
    let signs = signs_in(line);
    !signs.is_empty() && signs.chars().all(|sign| sign == '-')
}

/// Leaves only the rows. A line with `+` or `=` is always ruled. Lines of dashes may be ruled if they
/// part or frame all the rows. The rest of the diagram, or `board`, then has to settle the matter.
fn without_ruled_lines(lines: Vec<String>, board: Option<Rules>) -> Result<Vec<String>, String> {
    let is_surely_ruled =
        |line: &str| line.contains(['+', '=']) && !line.contains(['x', 'o', '.', '_']);
    let lines: Vec<String> = lines.into_iter().filter(|line| !is_surely_ruled(line)).collect();
    let rows: Vec<String> = lines.iter().filter(|line| !is_dashes(line)).cloned().collect();

    let alternates = lines.windows(2).all(|pair| is_dashes(&pair[0]) != is_dashes(&pair[1]));
    if rows.len() < SHORTEST_SIDE || !(alternates || is_framed(&lines)) {
        return Ok(lines);
    }

    let has_other_empty_sign = rows.iter().any(|row| row.contains(['.', '_']));
    let width = signs_in(&lines[0]).len();
    let is_ragged = lines.iter().any(|line| signs_in(line).len() != width);
    let height = board.map(|board| usize::from(board.height()));
    if has_other_empty_sign || is_ragged || height == Some(rows.len()) {
        Ok(rows)
    } else if height == Some(lines.len()) || lines.len() == width {
        Ok(lines)
    } else {
        Err("its dashes could be empty squares or ruled lines; write an empty square as a dot"
            .into())
    }
}

/// Whether the first and the last lines are dashes, and no other is.
fn is_framed(lines: &[String]) -> bool {
    let [top, rows @ .., bottom] = lines else {
        return false;
    };
    is_dashes(top) && is_dashes(bottom) && !rows.iter().any(|row| is_dashes(row))
}

/// Returns each row as one sign for each of its squares.
fn squares_in(rows: &[String]) -> Result<Vec<String>, String> {
    let has_empty_sign = rows.iter().any(|row| row.contains(|c| EMPTY_SIGNS.contains(c)));
    if has_empty_sign || !rows.iter().any(|row| has_blank_square(row)) {
        return Ok(rows.iter().map(|row| signs_in(row)).collect());
    }

    let mut squares = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let Some(signs) = signs_between_bars(row, rows.len()) else {
            return Err(format!("row {number} is unclear; write an empty square as a dot"));
        };
        squares.push(signs);
    }
    Ok(squares)
}

/// Whether a row has a blank that cannot be just the outside of a border.
fn has_blank_square(row: &str) -> bool {
    let cells: Vec<&str> = row.split('|').map(str::trim).collect();
    match cells[..] {
        [_, _, _] => cells.contains(&""),
        [_, ref inner @ .., _] => inner.contains(&""),
        _ => false,
    }
}

/// Reads a row such as `x |   | o`. Blanks at its ends may be squares or the outside of a border,
/// so the row is read only if one of those makes the board square.
fn signs_between_bars(row: &str, side: usize) -> Option<String> {
    let cells: Vec<&str> = row.split('|').map(str::trim).collect();
    let squares = match cells[..] {
        ["", ref inner @ .., ""] if inner.len() == side => inner,
        ref all if all.len() == side => all,
        _ => return None,
    };
    Some(squares.iter().map(|&cell| if cell.is_empty() { "." } else { cell }).collect())
}
