//! The moves of a game, in pairs.

use tictactoe::Square;

use crate::coach::{Review, Verdict, mover_after};
use crate::ui::prelude::*;

const NUMBER_WIDTH: u16 = 4;
/// A space, a square and a verdict.
const MOVE_WIDTH: u16 = 6;

pub struct MoveList<'a> {
    pub moves: &'a [Square],
    /// The review, and the number of the move on show.
    pub review: Option<(&'a Review, usize)>,
    pub theme: Theme,
}

impl<'a> MoveList<'a> {
    pub const WIDTH: u16 = NUMBER_WIDTH + 2 * MOVE_WIDTH;

    pub fn of_play(View { model, theme }: View<'a>) -> Self {
        let moves = if model.series.record.is_puzzle() { &[] } else { model.series.game().moves() };
        Self { moves, review: None, theme }
    }
}

pub fn sign(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Blunder) => "??",
        Some(Verdict::Mistake) => "?",
        None => "",
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = Targets;

    /// Fills as many columns as there is room for. Each row has the number of its first move.
    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let (first, focus) =
            self.review.map_or((0, self.moves.len()), |(it, shown)| (it.first, shown));
        let columns = (area.width + 1) / (Self::WIDTH + 1);
        let (room, pairs) = (usize::from(columns * area.height), self.moves.len().div_ceil(2));
        let top =
            (focus / 2).saturating_sub(room / 2).min(pairs.saturating_sub(room)).max(first / 2);
        let places = (0..columns).flat_map(|column| {
            area.rows().map(move |row| (row.x + column * (Self::WIDTH + 1), row.y))
        });
        for (pair, (x, y)) in (top..pairs).zip(places) {
            buffer.set_string(x, y, format!("{:>3}.", 2 * pair + 1), Style::new().dim());
            for index in (2 * pair..self.moves.len()).take(2).filter(|&index| index >= first) {
                let verdict = self.review.and_then(|(review, _)| review.judged(index)?.verdict);
                let is_shown = self.review.is_some() && index == focus;
                let style = self.theme.mark(mover_after(index));
                let text = format!(
                    "{}{}{}",
                    if is_shown { '>' } else { ' ' },
                    self.moves[index],
                    sign(verdict)
                );
                let place =
                    Rect::new(x + NUMBER_WIDTH + index as u16 % 2 * MOVE_WIDTH, y, MOVE_WIDTH, 1);
                Span::styled(text, if is_shown { style.reversed() } else { style })
                    .render(place, buffer);
                targets.clickable.push((place, Target::Row(index)));
            }
        }
    }
}
