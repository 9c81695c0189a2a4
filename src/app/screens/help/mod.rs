//! The Help screen shows the board's rules, the three keys that a beginner needs, the other keys,
//! and the terms that the coach uses. Esc closes it, and any other key turns the page.

mod page_layout;

use tictactoe::Rules;

pub use page_layout::PageLayout;

use super::state::{Message, State, Transition};
use crate::app::input::keymap::{self, Situation};
use crate::app::{Action, Context, Model};
use crate::coach::Term;
use crate::play::Opening;
use crate::text::rules::how_to_play;
use crate::text::swap2;
use crate::text::words::capitalized;

/// Help lists this many of a screen's keys first, with the key that leaves it. In a game they move
/// the cursor and place a mark.
const FIRST_KEY_COUNT: usize = 2;
/// Keys and terms get a column of their own in a window of at least this width.
const MIN_TWO_COLUMN_WIDTH: usize = 38;
const LABEL_COLUMN_WIDTH: usize = 21;
/// In a narrower window, what a key does or a term means is indented by this much.
const INDENT: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HelpLine {
    Heading(&'static str),
    /// The label is some keys or a term, padded to the width of its column. Either part may be
    /// blank.
    Text {
        label: String,
        words: String,
    },
}

#[derive(Debug)]
pub struct Help {
    /// The index of the current page.
    pub page: usize,
    keys_of: Context,
    pub rules: Rules,
}

impl Help {
    pub fn new(keys_of: Context, rules: Rules) -> Self {
        Self { page: 0, keys_of, rules }
    }

    /// Returns the pages, split to fit the window. There is at least one.
    pub fn pages(&self, model: &Model) -> Vec<Vec<HelpLine>> {
        let layout = PageLayout::new(self.rules, model.window);
        let first_width = layout.text_width(0);
        let later_width = layout.text_width(1);
        let first = [self.rule_lines(model, first_width), self.first_key_lines(model, first_width)];
        let later = [self.other_key_lines(model, later_width), self.term_lines(later_width)];

        if first_width == later_width {
            paginate([first, later].concat(), layout.rows)
        } else {
            [paginate(first.into(), layout.rows), paginate(later.into(), layout.rows)].concat()
        }
    }

    fn rule_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let mut lines = vec![HelpLine::Heading("How to Play")];
        let mut text = how_to_play(self.rules);
        let is_a_game = !matches!(self.keys_of, Context::Analysis | Context::SettingUp);
        if is_a_game && opening(model) == Opening::Swap2 {
            text.push_str(swap2::RULE);
        }
        for paragraph in text.lines() {
            lines.extend(textwrap::wrap(paragraph, width).iter().map(|part| prose(part)));
        }
        lines
    }

    fn first_key_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let title = match self.keys_of {
            Context::Analysis | Context::SettingUp => "Analysis Controls",
            Context::Result => "Result Controls",
            _ => "Game Controls",
        };
        let (first_keys, _) = self.keys(model);
        section(title, first_keys, width)
    }

    fn other_key_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let (_, other_keys) = self.keys(model);
        section("More Controls", other_keys, width)
    }

    /// Returns the keys to list first, and then the others.
    fn keys(&self, model: &Model) -> (Vec<Entry>, Vec<Entry>) {
        let situation = Situation { rules: self.rules, ..model.situation() };
        let mut first = Vec::new();
        let mut others = Vec::new();
        for binding in keymap::active_bindings(self.keys_of, situation) {
            let Some(words) = model.keymap.help(binding) else {
                continue;
            };
            let label = model.keymap.labels(binding.actions).join(", ");
            let entry = Entry { label, words: words.into() };
            if first.len() < FIRST_KEY_COUNT || binding.actions.contains(&Action::Back) {
                first.push(entry);
            } else {
                others.push(entry);
            }
        }
        (first, others)
    }

    /// Returns no lines at all for a board that has no terms.
    fn term_lines(&self, width: usize) -> Vec<HelpLine> {
        let entry = |term: Term| Entry { label: capitalized(term), words: term.meaning().long };
        section("Terms", Term::all_on(self.rules).into_iter().map(entry).collect(), width)
    }
}

/// Some keys or a term, with what they do or mean.
struct Entry {
    label: String,
    words: String,
}

/// Returns a heading and its entries, or no lines at all if there are no entries.
fn section(title: &'static str, entries: Vec<Entry>, width: usize) -> Vec<HelpLine> {
    if entries.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![HelpLine::Heading(title)];
    for Entry { label, words } in entries {
        lines.extend(labelled(label, &words, width));
    }
    lines
}

/// A section that does not fit under the one before it starts a new page.
fn paginate(sections: Vec<Vec<HelpLine>>, rows: usize) -> Vec<Vec<HelpLine>> {
    let mut pages: Vec<Vec<HelpLine>> = Vec::new();
    for section in sections.into_iter().filter(|section| !section.is_empty()) {
        match pages.last_mut() {
            Some(page) if page.len() + section.len() < rows => {
                page.push(prose(""));
                page.extend(section);
            }
            _ => pages.extend(section.chunks(rows).map(<[HelpLine]>::to_vec)),
        }
    }
    pages
}

fn prose(words: &str) -> HelpLine {
    HelpLine::Text { label: String::new(), words: words.into() }
}

/// Lays out a label beside its text or, if it overflows its column, above it.
fn labelled(mut label: String, words: &str, width: usize) -> Vec<HelpLine> {
    let column = if width >= MIN_TWO_COLUMN_WIDTH { LABEL_COLUMN_WIDTH } else { INDENT };
    let mut lines = Vec::new();
    if label.len() >= column {
        lines.push(HelpLine::Text { label: label.clone(), words: String::new() });
        label.clear();
    }
    for part in textwrap::wrap(words, width.saturating_sub(column)) {
        lines.push(HelpLine::Text { label: format!("{label:column$}"), words: part.into() });
        label.clear();
    }
    lines
}

impl State for Help {
    fn context(&self, _: &Model) -> Context {
        Context::Help
    }

    /// A game that ends or begins beneath Help does not interrupt the reader.
    fn stays_open_during(&self, _: &Transition, _: &Model) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.page += 1;
        if message.action() == Some(Action::Back) || self.page >= self.pages(model).len() {
            Transition::Uncover
        } else {
            Transition::Stay
        }
    }
}

/// Returns the opening of the game on the table or, if there is no table, that of a new game.
fn opening(model: &Model) -> Opening {
    if model.table.exists() {
        model.table.series.record.opening()
    } else {
        model.settings.opening.on(model.settings.rules)
    }
}
