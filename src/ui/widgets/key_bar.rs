//! The bottom row: the keys that work now.

use crate::app::Context;
use crate::app::keymap::{self, Binding, DIRECTIONS, Keymap};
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
        let mut bindings = Vec::from_iter(keymap::in_force(context, model.situation()));
        let forms = [
            (Wording::Full, "   "),
            (Wording::Full, "  "),
            (Wording::Tight, "  "),
            (Wording::Short, "  "),
        ];
        loop {
            for (wording, gap) in &forms[if is_narrow { 3 } else { 0 }..] {
                let entries =
                    bindings.iter().filter_map(|each| entry(each, *wording, &model.keymap));
                let spans =
                    entries.flat_map(|(keys, verb)| [Span::from(*gap), keys.bold(), verb.into()]);
                let line = Line::from_iter(spans.skip(1));
                if line.width() <= area.width.into() {
                    return line.render(area, buffer);
                }
            }
            let priority = |&index: &usize| bindings[index].bar.map(|bar| bar.priority);
            let Some(least) = (0..bindings.len()).rev().min_by_key(priority) else { return };
            bindings.remove(least);
        }
    }
}

fn entry(binding: &Binding, wording: Wording, keymap: &Keymap) -> Option<(String, String)> {
    let (bar, keys) = (binding.bar?, keymap.labels(binding.actions).into_iter().next()?);
    let verb = format!(" {}", if wording == Wording::Short { bar.short_verb } else { bar.verb });
    let with_arrows = || if keys == "arrows" { "Arrows".into() } else { format!("{keys}/arrows") };
    Some(match wording {
        _ if binding.actions != DIRECTIONS => (keys, verb),
        Wording::Full => (with_arrows(), verb),
        Wording::Tight => (with_arrows(), String::new()),
        Wording::Short => ("Arrows".into(), String::new()),
    })
}
