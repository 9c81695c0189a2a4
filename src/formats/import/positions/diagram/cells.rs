//! Splits a diagram's rows into squares.
//!
//! If every square has a sign, there is one way to do that. Blanks may be squares, padding or the
//! outside of a border, so every interpretation is listed, and the [`SizeHints`] have to leave just
//! one.

use tictactoe::{Mark, Rules};

use super::signs::{BAR, EMPTY_SIGNS, MARKS, SHORTEST_SIDE};
use crate::text::fouls::FORBIDDEN_SIGN;
use crate::text::words::{counted, quoted};

const UNCLEAR: &str = "its blanks leave the columns unclear; write an empty square as a dot";

/// The ways in which blank squares are laid out in a frame that has no bars inside.
const SPACINGS: [Spacing; 7] = [
    Spacing { left: 0, pitch: 1, right: 0 },
    Spacing { left: 1, pitch: 1, right: 1 },
    Spacing { left: 0, pitch: 2, right: 0 },
    Spacing { left: 1, pitch: 2, right: 0 },
    Spacing { left: 0, pitch: 2, right: 1 },
    Spacing { left: 1, pitch: 2, right: 1 },
    Spacing { left: 1, pitch: 3, right: 1 },
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Marked(Mark),
    /// The square has a sign that says it is empty.
    Empty,
    /// The square has no sign, or only padding.
    Blank,
    Forbidden,
}

/// The rows of a board, which are all of one length.
pub type Grid = Vec<Vec<Cell>>;

/// What is known of a diagram's size, apart from its rows.
pub struct SizeHints {
    /// The board that the player gave. A diagram need not have its size.
    pub board: Option<Rules>,
    /// The number of columns that the labels or the ruled lines show.
    pub width: Option<usize>,
    /// Whether labels or ruled lines show that no row is several lines tall.
    pub is_every_line_a_row: bool,
}

/// The spaces before the first square and after the last, and the distance from one to the next.
struct Spacing {
    left: usize,
    pitch: usize,
    right: usize,
}

pub fn width_of(grid: &Grid) -> usize {
    grid.first().map_or(0, Vec::len)
}

/// Parses the squares of a 3x3 board, or of the given one, from a single line.
pub fn parse_one_line(line: &str, board: Option<Rules>) -> Result<Grid, String> {
    let is_padded_square = |part: &str| matches!(part.trim().as_bytes(), [b'_', _, b'_']);
    if line.split(BAR).all(is_padded_square) {
        return Err("it is one row of a diagram, without the others".into());
    }
    let cells = cells_of_signs(&line.replace(BAR, " "))?;
    if !cells.contains(&Cell::Empty) && !is_evenly_spaced(&[line]) {
        return Err(UNCLEAR.into());
    }
    let mut boards = board.into_iter().chain([Rules::CLASSIC]);
    let Some(board) = boards.find(|board| board.squares().count() == cells.len()) else {
        let count = cells.len();
        return Err(format!("it has {count} squares on one line; give 9, or end each row with /"));
    };
    Ok(cells.chunks(board.width().into()).map(<[Cell]>::to_vec).collect())
}

pub fn parse(rows: &[String], hints: &SizeHints) -> Result<Grid, String> {
    check_one_empty_sign(rows)?;
    let parts: Vec<Vec<&str>> = rows.iter().map(|row| row.split(BAR).collect()).collect();
    let bars: Vec<usize> = parts.iter().map(|row| row.len() - 1).collect();
    check_all_equal(&bars, "bar")?;

    let column = |index: usize| -> Vec<&str> { parts.iter().map(|row| row[index]).collect() };
    let is_blank = |index: usize| column(index).iter().all(|part| part.trim().is_empty());
    let readings = match bars.first().ok_or("its diagram has ruled lines, and no rows")? {
        0 => vec![parse_signs(&column(0), hints)?],
        1 if is_blank(0) => vec![parse_signs(&column(1), hints)?],
        2 if is_blank(0) && is_blank(2) => parse_in_frame(&column(1), &parts, hints)?,
        &last => parse_between_bars(&parts, [is_blank(0), is_blank(last)], hints)?,
    };
    choose(readings, hints)
}

