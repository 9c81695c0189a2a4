//! The layouts that put the text beside the board, under a header.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::{GameLayout, ROOMY_ROWS};
use crate::ui::geometry::Geometry;
use crate::ui::widgets::MoveList;

const HEADER_ROWS: u16 = 1;

/// What 80 columns leave beside the widest board.
const TIGHT_WIDTH: u16 = 18;
const NARROWEST_GAME_PANEL: u16 = 20;
const WIDEST_GAME_PANEL: u16 = 28;
const NARROWEST_REVIEW_PANEL: u16 = 26;
const WIDEST_REVIEW_PANEL: u16 = 70;
/// The most that spare columns add to the gap between the board and a game's panel.
const MOST_EXTRA_GAP: u16 = 3;

/// The most rows that the text about a game takes, above the moves.
const WORD_ROWS: u16 = 9;
/// A shorter list of moves is not worth showing.
const FEWEST_MOVE_ROWS: u16 = 3;

/// How much room the panel requires.
#[derive(Clone, Copy)]
pub enum Fit {
    Roomy,
    /// The last resort, for a board that nearly fills the window.
    Tight,
}

/// Lays out a game: the headline, the text and the moves go in a column beside the board.
pub fn game(board: Geometry, area: Rect, fit: Fit) -> Option<GameLayout> {
    let (least_gap, least_width) = match fit {
        Fit::Roomy => (1, NARROWEST_GAME_PANEL),
        Fit::Tight => (0, TIGHT_WIDTH),
    };
    let board_top = board_top(board, area)?;
    let columns_left = area.width.checked_sub(board.area().width)?;
    let spare_columns = columns_left.checked_sub(least_gap + least_width)?;

    let gap = least_gap + (spare_columns / 4).min(MOST_EXTRA_GAP);
    let width = (columns_left - gap).min(WIDEST_GAME_PANEL);
    let (board_column, side) = centre_both(board, gap, width, area);
    let board = board.at(board_column.x, board_top);

    // The headline is level with the row under the column letters, if the panel still has room.
    let above_headline = (board_top - area.y + 1).min(area.height - ROOMY_ROWS);
    let [_, headline, _, below_headline] = side.layout(&Layout::vertical([
        Constraint::Length(above_headline),
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
    ]));
    let (panel, moves) = split_off_moves(below_headline, board.area());

    let header = Rect { height: HEADER_ROWS, ..area };
    Some(GameLayout { header, headline, board, panel, alignment: Alignment::Left, moves })
}

/// Lays out a review, whose panel is as tall as the window and holds the moves itself.
pub fn review(board: Geometry, area: Rect, fit: Fit) -> Option<GameLayout> {
    let (gap, least_width) = match fit {
        Fit::Roomy => (3, NARROWEST_REVIEW_PANEL),
        Fit::Tight => (1, TIGHT_WIDTH - 1),
    };
    let board_top = board_top(board, area)?;
    let columns_left = area.width.checked_sub(board.area().width + gap)?;
    if columns_left < least_width {
        return None;
    }

    // A spare column keeps the text off the edge of the window.
    let width = (columns_left - 1).clamp(least_width, WIDEST_REVIEW_PANEL);
    let (board_column, side) = centre_both(board, gap, width, area);

    let blank_rows = if area.height >= 2 * ROOMY_ROWS { 1 } else { 0 };
    let headline = Rect { y: area.y + HEADER_ROWS + blank_rows, height: 1, ..side };
    Some(GameLayout {
        header: Rect { height: HEADER_ROWS, ..area },
        headline,
        board: board.at(board_column.x, board_top),
        panel: Rect { y: headline.bottom(), height: area.bottom() - headline.bottom(), ..side },
        alignment: Alignment::Left,
        moves: Rect::ZERO,
    })
}

/// Returns the row that centres the board under the header, or `None` if the area is too short for
/// the board or for the text.
fn board_top(board: Geometry, area: Rect) -> Option<u16> {
    if area.height <= ROOMY_ROWS {
        return None;
    }
    let spare_rows = area.height.checked_sub(HEADER_ROWS + board.area().height)?;
    Some(area.y + HEADER_ROWS + spare_rows / 2)
}

/// Centres the board and the panel as a pair, and returns their columns in that order.
fn centre_both(board: Geometry, gap: u16, panel_width: u16, area: Rect) -> (Rect, Rect) {
    let board_width = board.area().width;
    let margin = (area.width - board_width - gap - panel_width) / 2;
    let columns = Layout::horizontal([margin, board_width, gap, panel_width]);
    let [_, board_column, _, panel_column] = area.layout(&columns);
    (board_column, panel_column)
}

/// Divides a column into the text and the moves. The moves end level with the board.
fn split_off_moves(column: Rect, board: Rect) -> (Rect, Rect) {
    let moves_top = column.y + WORD_ROWS;
    let move_rows = board.bottom().saturating_sub(moves_top);
    if move_rows < FEWEST_MOVE_ROWS {
        return (column, Rect::ZERO);
    }

    let words = Rect { height: WORD_ROWS, ..column };
    let moves = Rect::new(column.x, moves_top, MoveList::WIDTH, move_rows);
    (words, moves)
}
