//! The bottom row: the keys that work now.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Canvas, NARROW};
use crate::app::App;
use crate::app::keys::{self, BarEntry};

pub fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let is_narrow = area.width < NARROW;
    let margin = u16::from(!is_narrow);
    let area = Rect { x: area.x + margin, width: area.width - 2 * margin, ..area };
    let verb = |entry: &BarEntry| if is_narrow { entry.short_verb } else { entry.verb };
    let fits = |entries: &[BarEntry], gap: usize| {
        let widths = entries.iter().map(|entry| entry.keys.len() + 1 + verb(entry).len() + gap);
        widths.sum::<usize>() <= usize::from(area.width) + gap
    };

    let mut entries: Vec<_> = keys::in_force(app).filter_map(|binding| binding.bar).collect();
    while !fits(&entries, 2) {
        let least = (0..entries.len()).rev().min_by_key(|&index| entries[index].priority);
        entries.remove(least.unwrap_or(0));
    }
    let gap = if fits(&entries, 3) && !is_narrow { "   " } else { "  " };
    let spans = entries.iter().flat_map(|entry| {
        [Span::styled(entry.keys, Style::new().bold()), " ".into(), verb(entry).into(), gap.into()]
    });
    canvas.render(spans.collect::<Line>(), area);
}
