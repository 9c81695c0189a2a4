//! The moves of a game, in pairs.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Square;

use crate::app::Target;
use crate::coach::{Review, Verdict, mover_after};
use crate::ui::theme::Theme;
use crate::ui::view::{Targets, View};

const NUMBER_WIDTH: u16 = "123.".len() as u16;
const MOVE_WIDTH: u16 = ">T20??".len() as u16;
const COLUMN_GAP: u16 = 1;

/// A numbered row for each of X's moves, with O's reply. The rows fill as many columns as there is
/// room for.
pub struct MoveList<'a> {
    moves: &'a [Square],
    /// The review that judges the moves. A game in play has none.
    review: Option<&'a Review>,
    /// The index of the move to keep in view. In a review it is also picked out.
    focus: usize,
    theme: Theme,
}

impl<'a> MoveList<'a> {
    /// The width of one column of rows.
    pub const WIDTH: u16 = NUMBER_WIDTH + 2 * MOVE_WIDTH;

    /// Lists the game in play, keeping to its latest moves. A puzzle lists none.
    pub fn of_play(view: View<'a>) -> Self {
        let record = &view.model.table.series.record;
        let moves = if record.is_puzzle() { &[] } else { record.game.moves() };
        Self { moves, review: None, focus: moves.len(), theme: view.theme }
    }

    /// Lists a reviewed game with its verdicts. `shown` is the index of the current move.
    pub fn of_review(review: &'a Review, shown: usize, theme: Theme) -> Self {
        Self { moves: &review.moves, review: Some(review), focus: shown, theme }
    }

    /// Returns the indexes of the moves to list. Moves that only set a position up are left out.
    fn listed(&self) -> Range<usize> {
        let first = self.review.map_or(0, |review| review.first);
        first..self.moves.len()
    }

    /// Returns the pairs from the first that is in view, so that the focus is near the middle.
    fn pairs_from_top(&self, row_count: usize) -> Range<usize> {
        let pair_count = self.moves.len().div_ceil(2);
        let centred = (self.focus / 2).saturating_sub(row_count / 2);
        let latest = pair_count.saturating_sub(row_count);
        let earliest = self.listed().start / 2;
        centred.min(latest).max(earliest)..pair_count
    }

    fn render_pair(&self, pair: usize, row: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let x_move = 2 * pair;
        buffer.set_string(row.x, row.y, format!("{:>3}.", pair + 1), Style::new().dim());

        let x_place = Rect { x: row.x + NUMBER_WIDTH, width: MOVE_WIDTH, ..row };
        let o_place = Rect { x: x_place.right(), ..x_place };
        for (index, place) in [(x_move, x_place), (x_move + 1, o_place)] {
            if self.listed().contains(&index) {
                self.entry(index).render(place, buffer);
                targets.add(place, Target::Row(index));
            }
        }
    }

    fn entry(&self, index: usize) -> Span<'static> {
        let square = self.moves[index];
        let style = self.theme.mark(mover_after(index));
        let Some(review) = self.review else {
            return Span::styled(format!(" {square}"), style);
        };

        let sign = verdict_sign(review, index);
        if index == self.focus {
            Span::styled(format!(">{square}{sign}"), style.reversed())
        } else {
            Span::styled(format!(" {square}{sign}"), style)
        }
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let rows = rows_in_reading_order(area);
        for (pair, row) in self.pairs_from_top(rows.len()).zip(rows) {
            self.render_pair(pair, row, buffer, targets);
        }
    }
}

/// Returns the place of each row: down the first column, then down the second, and so on.
fn rows_in_reading_order(area: Rect) -> Vec<Rect> {
    let stride = MoveList::WIDTH + COLUMN_GAP;
    let column_count = (area.width + COLUMN_GAP) / stride;

    let mut rows = Vec::new();
    for column in 0..column_count {
        for y in area.top()..area.bottom() {
            rows.push(Rect::new(area.x + column * stride, y, MoveList::WIDTH, 1));
        }
    }
    rows
}

/// Returns the annotation for a move's verdict, as chess writes it.
pub(super) fn verdict_sign(review: &Review, index: usize) -> &'static str {
    match review.judged(index).and_then(|judged| judged.verdict) {
        Some(Verdict::Blunder) => "??",
        Some(Verdict::Mistake) => "?",
        None => "",
    }
}
