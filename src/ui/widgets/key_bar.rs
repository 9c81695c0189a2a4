//! The bottom row, which lists the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::input::keymap::{self, BarEntry, DIRECTIONS};
use crate::app::{Action, Context, Situation};
use crate::ui::layout::is_narrow;
use crate::ui::theme::Theme;
use crate::ui::view::View;

/// The bar lists no more keys than this. Help has the rest.
const MAX_ENTRIES: usize = 6;

/// The keys of one context. To fit the window, the bar shortens its text before it drops a key.
pub struct KeyBar<'a> {
    pub context: Context,
    pub situation: Situation,
    pub view: View<'a>,
}

/// How much the bar says. Each brevity cuts a little more than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brevity {
    /// Everything, with wide gaps.
    Spacious,
    /// Everything, with narrow gaps.
    Full,
    /// The keys that move the cursor have no verb.
    Tight,
    /// Verbs are short, and only the arrows are named for moving.
    Short,
}

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let entries = self.entries();
        let theme = self.view.theme;
        if is_narrow(area) {
            fitted_line(entries, &[Brevity::Short], area.width, theme).render(area, buffer);
        } else {
            let inside = area.inner(Margin::new(1, 0));
            let brevities = [Brevity::Spacious, Brevity::Full, Brevity::Tight, Brevity::Short];
            fitted_line(entries, &brevities, inside.width, theme).render(inside, buffer);
        }
    }
}

impl KeyBar<'_> {
    /// Returns an entry for each active binding that belongs on the bar and has a key.
    fn entries(&self) -> Vec<Entry> {
        let model = self.view.model;
        let mut entries = Vec::new();
        for binding in keymap::active_bindings(self.context, self.situation) {
            let first_label = model.keymap.labels(binding.actions).into_iter().next();
            if let (Some(bar), Some(label)) = (binding.bar, first_label) {
                entries.push(Entry { actions: binding.actions, label, bar });
            }
        }
        while entries.len() > MAX_ENTRIES {
            drop_least_needed(&mut entries);
        }
        entries
    }
}

/// Returns the line at the first brevity that fits, dropping entries until one does.
fn fitted_line(
    mut entries: Vec<Entry>,
    brevities: &[Brevity],
    width: u16,
    theme: Theme,
) -> Line<'static> {
    while !entries.is_empty() {
        for &brevity in brevities {
            let line = line(&entries, brevity, theme);
            if line.width() <= usize::from(width) {
                return line;
            }
        }
        drop_least_needed(&mut entries);
    }
    Line::default()
}

/// Removes the entry with the lowest priority. Of several such, the last goes.
fn drop_least_needed(entries: &mut Vec<Entry>) {
    let lowest = entries.iter().map(|entry| entry.bar.priority).min();
    if let Some(index) = entries.iter().rposition(|entry| Some(entry.bar.priority) == lowest) {
        entries.remove(index);
    }
}

fn line(entries: &[Entry], brevity: Brevity, theme: Theme) -> Line<'static> {
    let gap = if brevity == Brevity::Spacious { "   " } else { "  " };
    let mut line = Line::default();
    for (index, entry) in entries.iter().enumerate() {
        if index > 0 {
            line.push_span(gap);
        }
        line.push_span(entry.keys(brevity).bold());
        if let Some(verb) = entry.verb(brevity) {
            line.push_span(Span::styled(format!(" {verb}"), theme.quiet()));
        }
    }
    line
}

/// One binding on the bar, such as "U undo".
struct Entry {
    actions: &'static [Action],
    /// The key map's name for the keys, such as "U" or "WASD".
    label: String,
    bar: BarEntry,
}

impl Entry {
    fn keys(&self, brevity: Brevity) -> String {
        if self.actions == [Action::Up, Action::Down] {
            return "Arrows".to_owned();
        }
        if !self.moves_the_cursor() {
            return self.label.clone();
        }

        if brevity == Brevity::Short || self.label == "arrows" {
            "Arrows".to_owned()
        } else {
            self.label.clone()
        }
    }

    fn verb(&self, brevity: Brevity) -> Option<&'static str> {
        match brevity {
            Brevity::Tight | Brevity::Short if self.moves_the_cursor() => None,
            Brevity::Short => Some(self.bar.short_verb),
            _ => Some(self.bar.verb),
        }
    }

    fn moves_the_cursor(&self) -> bool {
        self.actions == DIRECTIONS
    }
}
