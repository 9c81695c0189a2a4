//! Draws the marks, and picks out the last move and the winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tictactoe::{Mark, Square};

use super::{Board, paint};
use crate::ui::art;
use crate::ui::geometry::CellKind;
use crate::ui::theme::Brackets;

/// These stand beside each mark of the winning line, where colour alone may not show it.
const STARS: Brackets = Brackets { left: "*", right: "*" };

/// How a mark stands out from the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Usual,
    LastMove,
    /// The mark is part of the winning line.
    Lit,
    /// The game has been won by a line of other marks.
    Greyed,
}

impl Board<'_> {
    pub(super) fn draw_marks(&self, buffer: &mut Buffer) {
        let x_picture = self.picture_of(Mark::X);
        let o_picture = self.picture_of(Mark::O);
        let winning_line = self.game.deciding_squares();

        for (square, number) in self.numbered_marks() {
            let Some(mark) = self.game.mark_at(square) else {
                continue;
            };
            let emphasis = self.emphasis(square, &winning_line);
            let cell = self.geometry.cell(square);
            let number = number.filter(|_| self.has_room_for_numbers());
            if self.has_stones() {
                self.draw_stone(square, mark, emphasis, number, buffer);
                continue;
            }

            let picture = if mark == Mark::X { &x_picture } else { &o_picture };
            paint::picture(picture, cell, self.mark_style(mark, emphasis), buffer);
            if let Some(number) = number {
                self.draw_number_in_corner(number, cell, buffer);
            }
            self.emphasise(self.geometry.wide_cell(square), mark, emphasis, buffer);
        }
    }

    /// Returns the square of each mark, with its move's number if that is to be shown.
    fn numbered_marks(&self) -> impl Iterator<Item = (Square, Option<usize>)> {
        let set_up = self.game.start().into_iter().flat_map(|start| start.marks.keys());
        let played = self.game.moves().iter().enumerate().map(|(index, &square)| {
            let is_numbered = self.numbered_from.is_some_and(|first| index >= first);
            (square, is_numbered.then_some(index + 1))
        });
        set_up.map(|&square| (square, None)).chain(played)
    }

    /// A number goes on a stone or under a letter. In a box it needs a corner beside the picture.
    fn has_room_for_numbers(&self) -> bool {
        let shape = self.geometry.shape;
        let fewest_rows = if shape.kind == CellKind::Point { 2 } else { 3 };
        shape.size.height >= fewest_rows
    }

    /// Writes a number at the start of a cell's bottom row, unless the mark's picture is in the
    /// way.
    fn draw_number_in_corner(&self, number: usize, cell: Rect, buffer: &mut Buffer) {
        let digits = number.to_string();
        let corner = Rect::new(cell.x, cell.bottom() - 1, digits.len() as u16, 1);
        if corner.positions().all(|position| buffer[position].symbol() == " ") {
            buffer.set_string(corner.x, corner.y, digits, self.theme.quiet());
        }
    }

    /// Returns the largest picture of a mark that a cell can hold.
    pub(super) fn picture_of(&self, mark: Mark) -> Vec<&'static str> {
        let shape = self.geometry.shape;
        // The picture of two rows has no middle column, and so would not sit on its point.
        let is_off_centre = shape.kind == CellKind::Point && shape.size.height == 2;
        let height = if is_off_centre { 1 } else { shape.size.height };
        art::mark(mark, height, self.theme.charset)
    }

    pub(super) fn emphasis(&self, square: Square, winning_line: &[Square]) -> Emphasis {
        if self.lit.contains(&square) {
            Emphasis::Lit
        } else if !winning_line.is_empty() && !winning_line.contains(&square) {
            Emphasis::Greyed
        } else if self.game.moves().last() == Some(&square) {
            Emphasis::LastMove
        } else {
            Emphasis::Usual
        }
    }

    pub(super) fn mark_style(&self, mark: Mark, emphasis: Emphasis) -> Style {
        if emphasis == Emphasis::Greyed { self.theme.quiet() } else { self.theme.mark(mark).bold() }
    }

    /// Makes a mark that has been drawn in `area` stand out.
    pub(super) fn emphasise(&self, area: Rect, mark: Mark, how: Emphasis, buffer: &mut Buffer) {
        let theme = self.theme;
        match how {
            Emphasis::Usual | Emphasis::Greyed => {}
            Emphasis::Lit if theme.is_rich() => buffer.set_style(area, theme.badge(mark)),
            Emphasis::Lit => self.light_without_paint(area, mark, buffer),
            // A letter is too small to be found by a lighter cell alone.
            Emphasis::LastMove if theme.is_rich() && area.height == 1 => {
                buffer.set_style(area, theme.badge(mark));
            }
            // A small board may be raised itself, so the last move there is lighter still.
            Emphasis::LastMove if theme.is_rich() && self.has_small_boards() => {
                buffer.set_style(area, theme.raised_twice().patch(theme.light_mark(mark)));
            }
            Emphasis::LastMove if theme.is_rich() => buffer.set_style(area, theme.raised()),
            Emphasis::LastMove if area.height == 1 => {
                buffer[(area.x + area.width / 2, area.y)].set_style(theme.badge(mark));
            }
            Emphasis::LastMove => {
                paint::brackets(theme.glyphs().last_move, area, theme.mark(mark).bold(), buffer);
            }
        }
    }

    /// A picture is hard to read in reverse video, so a boxed one gets a heavy frame instead.
    fn light_without_paint(&self, area: Rect, mark: Mark, buffer: &mut Buffer) {
        let style = self.theme.mark(mark).bold();
        paint::brackets(STARS, area, style, buffer);
        if area.height == 1 {
            buffer.set_style(area, self.theme.badge(mark));
        } else if self.geometry.shape.kind != CellKind::Point {
            paint::merged_frame(paint::frame(self.theme.glyphs().heavy, style), area, buffer);
        }
    }

    /// Stones differ only in their colour, so a poorer terminal gets letters.
    fn has_stones(&self) -> bool {
        self.geometry.shape.kind == CellKind::Point && self.theme.is_rich()
    }

    fn draw_stone(
        &self,
        square: Square,
        mark: Mark,
        emphasis: Emphasis,
        number: Option<usize>,
        buffer: &mut Buffer,
    ) {
        let theme = self.theme;
        let cell = self.geometry.cell(square);
        let (stone_style, number_style) = match emphasis {
            Emphasis::Usual | Emphasis::Lit => (theme.mark(mark), theme.badge(mark)),
            Emphasis::LastMove => (theme.light_mark(mark), theme.light_badge(mark)),
            Emphasis::Greyed => (theme.faded_mark(mark), theme.faded_badge(mark)),
        };

        paint::picture(art::stone(cell.height), cell, stone_style, buffer);
        if let Some(number) = number {
            let row = Rect { y: self.geometry.centre(square).y, height: 1, ..cell };
            let width = usize::from(row.width);
            Line::styled(format!("{number:^width$}"), number_style).render(row, buffer);
        }

        // The smallest stones need a background as well to stand out.
        match emphasis {
            Emphasis::Lit if cell.height == 1 => {
                buffer.set_style(self.geometry.wide_cell(square), theme.badge(mark));
            }
            Emphasis::LastMove if cell.height == 1 => {
                buffer.set_style(self.geometry.wide_cell(square), theme.raised());
            }
            _ => {}
        }
    }
}