/// In `x-.-o` one of the signs only joins the squares, and nothing tells which.
fn check_one_empty_sign(rows: &[String]) -> Result<(), String> {
    for (number, row) in (1..).zip(rows) {
        if EMPTY_SIGNS.into_iter().filter(|&sign| row.contains(sign)).count() > 1 {
            return Err(format!("row {number} has two signs for an empty square; use only dots"));
        }
    }
    Ok(())
}

/// Checks that each row has as many of something as the first.
fn check_all_equal(counts: &[usize], noun: &str) -> Result<(), String> {
    for (number, &count) in (1..).zip(counts) {
        if count != counts[0] {
            let count = counted(count as u64, noun);
            return Err(format!("row {number} has {count}, and row 1 has {}", counts[0]));
        }
    }
    Ok(())
}

/// Parses rows in which each square has a sign: `x.o` or `x . o`.
fn parse_signs(rows: &[&str], hints: &SizeHints) -> Result<Grid, String> {
    let grid: Grid = rows.iter().map(|row| cells_of_signs(row)).collect::<Result<_, _>>()?;
    let widths: Vec<usize> = grid.iter().map(Vec::len).collect();

    if !has(&grid, Cell::Empty) {
        // Either the board is full, or its blanks are squares that cannot be counted.
        let is_rectangle = widths.iter().all(|&width| width == widths[0]);
        let has_known_size = is_square(&grid) || fits_given_board(&grid, hints);
        if !(is_rectangle && has_known_size && is_evenly_spaced(rows) && are_aligned(rows)) {
            return Err(UNCLEAR.into());
        }
    }
    for (number, row) in (1..).zip(rows) {
        let groups: Vec<&str> = row.split_whitespace().collect();
        if groups.len() > 1 && groups.iter().any(|group| group.len() > 1) {
            return Err(format!("row {number} has its signs in groups; give each square one sign"));
        }
    }
    check_all_equal(&widths, "square")?;
    Ok(grid)
}

fn is_evenly_spaced(rows: &[&str]) -> bool {
    let mut gaps = rows.iter().flat_map(|row| row.trim().trim_matches(MARKS).split(MARKS));
    let first = gaps.next();
    gaps.all(|gap| Some(gap) == first)
}

/// The first row is not compared, because the text's leading spaces have been trimmed.
fn are_aligned(rows: &[&str]) -> bool {
    let indents: Vec<usize> = rows.iter().map(|row| row.len() - row.trim_start().len()).collect();
    indents.windows(2).skip(1).all(|pair| pair[0] == pair[1])
}

/// Parses rows that have two bars, and nothing outside them. `insides` are what is between the
/// bars.
fn parse_in_frame(
    insides: &[&str],
    parts: &[Vec<&str>],
    hints: &SizeHints,
) -> Result<Vec<Grid>, String> {
    if insides.iter().any(|inside| inside.contains(EMPTY_SIGNS)) {
        return Ok(vec![parse_signs(insides, hints)?]);
    }
    let mut readings: Vec<Grid> =
        SPACINGS.iter().filter_map(|spacing| spacing.parse(insides)).collect();
    // The bars may also enclose a middle column that has all the marks, in which case they are not
    // a frame.
    if insides.iter().all(|inside| is_centred(inside)) {
        readings.extend(parse_between_bars(parts, [false, false], hints)?);
    }
    Ok(readings)
}

fn is_centred(part: &str) -> bool {
    let is_in_the_middle = part.trim_start().len() == part.trim_end().len();
    part.trim().len() <= 1 && is_in_the_middle
}

impl Spacing {
    /// Returns `None` unless the rows are of one length, and each sign is where a square would be.
    fn parse(&self, rows: &[&str]) -> Option<Grid> {
        let length = rows.first()?.len();
        let last_offset = length.checked_sub(self.right + 1)?;
        let is_square_at = |offset: usize| {
            (self.left..=last_offset).contains(&offset)
                && (offset - self.left).is_multiple_of(self.pitch)
        };
        if !is_square_at(last_offset) || rows.iter().any(|row| row.len() != length) {
            return None;
        }

        let mut grid = Grid::new();
        for row in rows {
            let mut cells = Vec::new();
            for (offset, sign) in row.char_indices() {
                if is_square_at(offset) {
                    cells.push(cell_of(sign)?);
                } else if sign != ' ' {
                    return None;
                }
            }
            grid.push(cells);
        }
        Some(grid)
    }
}

