//! The text of Help, wrapped and cut into pages.

use super::{App, Context, Screen, keymap};
use crate::text::rules::how_to_play;

const WIDEST: usize = 76;
/// The keys get a column of their own where there is this much room.
const TWO_COLUMNS_FROM: usize = 50;
const KEY_COLUMN: usize = 21;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HelpLine {
    Heading(&'static str),
    /// Either part may be empty.
    Text {
        keys: String,
        text: String,
    },
}

impl App {
    pub fn help_pages(&self) -> Vec<Vec<HelpLine>> {
        let width = usize::from(self.size.0).clamp(1, WIDEST);
        let line = |keys: &str, text: &str| HelpLine::Text { keys: keys.into(), text: text.into() };

        let mut lines = vec![HelpLine::Heading("Game Controls")];
        for binding in keymap::in_force(Context::Board, self.situation()) {
            let Some(text) = binding.help else { continue };
            let keys = self.keymap.labels(binding.actions).join(", ");
            let column = if width >= TWO_COLUMNS_FROM { KEY_COLUMN } else { 2 };
            let mut lead = format!("{keys:column$}");
            if lead.trim_end().len() >= column {
                lines.push(line(&std::mem::replace(&mut lead, " ".repeat(column)), ""));
            }
            for part in textwrap::wrap(text, width.saturating_sub(column)) {
                lines.push(line(&std::mem::replace(&mut lead, " ".repeat(column)), &part));
            }
        }
        lines.extend([line("", ""), HelpLine::Heading("How to Play")]);
        let rules = how_to_play(self.rules());
        let paragraphs = rules.lines().flat_map(|paragraph| textwrap::wrap(paragraph, width));
        lines.extend(paragraphs.map(|part| line("", &part)));

        let above_key_bar = usize::from(self.size.1).saturating_sub(1).max(1);
        lines.chunks(above_key_bar).map(<[_]>::to_vec).collect()
    }

    pub(super) fn open_help(&mut self) {
        self.screen = Screen::Help { page: 0, back: Box::new(self.screen.clone()) };
    }

    pub(super) fn turn_page(&mut self) {
        let pages = self.help_pages().len();
        match &mut self.screen {
            Screen::Help { page, .. } if *page + 1 < pages => *page += 1,
            _ => self.back(),
        }
    }
}
