//! The bottom row: the keys that work now.

use crate::app::Context;
use crate::app::keymap::{self, Binding};
use crate::ui::layout::NARROW;
use crate::ui::prelude::*;

pub struct KeyBar<'a>(pub Context, pub View<'a>);

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(context, View { model, .. }) = self;
        let is_narrow = area.width < NARROW;
        let area = area.inner(Margin::new((!is_narrow).into(), 0));
        let entry = |binding: &Binding| {
            let bar = binding.bar?;
            let verb = if is_narrow { bar.short_verb } else { bar.verb };
            Some((model.keymap.label(binding.actions), verb, bar.priority))
        };
        let mut entries =
            Vec::from_iter(keymap::in_force(context, model.situation()).filter_map(entry));
        let fits = |entries: &[(String, &str, u8)], gap: usize| {
            let widths = entries.iter().map(|(keys, verb, _)| keys.len() + 1 + verb.len() + gap);
            widths.sum::<usize>() <= usize::from(area.width) + gap
        };
        while !fits(&entries, 2) {
            let least = (0..entries.len()).rev().min_by_key(|&index| entries[index].2);
            entries.remove(least.unwrap_or(0));
        }
        let gap = if fits(&entries, 3) && !is_narrow { "   " } else { "  " };
        let spans = entries
            .into_iter()
            .flat_map(|(keys, verb, _)| [keys.bold(), " ".into(), verb.into(), gap.into()]);
        Line::from_iter(spans).render(area, buffer);
    }
}
