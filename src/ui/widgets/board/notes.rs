//! Draws what the coach and the rules point out: highlighted squares, forbidden points, and what a
//! square is worth. A proof is written in letters, and an estimate in digits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use tictactoe::{Mark, Outcome, Square, Value};

use super::{Board, paint};
use crate::coach::{Chance, MoveValue};
use crate::text::fouls::FORBIDDEN_SIGN;
use crate::text::words::{describe_value, moves_to_win};
use crate::ui::geometry::CellKind;
use crate::ui::theme::{Brackets, Theme};

/// These stand beside a highlighted square that has neither a tint nor a frame. Round brackets
/// would look like an O.
const HIGHLIGHT_BRACKETS: Brackets = Brackets { left: "~", right: "~" };

// The room that each form of an exact value needs. Going by the longest value of each form gives
// all the cells of a board the same form.
const ROOM_FOR_WORDS: usize = "loss in 2".len();
const ROOM_FOR_FEWER_WORDS: usize = "loss 12".len();
/// The smallest cell has room for a rank of one digit.
const HIGHEST_RANK: usize = 9;

/// Free squares to point out, with their values.
#[derive(Clone)]
pub struct Notes {
    /// The player who would move there.
    pub mover: Mark,
    /// The squares, the best first.
    pub squares: Vec<(Square, MoveValue)>,
}

impl Board<'_> {
    pub(super) fn draw_forbidden_points(&self, buffer: &mut Buffer) {
        if self.mover.is_none() {
            return;
        }
        let sign = FORBIDDEN_SIGN.to_string();
        let style = self.theme.board_text().bold();
        for &square in &self.forbidden {
            paint::symbol(&sign, self.geometry.centre(square), style, buffer);
        }
    }

    pub(super) fn draw_highlights(&self, buffer: &mut Buffer) {
        let style = self.theme.advice();
        for &square in self.highlighted {
            let cell = self.geometry.cell(square);
            if self.geometry.shape.kind == CellKind::Boxed && cell.height > 1 {
                paint::merged_frame(paint::frame(self.theme.glyphs().heavy, style), cell, buffer);
            } else if self.has_note(square) {
                // The note points the square out, and would be hard to read on a tint.
                continue;
            } else if self.theme.is_rich() {
                self.tint(square, buffer);
            } else {
                paint::brackets(HIGHLIGHT_BRACKETS, self.geometry.wide_cell(square), style, buffer);
            }
        }
    }

    /// Tints the middle row of a square, except where a player's colour fills it.
    fn tint(&self, square: Square, buffer: &mut Buffer) {
        let empty_backgrounds = [self.theme.board().bg, self.theme.raised().bg];
        let y = self.geometry.centre(square).y;
        for position in (Rect { y, height: 1, ..self.geometry.wide_cell(square) }).positions() {
            if empty_backgrounds.contains(&Some(buffer[position].bg)) {
                buffer[position].set_style(self.theme.advice_tint());
            }
        }
    }

    pub(super) fn has_note(&self, square: Square) -> bool {
        let Some(notes) = &self.notes else {
            return false;
        };
        notes.squares.iter().any(|&(noted, _)| noted == square)
    }

    pub(super) fn draw_notes(&self, buffer: &mut Buffer) {
        let Some(Notes { mover, squares }) = &self.notes else {
            return;
        };
        for (index, &(square, worth)) in squares.iter().enumerate() {
            let rank = match index + 1 {
                rank if squares.len() > 1 && rank <= HIGHEST_RANK => rank.to_string(),
                _ => "*".to_owned(),
            };
            let text = wording(worth, rank, *mover, self.room_for_note());
            let style = paint::replacing(style(worth, index == 0, *mover, self.theme));

            let centre = self.geometry.centre(square);
            let x = centre.x - (text.len() as u16 - 1) / 2;
            let to_edge = self.geometry.cell(square).right() - x;
            buffer.set_stringn(x, centre.y, text, usize::from(to_edge), style);
        }
    }

    /// A note keeps clear of its neighbour, and of its cell's border. Every cell has the same room,
    /// so that a rank never stands beside a percentage.
    fn room_for_note(&self) -> usize {
        let width = usize::from(self.geometry.shape.size.width);
        match self.geometry.shape.kind {
            CellKind::Boxed => width - 2,
            CellKind::Bare => width - 1,
            CellKind::Point => width,
        }
    }
}

/// Returns the fullest wording that fits, or else its first letter. `rank` stands in for an
/// estimate whose digits do not fit.
fn wording(worth: MoveValue, rank: String, mover: Mark, room: usize) -> String {
    let fullest_first = match worth {
        MoveValue::Exact(value) => exact_wordings(value, mover, room),
        MoveValue::Chance(chance) if chance.is_proven() => vec![format!("{chance:#}")],
        // A percentage of one digit would pass for a rank.
        MoveValue::Chance(_) if room == 1 => vec![rank],
        MoveValue::Chance(chance) => {
            let percent = chance.percent();
            vec![format!("{chance:#}"), format!("{percent}%"), percent.to_string(), rank]
        }
        MoveValue::Unknown => vec!["?".to_owned()],
    };
    match fullest_first.iter().find(|text| text.len() <= room) {
        Some(text) => text.clone(),
        None => initial(&fullest_first[0]),
    }
}

/// Returns those of `win in 2`, `win 2` and `W2` that suit the room.
fn exact_wordings(value: Value, mover: Mark, room: usize) -> Vec<String> {
    let words = describe_value(value, mover);
    if value.outcome() == Outcome::Draw {
        return vec![words];
    }

    let mut wordings = Vec::new();
    if room >= ROOM_FOR_WORDS {
        wordings.push(words.clone());
    }
    if room >= ROOM_FOR_FEWER_WORDS {
        wordings.push(words.replace(" in", "").replace("loss now", "loses"));
    }
    wordings.push(format!("{}{}", initial(&words), moves_to_win(value, mover)));
    wordings
}

fn initial(words: &str) -> String {
    words[..1].to_ascii_uppercase()
}

/// A proven win is green, and so is the best of the estimates.
fn style(worth: MoveValue, is_best: bool, mover: Mark, theme: Theme) -> Style {
    match worth.chance(mover) {
        Some(Chance::Win) => theme.advice(),
        Some(Chance::Loss) => theme.quiet(),
        Some(Chance::Draw) => theme.board_text(),
        _ if is_best => theme.advice(),
        _ => theme.board_text().bold(),
    }
}
