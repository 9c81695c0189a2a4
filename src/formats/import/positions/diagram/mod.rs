//! Parses a picture of a position, such as `xo./.x./..o` or the grid of plain mode.
//!
//! The text is parsed in steps, and whatever a step does not recognize is rejected:
//!
//! 1. [`signs`] splits it into lines, and normalizes each sign.
//! 2. [`labels`] strips the letters and numbers of the columns and rows.
//! 3. [`ruled_lines`] strips the ruled lines.
//! 4. [`cells`] splits each row into its squares.

mod cells;
mod labels;
mod ruled_lines;
mod signs;

use tictactoe::{Rules, Square};

use super::captions::Captions;
use super::set_up::SetUp;
use crate::formats::import::board::{NamedRule, board_of_size};
use crate::formats::import::lists::moves::parse_moves;
use crate::formats::import::parsed::ParsedGame;
use crate::text::notation::list_items;
use cells::{Cell, Grid, SizeHints};
use labels::RowOrder;
use signs::{BAR, SHORTEST_SIDE, WALL};

const PICTURES: &str = "its marks are the full screen's pictures, which are not read; \
    paste the line that the review shares";

/// Whether a text has rows with bars, or is mostly a diagram's signs. It need not be a valid
/// diagram.
pub fn is_diagram(text: &str) -> bool {
    let (text, _) = Captions::split_off(text);
    let mut lines = signs::lines_of(text);
    lines.retain(|line| !line.is_empty() && labels::count_column_labels(line).is_none());
    if let [line] = &lines[..] {
        return signs::is_drawn(line) && signs::count_signs(line) >= SHORTEST_SIDE;
    }
    let is_drawn = |line: &&String| signs::is_drawn(labels::split_row_label(line).1);
    let drawn_lines = lines.iter().filter(is_drawn).count();
    // PGN may have a diagram in a comment.
    !text.contains('{') && (2 * drawn_lines > lines.len() || signs::has_barred_rows(text))
}

pub fn parse(text: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let words: Vec<&str> = list_items(first_line).collect();
    match parse_moves(&words) {
        Ok(moves) if !moves.is_empty() => parse_with_moves(moves, rest, board),
        _ => parse_alone(text, board),
    }
}

/// Parses a game with its last position under it, as `examine` prints one.
fn parse_with_moves(
    moves: Vec<Square>,
    text: &str,
    board: Option<Rules>,
) -> Result<ParsedGame, String> {
    let drawn = parse_alone(text, board)?;
    let mut played = SetUp::in_turn(&moves);
    played.x.sort_unstable();
    played.o.sort_unstable();
    if played != drawn.set_up {
        return Err("its diagram does not show the moves above it".into());
    }
    Ok(ParsedGame { board: drawn.board, moves, ..ParsedGame::default() })
}

fn parse_alone(text: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    if signs::has_pictures(text) {
        return Err(PICTURES.into());
    }
    let (text, mut captions) = Captions::split_off(text);
    let lines = signs::lines_of(text);
    let has_walls = lines.iter().any(|line| line.contains(WALL));
    let lines = lines.iter().map(|line| line.replace(WALL, &BAR.to_string())).collect();
    let grid = parse_grid(lines, board)?;

    let size = board_of_size(&format!("{}x{}", cells::width_of(&grid), grid.len()))?;
    let mut set_up = SetUp::default();
    for (square, cell) in size.squares().zip(grid.concat()) {
        match cell {
            Cell::Marked(mark) => set_up.marks_of(mark).push(square),
            Cell::Forbidden => captions.forbidden_points.push(square),
            Cell::Empty | Cell::Blank => {}
        }
    }

    let mut parsed = ParsedGame::position(set_up, captions, board);
    parsed.board.size = Some(size);
    if has_walls && size.width() == Rules::ULTIMATE.width() {
        parsed.board.rule.get_or_insert(NamedRule::ultimate(board));
    }
    Ok(parsed)
}

/// Returns the squares that the lines show, from row 1 on.
fn parse_grid(mut lines: Vec<String>, board: Option<Rules>) -> Result<Grid, String> {
    signs::check(&lines)?;
    let labelled_columns = labels::take_column_labels(&mut lines)?;
    if let [line] = &lines[..] {
        return cells::parse_one_line(line, board);
    }

    let ruled_lines::RuledRows { mut rows, columns, has_lines_between_rows } =
        ruled_lines::parse(lines, board)?;
    let row_order = labels::take_row_labels(&mut rows)?;
    let has_row_labels = row_order.is_some();
    let hints = SizeHints {
        board,
        // The row labels may have a column of their own in the ruled lines.
        width: labelled_columns.or(columns.filter(|_| !has_row_labels)),
        is_every_line_a_row: has_row_labels || has_lines_between_rows,
    };

    let mut grid = cells::parse(&rows, &hints)?;
    if row_order == Some(RowOrder::Upwards) {
        grid.reverse();
    }
    Ok(grid)
}
