//! The Help screen has the keys and the rules, cut into pages. Any key turns the page.

use tictactoe::Rules;

use super::keymap::{self, Situation};
use super::state::{Message, State, Transition};
use super::{Action, Context, Model};
use crate::text::rules::how_to_play;

/// The most columns that the text takes.
const WIDEST: usize = 76;
/// The keys get a column of their own in a window of at least this width.
const TWO_COLUMNS_FROM: usize = 50;
const KEY_COLUMN_WIDTH: usize = 21;
/// In a narrower window, what a key does is indented by this much.
const INDENT: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HelpLine {
    Heading(&'static str),
    /// The keys are padded to the width of their column. Either part may be blank.
    Text {
        keys: String,
        words: String,
    },
}

#[derive(Debug)]
pub struct Help {
    /// The page on show, counted from 0.
    pub page: usize,
    keys_of: Context,
    rules: Rules,
}

impl Help {
    pub(super) fn new(keys_of: Context, rules: Rules) -> Self {
        Self { page: 0, keys_of, rules }
    }

    /// Returns the lines of all the pages, wrapped to the window.
    pub fn lines(&self, model: &Model) -> Vec<HelpLine> {
        let width = usize::from(model.window.columns).clamp(1, WIDEST);
        let mut lines = self.key_lines(model, width);
        lines.push(prose(""));
        lines.push(HelpLine::Heading("How to Play"));
        for paragraph in how_to_play(self.rules).lines() {
            lines.extend(textwrap::wrap(paragraph, width).iter().map(|part| prose(part)));
        }
        lines
    }

    pub fn page_count(&self, model: &Model) -> usize {
        let rows_above_key_bar = usize::from(model.window.rows).saturating_sub(1).max(1);
        self.lines(model).len().div_ceil(rows_above_key_bar)
    }

    fn key_lines(&self, model: &Model, width: usize) -> Vec<HelpLine> {
        let title = match self.keys_of {
            Context::Review => "Review Controls",
            Context::Result => "Result Controls",
            _ => "Game Controls",
        };
        let mut lines = vec![HelpLine::Heading(title)];

        let situation = Situation { rules: self.rules, ..model.situation() };
        for binding in keymap::in_force(self.keys_of, situation) {
            if let Some(words) = model.keymap.help(binding) {
                let keys = model.keymap.labels(binding.actions).join(", ");
                lines.extend(lines_for_keys(keys, words, width));
            }
        }
        lines
    }
}

fn prose(words: &str) -> HelpLine {
    HelpLine::Text { keys: String::new(), words: words.into() }
}

/// Sets keys beside what they do or, if they overflow their column, above it.
fn lines_for_keys(mut keys: String, words: &str, width: usize) -> Vec<HelpLine> {
    let column = if width >= TWO_COLUMNS_FROM { KEY_COLUMN_WIDTH } else { INDENT };
    let mut lines = Vec::new();
    if keys.len() >= column {
        lines.push(HelpLine::Text { keys: keys.clone(), words: String::new() });
        keys.clear();
    }
    for part in textwrap::wrap(words, width.saturating_sub(column)) {
        lines.push(HelpLine::Text { keys: format!("{keys:column$}"), words: part.into() });
        keys.clear();
    }
    lines
}

impl State for Help {
    fn context(&self, _: &Model) -> Context {
        Context::Help
    }

    /// A game that ends or begins beneath Help does not interrupt the reader.
    fn stays_up_through(&self, _: &Transition, _: &Model) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.page += 1;
        if message.action() == Some(Action::Back) || self.page >= self.page_count(model) {
            Transition::Uncover
        } else {
            Transition::Stay
        }
    }
}
