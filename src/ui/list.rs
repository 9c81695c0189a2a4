//! A list of choices, which scrolls where it does not fit.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Canvas;
use super::text::row;
use crate::app::{App, Item, Step, Target};
use crate::text::words::capitalized;

/// `> ` or its blank.
const MARKER: u16 = 2;

/// Wide enough for any row of the list, so that changing a setting does not move it.
pub fn width(app: &App) -> u16 {
    let width = |item: Item| match item.is_setting() {
        true => "CPU level   < Alternate >".len(),
        false => item.label().len(),
    };
    MARKER + app.items().into_iter().map(width).max().unwrap_or(0) as u16
}

pub fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let items = app.items();
    let selected = items.iter().position(|&item| Some(item) == app.screen.selected()).unwrap_or(0);
    let rows = usize::from(area.height).min(items.len());
    let first = selected.saturating_sub(rows / 2).min(items.len() - rows);
    let [more_above, more_below] = canvas.theme.glyphs().more;

    for (offset, index) in (0..).zip(first..first + rows) {
        let (item, place) = (items[index], row(area, offset));
        let (marker, style) = match index {
            _ if index == selected => (">", canvas.theme.accent()),
            _ if index == first && first > 0 => (more_above, Style::new()),
            _ if index + 1 == first + rows && index + 1 < items.len() => (more_below, Style::new()),
            _ => (" ", Style::new()),
        };
        let text = text_of(app, item, area.width.saturating_sub(MARKER));
        if index == selected {
            canvas.cursor_at(place.as_position());
        }
        if let Some(arrow) = text.find('<') {
            let at = Position::new(place.x + MARKER + arrow as u16 - 1, place.y);
            canvas.target(Rect::new(at.x, at.y, 3, 1), Target::Arrow(item, Step::Previous));
        }
        canvas.target(place, Target::Item(item));
        canvas.render(Span::styled(format!("{marker} {text}"), style), place);
    }
}

fn text_of(app: &App, item: Item, width: u16) -> String {
    let label = item.label();
    let value = match item {
        Item::Level => capitalized(app.settings.level),
        Item::PlayAs => capitalized(app.settings.play_as),
        Item::Board => capitalized(app.settings.rules),
        _ => return label.into(),
    };
    let wordings = [format!("{label:11} < {value} >"), format!("{label} <{value}>")];
    wordings
        .into_iter()
        .find(|text| text.len() <= width.into())
        .unwrap_or(format!("{label} {value}"))
}
