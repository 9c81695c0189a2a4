//! The bottom row: the keys that work now.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Canvas, NARROW};
use crate::app::App;
use crate::app::keymap::{self, Binding};

pub fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let is_narrow = area.width < NARROW;
    let margin = u16::from(!is_narrow);
    let area = Rect { x: area.x + margin, width: area.width - 2 * margin, ..area };
    let entry = |binding: &Binding| {
        let bar = binding.bar?;
        let verb = if is_narrow { bar.short_verb } else { bar.verb };
        Some((app.keymap.label(binding.actions), verb, bar.priority))
    };
    let mut entries =
        Vec::from_iter(keymap::in_force(app.context(), app.situation()).filter_map(entry));
    let fits = |entries: &[(String, &str, u8)], gap: usize| {
        let widths = entries.iter().map(|(keys, verb, _)| keys.len() + 1 + verb.len() + gap);
        widths.sum::<usize>() <= usize::from(area.width) + gap
    };
    while !fits(&entries, 2) {
        let least = (0..entries.len()).rev().min_by_key(|&index| entries[index].2);
        entries.remove(least.unwrap_or(0));
    }
    let gap = if fits(&entries, 3) && !is_narrow { "   " } else { "  " };
    let spans = entries.into_iter().flat_map(|(keys, verb, _)| {
        [Span::styled(keys, Style::new().bold()), " ".into(), verb.into(), gap.into()]
    });
    canvas.render(spans.collect::<Line>(), area);
}
