//! Draws the texts that take the whole window in place of the analysis board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::AnalysisScreen;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;

const HOW_TO_SHARE: &str = "Copied, if your terminal allows it. If not, select it and copy it \
    yourself. Paste it into the menu to open the game.";
const TOO_LONG_TO_SHOW: &str = "Copied as SGF, if your terminal allows it. It is too long to show.";
const HOW_TO_PRINT: &str = "tictactoe review --sgf prints it.";

impl AnalysisScreen<'_> {
    /// The text runs from edge to edge, so that selecting it takes nothing else along.
    pub(super) fn render_text_to_share(&self, shared: &str, area: Rect, buffer: &mut Buffer) {
        // SGF has a line for each move, which would waste the window.
        let run_on = shared.replace("\n;", ";").replace("\n(", "(");
        let could_fit = run_on.len() <= area.area() as usize;

        let mut rows = Vec::new();
        if could_fit {
            rows = Phrase::new(run_on.trim_end()).styled(Style::new().bold()).wrap(area.width);
        }
        let advice = if could_fit && rows.len() <= usize::from(area.height) {
            rows.push("".into());
            HOW_TO_SHARE.to_owned()
        } else {
            rows.clear();
            self.advice_on_a_long_text()
        };
        rows.extend(Phrase::new(advice).wrap(area.width));

        let place = centred(area, area.width, rows.len() as u16);
        Text::from(rows).render(place, buffer);
    }

    /// A visitor cannot run the command that prints the board.
    fn advice_on_a_long_text(&self) -> String {
        if self.view.model.venue.is_own() {
            format!("{TOO_LONG_TO_SHOW} {HOW_TO_PRINT}")
        } else {
            TOO_LONG_TO_SHOW.to_owned()
        }
    }

    pub(super) fn render_whole_comment(&self, first_row: usize, area: Rect, buffer: &mut Buffer) {
        let rows = self.board.comment_rows(area.width);
        let in_view = rows.into_iter().skip(first_row).take(area.height.into());
        Text::from_iter(in_view).render(area, buffer);
    }
}
