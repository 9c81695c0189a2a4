//! The graph of who was ahead through a game. X's lead rises from the line in the middle, and O's
//! hangs from it, each in its player's colour.
//!
//! No two moves ever share a column. Where a game has more moves than there are columns, quiet
//! moves are left out.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;
use tictactoe::Mark;

use crate::app::Target;
use crate::coach::{Chance, Review, Verdict};
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

/// The columns left of the bars, which hold the labels.
const LABEL_WIDTH: u16 = "even ".len() as u16;
/// The most columns that one move takes.
const WIDEST_BAR: u16 = 6;
/// The rows that hold no bars: the line in the middle, and the pointer underneath.
const OTHER_ROWS: u16 = 2;

/// A bar for each move, with a `?` on the middle line for each mistake, over a row that points at
/// the current move.
pub struct Graph<'a> {
    pub review: &'a Review,
    /// The index of the current move.
    pub shown: usize,
    pub theme: Theme,
}

impl StatefulWidget for Graph<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let moves = self.review.first..self.review.moves.len();
        let has_room = area.height >= Self::SHORTEST && area.width > LABEL_WIDTH;
        if moves.is_empty() || !has_room || !self.review.has_quick_pass() {
            return;
        }

        let room = area.width - LABEL_WIDTH;
        let plotted =
            moves_to_plot(moves, self.shown, usize::from(room), |index| self.verdict(index));
        let rows = Rows::within(area);
        self.draw_labels(&plotted, rows, area.x, buffer);

        let width = (room / plotted.len() as u16).min(WIDEST_BAR);
        let mut column = Rect { x: area.x + LABEL_WIDTH, width, ..area };
        for index in plotted {
            self.draw_move(index, rows, column, buffer);
            targets.add(column, Target::Row(index));
            column.x += width;
        }
    }
}

impl Graph<'_> {
    /// The fewest rows for a graph. With these, a blunder still changes the height of a bar.
    pub const SHORTEST: u16 = OTHER_ROWS + 2;

    fn verdict(&self, index: usize) -> Option<Verdict> {
        self.review.judged(index)?.verdict
    }

    fn draw_labels(&self, plotted: &[usize], rows: Rows, x: u16, buffer: &mut Buffer) {
        buffer.set_string(x, rows.middle - rows.each_side, "   X", self.theme.mark(Mark::X));
        buffer.set_string(x, rows.middle, "even", self.theme.quiet());
        buffer.set_string(x, rows.middle + rows.each_side, "   O", self.theme.mark(Mark::O));

        // If there are more mistakes than columns, show how many are left out.
        let left_out = self.review.mistakes().filter(|index| !plotted.contains(index)).count();
        if left_out > 0 {
            let count = format!("+{left_out}?");
            buffer.set_stringn(x, rows.pointer(), count, LABEL_WIDTH.into(), Style::new());
        }
    }

    fn draw_move(&self, index: usize, rows: Rows, column: Rect, buffer: &mut Buffer) {
        for x in column.left()..column.right() {
            buffer.set_string(
                x,
                rows.middle,
                self.theme.glyphs().grid.horizontal,
                self.theme.quiet(),
            );
            if let Some(chance) = self.review.chance(index + 1) {
                self.draw_bar(chance, rows, x, buffer);
            }
        }

        let centre = column.x + (column.width - 1) / 2;
        if self.verdict(index).is_some() {
            let style = self.theme.mark(self.review.game.mover_after(index)).not_dim().bold();
            buffer.set_string(centre, rows.middle, "?", style);
        }
        if index == self.shown {
            buffer.set_string(centre, rows.pointer(), "^", self.theme.cursor_text());
        }
    }

    /// Draws the bar for X's `chance`, in one column. Its length is counted in halves of a row.
    fn draw_bar(&self, chance: Chance, rows: Rows, x: u16, buffer: &mut Buffer) {
        let lead = 2.0 * chance.fraction() - 1.0;
        let halves = (lead.abs() * f64::from(2 * rows.each_side)).round() as u16;
        let leader = if lead > 0.0 { Mark::X } else { Mark::O };
        let bars = self.theme.glyphs().bars;

        for distance in 1..=halves.div_ceil(2) {
            let (y, half) = match leader {
                Mark::X => (rows.middle - distance, bars.lower_half),
                Mark::O => (rows.middle + distance, bars.upper_half),
            };
            let symbol = if 2 * distance <= halves { bars.full } else { half };
            buffer.set_string(x, y, symbol, self.theme.mark(leader));
        }
    }
}

/// How the graph's rows are used.
#[derive(Clone, Copy)]
struct Rows {
    /// The row of the line that stands for an even game.
    middle: u16,
    /// The number of rows for the bars above that line, and for those below it.
    each_side: u16,
}

impl Rows {
    fn within(area: Rect) -> Self {
        let each_side = (area.height - OTHER_ROWS) / 2;
        Self { middle: area.y + each_side, each_side }
    }

    fn pointer(self) -> u16 {
        self.middle + self.each_side + 1
    }
}

/// A move's priority for a column, the highest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    OnShow,
    /// Of blunders, and likewise of mistakes, those nearest to the current move come first.
    Blunder {
        distance: usize,
    },
    Mistake {
        distance: usize,
    },
    /// The bar before a move's own is what shows the size of its fall.
    BeforeABlunder {
        distance: usize,
    },
    Last,
    /// Quiet moves are taken in an order that spreads them evenly through the game.
    Quiet {
        turn: usize,
    },
}

/// Picks at most `room` of the `moves`, and returns their indexes in order.
fn moves_to_plot(
    moves: Range<usize>,
    shown: usize,
    room: usize,
    verdict_on: impl Fn(usize) -> Option<Verdict>,
) -> Vec<usize> {
    let claim_of = |&index: &usize| {
        let distance = index.abs_diff(shown);
        match verdict_on(index) {
            _ if index == shown => Claim::OnShow,
            Some(Verdict::Blunder) => Claim::Blunder { distance },
            Some(Verdict::Mistake) => Claim::Mistake { distance },
            None if index + 1 == moves.end => Claim::Last,
            None if verdict_on(index + 1) == Some(Verdict::Blunder) => {
                Claim::BeforeABlunder { distance }
            }
            // Reversing the bits sorts multiples of 8 before those of 4, and those before the rest.
            None => Claim::Quiet { turn: index.reverse_bits() },
        }
    };

    let mut plotted: Vec<usize> = moves.clone().collect();
    plotted.sort_by_cached_key(claim_of);
    plotted.truncate(room);
    plotted.sort_unstable();
    plotted
}

#[cfg(test)]
mod tests;
