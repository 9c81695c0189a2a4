//! Separates a diagram's rows from the lines that are ruled between and around them.
//!
//! The hard case is a line of dashes, as a dash is also a way to write an empty square.

use tictactoe::Rules;

use super::labels::split_row_label;
use super::signs::{BAR, MARKS, RULED_LINE_SIGNS, SHORTEST_SIDE, count_signs};

const DASHES_UNCLEAR: &str =
    "its dashes could be empty squares or ruled lines; write an empty square as a dot";
const UNEVEN: &str = "its rows are not all parted by the same ruled or blank lines; \
    give one diagram, with one line for each row";

/// A diagram's rows, and what its ruled lines say of them.
pub struct RuledRows {
    pub rows: Vec<String>,
    /// The number of columns, if a ruled line has junctions between them.
    pub columns: Option<usize>,
    pub has_lines_between_rows: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Row,
    RuledLine,
    Blank,
    /// The line has dashes, and no more of them than a row has squares.
    Dashes,
}

pub fn parse(lines: Vec<String>, board: Option<Rules>) -> Result<RuledRows, String> {
    let kinds = resolve_dashes(&lines, &classify(&lines), board)?;
    if !is_even(&kinds) {
        return Err(UNEVEN.into());
    }

    let ruled_lines = lines_of_kind(&lines, &kinds, LineKind::RuledLine);
    Ok(RuledRows {
        rows: lines_of_kind(&lines, &kinds, LineKind::Row).into_iter().map(str::to_owned).collect(),
        columns: ruled_lines.into_iter().find_map(count_columns),
        has_lines_between_rows: gaps_between_rows(&kinds).concat().contains(&LineKind::RuledLine),
    })
}

fn gaps_between_rows(kinds: &[LineKind]) -> Vec<&[LineKind]> {
    let mut gaps: Vec<&[LineKind]> = kinds.split(|&kind| kind == LineKind::Row).skip(1).collect();
    gaps.pop();
    gaps
}

/// Whether the same lines stand between each two rows. A line that separates only some rows may be
/// a row itself, or the end of a first diagram.
fn is_even(kinds: &[LineKind]) -> bool {
    gaps_between_rows(kinds).windows(2).all(|pair| pair[0] == pair[1])
}

fn count_rows(kinds: &[LineKind]) -> usize {
    kinds.iter().filter(|&&kind| kind == LineKind::Row).count()
}

fn lines_of_kind<'a>(lines: &'a [String], kinds: &[LineKind], wanted: LineKind) -> Vec<&'a str> {
    let of_kind = lines.iter().zip(kinds).filter(|&(_, &kind)| kind == wanted);
    of_kind.map(|(line, _)| line.as_str()).collect()
}

fn classify(lines: &[String]) -> Vec<LineKind> {
    let is_plain_row = |line: &&String| line.contains(MARKS) || line.contains('.');
    let plain_rows: Vec<&String> = lines.iter().filter(is_plain_row).collect();
    let most_squares = plain_rows.iter().map(|row| most_squares_in(row)).max();
    let rows_have_bars = plain_rows.iter().any(|row| row.contains(BAR));
    let rows_have_labels = lines.iter().any(|line| split_row_label(line).0.is_some());

    let kind_of = |line: &String| {
        let lacks_bars = rows_have_bars && !line.contains(BAR);
        let is_too_long = most_squares.is_some_and(|most| count_signs(line) > most);
        if line.trim().is_empty() {
            LineKind::Blank
        } else if is_plain_row(&line) || split_row_label(line).0.is_some() {
            LineKind::Row
        } else if line.contains(RULED_LINE_SIGNS) || lacks_bars {
            LineKind::RuledLine
        } else if !line.contains('-') {
            LineKind::Row
        } else if rows_have_labels || is_too_long {
            LineKind::RuledLine
        } else {
            LineKind::Dashes
        }
    };
    lines.iter().map(kind_of).collect()
}

/// A row has a square for each sign, or else for each place between and beside its bars.
fn most_squares_in(row: &str) -> usize {
    count_signs(row).max(row.trim().split(BAR).count())
}

/// Classifies each line of dashes as a row or a ruled line. They may be ruled if they separate or
/// frame all the rows. The other rows, `board`, or a square shape then has to resolve the
/// ambiguity.
fn resolve_dashes(
    lines: &[String],
    kinds: &[LineKind],
    board: Option<Rules>,
) -> Result<Vec<LineKind>, String> {
    let as_row = |&kind: &LineKind| if kind == LineKind::Dashes { LineKind::Row } else { kind };
    let all_as_rows: Vec<LineKind> = kinds.iter().map(as_row).collect();
    let placements = [Placement::Frame, Placement::BetweenRows, Placement::Both];
    let ruled: Vec<Vec<LineKind>> =
        placements.iter().filter_map(|placement| placement.apply(kinds)).collect();
    if ruled.is_empty() {
        return Ok(all_as_rows);
    }

    let rows = lines_of_kind(lines, kinds, LineKind::Row);
    let width =
        lines_of_kind(lines, kinds, LineKind::Dashes).first().map_or(0, |line| count_signs(line));
    let with_height = |height: usize| {
        ruled.iter().chain([&all_as_rows]).find(|reading| count_rows(reading) == height)
    };
    let has_other_empty_square = |row: &&str| row.contains(['.', '_']) || count_signs(row) < width;
    let dashes_are_no_squares =
        rows.iter().any(has_other_empty_square) && !rows.iter().any(|row| row.contains('-'));

    let by_rows = with_height(rows.len()).filter(|_| dashes_are_no_squares);
    let by_board = board.and_then(|board| with_height(board.height().into()));
    let by_shape = (count_rows(&all_as_rows) == width).then_some(&all_as_rows);
    by_rows.or(by_board).or(by_shape).cloned().ok_or_else(|| DASHES_UNCLEAR.into())
}

/// Where a diagram may have ruled lines.
enum Placement {
    Frame,
    BetweenRows,
    Both,
}

impl Placement {
    /// Treats the dashes at this placement's positions as ruled lines, and any others as rows.
    /// Returns `None` if the lines do not fit the placement.
    fn apply(&self, kinds: &[LineKind]) -> Option<Vec<LineKind>> {
        let mut reading = kinds.to_vec();
        let may_be_a_row = |kind: &&mut LineKind| matches!(kind, LineKind::Row | LineKind::Dashes);
        let places: Vec<&mut LineKind> = reading.iter_mut().filter(may_be_a_row).collect();
        let last = places.len().checked_sub(1)?;

        for (index, kind) in places.into_iter().enumerate() {
            let is_ruled = match self {
                Self::Frame => index == 0 || index == last,
                Self::BetweenRows => !index.is_multiple_of(2),
                Self::Both => index.is_multiple_of(2),
            };
            if is_ruled && *kind != LineKind::Dashes {
                return None;
            }
            *kind = if is_ruled { LineKind::RuledLine } else { LineKind::Row };
        }
        (count_rows(&reading) >= SHORTEST_SIDE && is_even(&reading)).then_some(reading)
    }
}

/// Counts the pieces of a line such as `---+---+---`. A frame that has only corners tells nothing.
fn count_columns(ruled_line: &str) -> Option<usize> {
    let pieces = ruled_line.split(['+', BAR]).filter(|piece| !piece.trim().is_empty()).count();
    (pieces >= SHORTEST_SIDE).then_some(pieces)
}
