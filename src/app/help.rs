//! The Help screen: the keys and the rules, cut into pages.

use tictactoe::Rules;

use super::keymap::{self, Situation};
use super::state::{Message, State, Transition};
use super::{Action, Context, Model};
use crate::text::rules::how_to_play;

const WIDEST: usize = 76;
/// The keys get a column of their own where there is this much room.
const TWO_COLUMNS_FROM: usize = 50;
const KEY_COLUMN: usize = 21;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HelpLine {
    Heading(&'static str),
    /// Some keys and what they do; either may be empty.
    Text(String, String),
}

#[derive(Debug)]
pub struct Help {
    pub page: usize,
    keys_of: Context,
    rules: Rules,
}

impl Help {
    pub(super) fn new(keys_of: Context, rules: Rules) -> Self {
        Self { page: 0, keys_of, rules }
    }

    pub fn lines(&self, model: &Model) -> Vec<HelpLine> {
        let width = usize::from(model.window.columns).clamp(1, WIDEST);
        let line = |keys: &str, text: &str| HelpLine::Text(keys.into(), text.into());

        let title = match self.keys_of {
            Context::Review => "Review Controls",
            Context::Result => "Result Controls",
            _ => "Game Controls",
        };
        let mut lines = vec![HelpLine::Heading(title)];
        for binding in
            keymap::in_force(self.keys_of, Situation { rules: self.rules, ..model.situation() })
        {
            let Some(text) = model.keymap.help(binding) else { continue };
            let keys = model.keymap.labels(binding.actions).join(", ");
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
        let rules = how_to_play(self.rules);
        let paragraphs = rules.lines().flat_map(|paragraph| textwrap::wrap(paragraph, width));
        lines.extend(paragraphs.map(|part| line("", &part)));
        lines
    }

    pub fn page_count(&self, model: &Model) -> usize {
        let above_key_bar = usize::from(model.window.rows).saturating_sub(1).max(1);
        self.lines(model).len().div_ceil(above_key_bar)
    }
}

impl State for Help {
    fn context(&self, _: &Model) -> Context {
        Context::Help
    }

    fn stays_up_through(&self, _: &Transition, _: &Model) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.page += 1;
        let is_done = message.action() == Some(Action::Back) || self.page >= self.page_count(model);
        if is_done { Transition::Uncover } else { Transition::Stay }
    }
}
