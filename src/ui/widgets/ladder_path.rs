//! The player's path up the ladder, as a chart with a bar for each game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::Rung;

use crate::ui::theme::Theme;

/// The columns left of the bars, which hold the numbers of the top and bottom rungs.
const LABEL_WIDTH: u16 = "20 ".len() as u16;
/// The most columns that one bar takes.
const WIDEST_BAR: u16 = 3;

/// Where the bars do not all fit, the oldest are left out.
pub struct LadderPath<'a> {
    /// The rungs, the oldest first. The last is the one that the player is on.
    pub rungs: &'a [Rung],
    pub theme: Theme,
}

impl LadderPath<'_> {
    /// Returns the rows in which each rung of the path has half a row of its own.
    pub fn full_height(&self) -> u16 {
        let (lowest, highest) = range_of(self.rungs);
        (highest - lowest + 1).div_ceil(2)
    }
}

impl Widget for LadderPath<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = area.width.saturating_sub(LABEL_WIDTH);
        let shown = &self.rungs[self.rungs.len().saturating_sub(room.into())..];
        if shown.is_empty() || area.is_empty() {
            return;
        }
        let (lowest, highest) = range_of(shown);
        let quiet = self.theme.quiet();
        buffer.set_string(area.x, area.y, format!("{highest:2}"), quiet);
        buffer.set_string(area.x, area.bottom() - 1, format!("{lowest:2}"), quiet);

        let bars = self.theme.glyphs().bars;
        let width = (room / shown.len() as u16).min(WIDEST_BAR);
        for (index, rung) in shown.iter().enumerate() {
            let x = area.x + LABEL_WIDTH + index as u16 * width;
            let style = if index + 1 == shown.len() { self.theme.advice() } else { quiet };
            // The lowest rung has half a row, and the highest has all the rows.
            let steps = u16::from(rung.number()) - lowest;
            let halves = 1 + steps * (2 * area.height - 1) / (highest - lowest).max(1);
            for row in 1..=halves.div_ceil(2) {
                let glyph = if 2 * row <= halves { bars.full } else { bars.lower_half };
                buffer.set_string(x, area.bottom() - row, glyph.repeat(width.into()), style);
            }
        }
    }
}

/// Returns the numbers of the lowest and the highest of some rungs.
fn range_of(rungs: &[Rung]) -> (u16, u16) {
    let numbers = rungs.iter().map(|rung| u16::from(rung.number()));
    (numbers.clone().min().unwrap_or(1), numbers.max().unwrap_or(1))
}