/// Parses rows that have a bar between each two squares. A side that is blank in every row may be
/// the outside of a border, or else a column of empty squares.
fn parse_between_bars(
    parts: &[Vec<&str>],
    [is_left_blank, is_right_blank]: [bool; 2],
    hints: &SizeHints,
) -> Result<Vec<Grid>, String> {
    let mut whole = Grid::new();
    for (number, row) in (1..).zip(parts) {
        let parse_part = |part: &&str| {
            let error = || format!("row {number} has {} where one square belongs", quoted(part));
            cell_between_bars(part).ok_or_else(error)
        };
        whole.push(row.iter().map(parse_part).collect::<Result<_, _>>()?);
    }
    let width = width_of(&whole);
    let cropped = |left: usize, right: usize| -> Grid {
        whole.iter().map(|row| row[left..width - right].to_vec()).collect()
    };

    let mut readings = Vec::new();
    let has_empty_signs = has(&whole, Cell::Empty);
    let may_have_borders = is_left_blank && is_right_blank && width >= SHORTEST_SIDE + 2;
    if may_have_borders {
        readings.push(cropped(1, 1));
    }
    if is_left_blank && (has_empty_signs || hints.width.is_some()) {
        readings.push(cropped(1, 0));
    }
    if is_right_blank && has_empty_signs {
        readings.push(cropped(0, 1));
    }
    // Borders are commoner than two empty columns, so a square grid is not enough evidence for
    // empty columns.
    if !may_have_borders || hints.width.is_some() || fits_given_board(&whole, hints) {
        readings.push(whole);
    }
    Ok(readings)
}

/// Parses a square that is padded with spaces, or with underscores that draw the line under it.
fn cell_between_bars(part: &str) -> Option<Cell> {
    let part = part.trim();
    let sign = if part.len() > 1 { part.trim_matches('_') } else { part };
    match sign.as_bytes() {
        [] => Some(Cell::Blank),
        &[sign] => cell_of(sign.into()),
        _ => None,
    }
}

/// Returns the only interpretation that fits the size hints.
fn choose(mut readings: Vec<Grid>, hints: &SizeHints) -> Result<Grid, String> {
    if let Some(width) = hints.width {
        readings.retain(|grid| width_of(grid) == width);
        if readings.is_empty() {
            return Err(format!(
                "its labels or ruled lines show {width} columns, but its rows do not"
            ));
        }
    }

    // The strongest evidence comes first.
    let is_only_reading = readings.len() == 1;
    let tests: [&dyn Fn(&Grid) -> bool; 4] = [
        &|grid| !has(grid, Cell::Blank) && (has(grid, Cell::Empty) || is_only_reading),
        &|_| hints.width.is_some() && hints.is_every_line_a_row,
        &|grid| fits_given_board(grid, hints),
        &is_square,
    ];
    for test in tests {
        let mut passed: Vec<&Grid> = readings.iter().filter(|grid| test(grid)).collect();
        passed.dedup();
        match passed[..] {
            [] => {}
            [grid] => return Ok(grid.clone()),
            _ => break,
        }
    }
    Err(UNCLEAR.into())
}

fn is_square(grid: &Grid) -> bool {
    width_of(grid) == grid.len()
}

fn fits_given_board(grid: &Grid, hints: &SizeHints) -> bool {
    let size = (width_of(grid), grid.len());
    hints.board.is_some_and(|board| size == (board.width().into(), board.height().into()))
}

fn has(grid: &Grid, cell: Cell) -> bool {
    grid.iter().any(|row| row.contains(&cell))
}

/// Returns a cell for each character but the spaces.
fn cells_of_signs(row: &str) -> Result<Vec<Cell>, String> {
    let error = || format!("{} is part row and part ruled line", quoted(row.trim()));
    row.chars().filter(|&sign| sign != ' ').map(|sign| cell_of(sign).ok_or_else(error)).collect()
}

fn cell_of(sign: char) -> Option<Cell> {
    match sign {
        'x' => Some(Cell::Marked(Mark::X)),
        'o' => Some(Cell::Marked(Mark::O)),
        ' ' => Some(Cell::Blank),
        FORBIDDEN_SIGN => Some(Cell::Forbidden),
        _ => EMPTY_SIGNS.contains(&sign).then_some(Cell::Empty),
    }
}
