//! The Help screen shows the board's rules, the keys, and the terms that the coach uses. The text
//! is split into pages. Esc closes it, and any other key turns the page.

use tictactoe::Rules;

use super::state::{Message, State, Transition};
use crate::app::input::keymap::{self, Situation};
use crate::app::{Action, Context, Model};
use crate::coach::Term;
use crate::play::Opening;
use crate::text::rules::how_to_play;
use crate::text::swap2;
use crate::text::words::capitalized;

/// The maximum width of the text, in columns.
const MAX_WIDTH: usize = 76;
/// Keys and terms get a column of their own in a window of at least this width.
const MIN_TWO_COLUMN_WIDTH: usize = 50;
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
    rules: Rules,
}

impl Help {
    pub fn new(keys_of: Context, rules: Rules) -> Self {
        Self { page: 0, keys_of, rules }
    }

    /// Returns the pages, split to fit the window. There is at least one.
    pub fn pages(&self, model: &Model) -> Vec<Vec<HelpLine>> {
        let width = usize::from(model.window.columns).clamp(1, MAX_WIDTH);
        let rows_above_key_bar = usize::from(model.window.rows).saturating_sub(1).max(1);
        let sections =
            [self.rule_lines(model, width), self.key_lines(model, width), self.term_lines(width)];

        // A section that does not fit under the one before it starts a new page.
        let mut pages: Vec<Vec<HelpLine>> = Vec::new();
        for section in sections.into_iter().filter(|section| !section.is_empty()) {
            match pages.last_mut() {
                Some(page) if page.len() + section.len() < rows_above_key_bar => {
                    page.push(prose(""));
                    page.extend(section);
                }
                _ => pages.extend(section.chunks(rows_above_key_bar).map(<[HelpLine]>::to_vec)),
            }
        }
        pages
    }

    fn rule_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let mut lines = vec![HelpLine::Heading("How to Play")];
        let mut text = how_to_play(self.rules);
        if self.keys_of != Context::Review && opening(model) == Opening::Swap2 {
            text.push_str(swap2::RULE);
        }
        for paragraph in text.lines() {
            lines.extend(textwrap::wrap(paragraph, width).iter().map(|part| prose(part)));
        }
        lines
    }

    fn key_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let title = match self.keys_of {
            Context::Review => "Review Controls",
            Context::Result => "Result Controls",
            _ => "Game Controls",
        };
        let mut lines = vec![HelpLine::Heading(title)];

        let situation = Situation { rules: self.rules, ..model.situation() };
        for binding in keymap::active_bindings(self.keys_of, situation) {
            if let Some(words) = model.keymap.help(binding) {
                let keys = model.keymap.labels(binding.actions).join(", ");
                lines.extend(labelled(keys, words, width));
            }
        }
        lines
    }

    /// Returns no lines at all for a board that has no terms.
    fn term_lines(&self, width: usize) -> Vec<HelpLine> {
        let mut lines = Vec::new();
        for term in Term::all_on(self.rules) {
            lines.extend(labelled(capitalized(term), &term.meaning().long, width));
        }
        if !lines.is_empty() {
            lines.insert(0, HelpLine::Heading("Terms"));
        }
        lines
    }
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
