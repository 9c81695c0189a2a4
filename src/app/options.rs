//! The short list that the menu's `Rules and clock` opens. It covers the menu.
//!
//! A new setting needs an [`Item`], a row in [`Options::new`], a value and a way to step it.

use tictactoe::Rules;

use super::state::{Message, State, Transition};
use super::{Choices, Context, Model, Step};
use crate::play::{Setting, TimeControl};
use crate::text::rules::{rule_name, variants};
use crate::text::words::capitalized;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Clock,
    /// How five in a row is won.
    Rule,
    /// How Ultimate is decided when nobody has a line of boards.
    NoLine,
    Bell,
    Back,
}

#[derive(Debug)]
pub struct Options {
    pub items: Choices<Item>,
    /// The values that the Clock row steps through.
    clocks: Vec<Option<TimeControl>>,
}

impl Options {
    pub(super) fn new(model: &Model) -> Self {
        let rules = model.settings.rules;
        let mut items = Choices::new(&[(Item::Clock, "Clock")]);
        if rules.small_board_side().is_some() {
            items.push(Item::NoLine, "No line");
        } else if variants(rules).len() > 1 {
            items.push(Item::Rule, "Rule");
        }
        items.push(Item::Bell, "Bell");
        items.push(Item::Back, "Back");

        let mut clocks = vec![None];
        clocks.extend(TimeControl::USUAL.map(Some));
        for clock in [model.clock_at_launch, model.settings.clock] {
            if !clocks.contains(&clock) {
                clocks.push(clock);
            }
        }
        Self { items, clocks }
    }

    /// Returns what a row is set to, if it is a setting.
    pub fn value(item: Item, model: &Model) -> Option<String> {
        match item {
            Item::Clock => match model.settings.clock {
                Some(control) => Some(control.to_string()),
                None => Some("Off".into()),
            },
            Item::Rule => Some(rule_name(model.settings.rules.five_rule()?).into()),
            Item::NoLine if model.settings.rules == Rules::ULTIMATE => Some("Draw".into()),
            Item::NoLine => Some("Most wins".into()),
            Item::Bell => Some(capitalized(model.settings.bell)),
            Item::Back => None,
        }
    }

    /// Steps the setting in the selected row.
    fn step_setting(&self, step: Step, model: &mut Model) {
        match self.items.selected() {
            Item::Clock => {
                let clock = step.through(&self.clocks, model.settings.clock);
                model.change(Setting::Clock(clock));
            }
            Item::Rule | Item::NoLine => {
                let rules = model.settings.rules;
                model.change(Setting::Rules(step.through(&variants(rules), rules)));
            }
            Item::Bell => model.switch_bell(),
            Item::Back => {}
        }
    }
}

impl State for Options {
    fn context(&self, _: &Model) -> Context {
        if self.items.selected() == Item::Back { Context::List } else { Context::ListedSetting }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_way_out() {
            return Transition::Uncover;
        }
        match self.items.update(&message) {
            Some(Item::Back) => return Transition::Uncover,
            Some(_) => self.step_setting(Step::Next, model),
            None => {}
        }
        if let Some(step) = message.step() {
            self.step_setting(step, model);
        }
        Transition::Stay
    }
}
