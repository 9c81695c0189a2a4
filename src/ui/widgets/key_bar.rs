//! The bottom row: the keys that work now.

use crate::app::keymap::{self, BarEntry, Binding, DIRECTIONS};
use crate::app::{Action, Context};
use crate::ui::layout::NARROW;
use crate::ui::prelude::*;

pub struct KeyBar<'a>(pub Context, pub View<'a>);

/// Words are cut before a key is dropped.
#[derive(Clone, Copy, PartialEq)]
enum Wording {
    Full,
    Tight,
    Short,
}

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(context, View { model, .. }) = self;
        let is_narrow = area.width < NARROW;
        let area = area.inner(Margin::new((!is_narrow).into(), 0));
        let named = |binding: &'static Binding| {
            Some((binding, binding.bar?, model.keymap.labels(binding.actions).into_iter().next()?))
        };
        let mut entries =
            Vec::from_iter(keymap::in_force(context, model.situation()).filter_map(named));
        let forms = [
            (Wording::Full, "   "),
            (Wording::Full, "  "),
            (Wording::Tight, "  "),
            (Wording::Short, "  "),
        ];
        loop {
            for (wording, gap) in &forms[if is_narrow { 3 } else { 0 }..] {
                let words = entries.iter().map(|entry| words(entry, *wording));
                let spans =
                    words.flat_map(|(keys, verb)| [Span::from(*gap), keys.bold(), verb.into()]);
                let line = Line::from_iter(spans.skip(1));
                if line.width() <= area.width.into() {
                    return line.render(area, buffer);
                }
            }
            let priority = |&index: &usize| entries[index].1.priority;
            let Some(least) = (0..entries.len()).rev().min_by_key(priority) else { return };
            entries.remove(least);
        }
    }
}

fn words(
    (binding, bar, keys): &(&Binding, BarEntry, String),
    wording: Wording,
) -> (String, String) {
    let verb = format!(" {}", if wording == Wording::Short { bar.short_verb } else { bar.verb });
    let with_arrows = || if keys == "arrows" { "Arrows".into() } else { format!("{keys}/arrows") };
    match wording {
        _ if binding.actions == [Action::Up, Action::Down] => ("Arrows".into(), verb),
        _ if binding.actions != DIRECTIONS => (keys.clone(), verb),
        Wording::Full => (with_arrows(), verb),
        Wording::Tight => (with_arrows(), String::new()),
        Wording::Short => ("Arrows".into(), String::new()),
    }
}
