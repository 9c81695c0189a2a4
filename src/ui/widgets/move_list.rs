//! The moves of a game, numbered as their stones are.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::{Game, Square};

use super::frame::{FRAME_ROWS, titled_frame};
use crate::app::Target;
use crate::coach::{Review, Verdict};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

const ENTRY_WIDTH: u16 = "123>T20?? ".len() as u16;

/// A framed panel of moves. Each row holds an even number of them, so that a column is one player's.
pub struct MoveList<'a> {
    game: &'a Game,
    moves: &'a [Square],
    /// The review that judges the moves. A game in play has none.
    review: Option<&'a Review>,
    /// The index of the move to keep in view. In a review it is also picked out.
    focus: usize,
    theme: Theme,
}

impl<'a> MoveList<'a> {
    /// A panel with fewer rows than this is not drawn.
    pub const MIN_HEIGHT: u16 = FRAME_ROWS + 1;

    /// Lists a game in play, keeping to its latest moves.
    pub fn of_play(game: &'a Game, theme: Theme) -> Self {
        let moves = game.moves();
        Self { game, moves, review: None, focus: moves.len(), theme }
    }

    /// Lists a reviewed game with its verdicts. `shown` is the index of the move on show.
    pub fn of_review(review: &'a Review, shown: usize, theme: Theme) -> Self {
        Self { game: &review.game, moves: &review.moves, review: Some(review), focus: shown, theme }
    }

    /// Returns the indexes of the moves to list. Moves that only set a position up are left out.
    fn listed(&self) -> Range<usize> {
        let first = self.review.map_or(0, |review| review.first);
        first..self.moves.len()
    }

    /// Returns the index of the first row in view, so that the focus is near the middle.
    fn first_row(&self, moves_per_row: usize, rows_in_view: usize) -> usize {
        let centred = (self.focus / moves_per_row).saturating_sub(rows_in_view / 2);
        let latest = self.moves.len().div_ceil(moves_per_row).saturating_sub(rows_in_view);
        let earliest = self.listed().start / moves_per_row;
        centred.min(latest).max(earliest)
    }

    fn entry(&self, index: usize) -> Line<'static> {
        let mover = self.game.mover_after(index);
        let square = self.moves[index];
        let sign = self.review.map_or("", |review| verdict_sign(review, index));
        let words = if self.review.is_some() && index == self.focus {
            Span::styled(format!(">{square}{sign}"), self.theme.badge(mover))
        } else {
            Span::styled(format!(" {square}{sign}"), self.theme.mark(mover))
        };
        Line::from(vec![Span::styled(format!("{:>3}", index + 1), self.theme.quiet()), words])
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        if area.height < Self::MIN_HEIGHT || self.listed().is_empty() {
            return;
        }
        let frame = titled_frame(&Phrase::new("Moves"), area.width, self.theme);
        let inside = frame.inner(area);
        frame.render(area, buffer);

        let pairs_per_row = (inside.width / (2 * ENTRY_WIDTH)).max(1);
        let moves_per_row = usize::from(2 * pairs_per_row);
        let mut index = moves_per_row * self.first_row(moves_per_row, inside.height.into());
        for row in inside.rows() {
            for column in 0..2 * pairs_per_row {
                let place = Rect { x: row.x + column * ENTRY_WIDTH, width: ENTRY_WIDTH, ..row };
                if self.listed().contains(&index) {
                    self.entry(index).render(place, buffer);
                    targets.add(place, Target::Row(index));
                }
                index += 1;
            }
        }
    }
}

/// Returns the sign for a move's verdict, as chess writes it.
fn verdict_sign(review: &Review, index: usize) -> &'static str {
    match review.judged(index).and_then(|judged| judged.verdict) {
        Some(Verdict::Blunder) => "??",
        Some(Verdict::Mistake) => "?",
        None => "",
    }
}
