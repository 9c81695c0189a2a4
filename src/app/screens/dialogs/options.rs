//! The short list that the menu's `Rules and clock` opens. It covers the menu.
//!
//! A new setting needs an [`Item`], a row in [`rows_for`], a value and an arm in `step_setting`.

use tictactoe::{Rules, Swap2};

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Model, Step};
use crate::play::{Setting, TimeControl};
use crate::text::rules::{rule_name, variants};
use crate::text::swap2;
use crate::text::words::capitalized;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Clock,
    /// How five in a row is won.
    Rule,
    /// How Ultimate is decided when nobody has a line of boards.
    NoLine,
    Swap2,
    Bell,
    Back,
}

#[derive(Debug)]
pub struct Options {
    pub items: Choices<Item>,
    /// The values that the Clock row cycles through.
    clocks: Vec<Option<TimeControl>>,
}

impl Options {
    pub fn new(model: &Model) -> Self {
        let mut clocks = vec![None];
        clocks.extend(TimeControl::USUAL.map(Some));
        for clock in [model.launch.clock, model.settings.clock] {
            if !clocks.contains(&clock) {
                clocks.push(clock);
            }
        }
        Self { items: rows_for(model.settings.rules), clocks }
    }

    /// Names the list for what it holds on this board.
    pub fn title(rules: Rules) -> &'static str {
        if variants(rules).len() > 1 { "Rules and clock" } else { "Clock and bell" }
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
            Item::Swap2 => Some(swap2::setting(model.settings.opening)),
            Item::Bell => Some(capitalized(model.settings.bell)),
            Item::Back => None,
        }
    }

    /// Changes the selected setting to its previous or next value.
    fn step_setting(&mut self, step: Step, model: &mut Model) {
        match self.items.selected() {
            Item::Clock => {
                let clock = step.cycle(&self.clocks, model.settings.clock);
                model.change_setting(Setting::Clock(clock));
            }
            Item::Rule | Item::NoLine => {
                let rules = model.settings.rules;
                model.change_setting(Setting::Rules(step.cycle(&variants(rules), rules)));
                self.items.rows = rows_for(model.settings.rules).rows;
            }
            Item::Swap2 => model.change_setting(Setting::Opening(model.settings.opening.other())),
            Item::Bell => model.toggle_bell(),
            Item::Back => {}
        }
    }
}

/// Returns the rows that apply to a board.
fn rows_for(rules: Rules) -> Choices<Item> {
    let mut items = Choices::new(&[(Item::Clock, "Clock")]);
    if rules.small_board_side().is_some() {
        items.push(Item::NoLine, "No line");
    } else if variants(rules).len() > 1 {
        items.push(Item::Rule, "Rule");
    }
    if Swap2::opens(rules) {
        items.push(Item::Swap2, "Swap2");
    }
    items.push(Item::Bell, "Bell");
    items.push(Item::Back, "Back");
    items
}

impl State for Options {
    fn context(&self, _: &Model) -> Context {
        if self.items.selected() == Item::Back { Context::List } else { Context::ListedSetting }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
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
