//! X's chance through a game: the filled part is X's, and the empty part O's.

use ratatui::widgets::Sparkline;
use tictactoe::Mark;

use super::move_list::sign;
use crate::coach::Review;
use crate::ui::prelude::*;

/// Room for `100%` and a space.
const LABEL_WIDTH: u16 = 5;
const WIDEST_BAR: usize = 6;

/// The number is the move on show. The last row points at that move, and at the mistakes.
pub struct Graph<'a>(pub &'a Review, pub usize, pub Theme);

impl StatefulWidget for Graph<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(review, shown, theme) = self;
        let count = review.game.moves().len() - review.first;
        if count == 0 || area.height < 2 || area.width <= LABEL_WIDTH || !review.has_glanced() {
            return;
        }
        let width = usize::from(area.width - LABEL_WIDTH).min(count * WIDEST_BAR);
        let width = if width > count { width / count * count } else { width };
        let plot = Rect::new(area.x + LABEL_WIDTH, area.y, width as u16, area.height - 1);
        let move_at = |column: usize| review.first + ((column + 1) * count - 1) / width;
        let column_of =
            |index: usize| plot.x + ((2 * (index - review.first) + 1) * width / (2 * count)) as u16;

        let chances = (0..width)
            .map(|column| review.chance(move_at(column) + 1).map(|it| it.percent().into()));
        let bars = Sparkline::default().data(chances.collect::<Vec<Option<u64>>>()).max(100);
        bars.bar_set(theme.glyphs().bars.clone()).style(theme.mark(Mark::X)).render(plot, buffer);
        let middle = plot.y + plot.height / 2;
        for x in plot.left()..plot.right() {
            if buffer[(x, middle)].symbol() == " " {
                buffer[(x, middle)].set_char('-').set_style(Style::reset().dim());
            }
            let column = Rect { x, width: 1, ..area };
            targets.clickable.push((column, Target::Row(move_at(usize::from(x - plot.x)))));
        }
        let labels = [
            (middle, "even", Style::new()),
            (plot.bottom() - 1, "   O", theme.mark(Mark::O)),
            (plot.y, "   X", theme.mark(Mark::X)),
        ];
        labels.into_iter().for_each(|(y, label, style)| buffer.set_string(area.x, y, label, style));

        for index in review.blamed() {
            let sign = sign(review.judged(index).and_then(|judged| judged.verdict));
            buffer.set_stringn(column_of(index), plot.bottom(), sign, 1, Style::new());
        }
        if (review.first..review.game.moves().len()).contains(&shown) {
            buffer.set_string(column_of(shown), plot.bottom(), "^", theme.accent());
        }
    }
}
