//! The screen on which a member sets the terms of a tournament, and starts it.

use std::time::Duration;

use tictactoe::{Rules, Swap2};

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Effect, Model, Step};
use crate::club::{ClubRequest, TournamentTerms};
use crate::play::TimeControl;
use crate::text::rules::named_with;
use crate::text::swap2;
use crate::text::words::capitalized;

const LENGTHS_IN_MINUTES: [u64; 10] = [1, 2, 5, 10, 15, 20, 30, 45, 60, 120];
const DEFAULT_MINUTES: u64 = 30;
/// A tournament needs a clock, and has this one if the menu has none.
const DEFAULT_CLOCK: TimeControl = TimeControl::in_seconds(3 * 60, 2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Start,
    Board,
    Swap2,
    Clock,
    Length,
}

#[derive(Debug)]
pub struct TournamentSetup {
    pub items: Choices<Item>,
    terms: TournamentTerms,
}

impl TournamentSetup {
    pub fn new(model: &Model) -> Self {
        let terms = TournamentTerms {
            rules: model.settings.rules,
            opening: model.settings.opening,
            clock: model.settings.clock.unwrap_or(DEFAULT_CLOCK),
            length: in_minutes(DEFAULT_MINUTES),
        };
        Self { items: rows_for(terms.rules), terms }
    }

    /// Returns what a row is set to, if it is a setting.
    pub fn value(&self, item: Item) -> Option<String> {
        match item {
            Item::Start => None,
            Item::Board => Some(capitalized(self.terms.rules)),
            Item::Swap2 => Some(swap2::setting(self.terms.opening)),
            Item::Clock => Some(self.terms.clock.to_string()),
            Item::Length => Some(format!("{} min", self.terms.length.as_secs() / 60)),
        }
    }

    /// Cycles the selected setting through its usual values, and the one that the menu has.
    fn step_setting(&mut self, step: Step, model: &Model) {
        let TournamentTerms { rules, opening, clock, length } = &mut self.terms;
        match self.items.selected() {
            Item::Start => {}
            Item::Board => {
                *rules = step.cycle(&named_with(model.settings.rules), *rules);
                self.items.rows = rows_for(*rules).rows;
            }
            Item::Swap2 => *opening = opening.other(),
            Item::Clock => {
                *clock = step.cycle(&with_extra(&TimeControl::USUAL, model.settings.clock), *clock);
            }
            Item::Length => *length = step.cycle(&LENGTHS_IN_MINUTES.map(in_minutes), *length),
        }
    }
}

fn rows_for(rules: Rules) -> Choices<Item> {
    let mut items = Choices::new(&[
        (Item::Start, "Start"),
        (Item::Board, "Board"),
        (Item::Swap2, "Swap2"),
        (Item::Clock, "Clock"),
        (Item::Length, "Length"),
    ]);
    if !Swap2::opens(rules) {
        items.remove(Item::Swap2);
    }
    items
}

fn in_minutes(minutes: u64) -> Duration {
    Duration::from_secs(60 * minutes)
}

/// Returns the usual values, followed by `other` unless it is one of them.
fn with_extra<T: Copy + PartialEq>(usual: &[T], other: Option<T>) -> Vec<T> {
    let mut values = usual.to_vec();
    values.extend(other.filter(|value| !usual.contains(value)));
    values
}

impl State for TournamentSetup {
    fn context(&self, _: &Model) -> Context {
        if self.items.selected() == Item::Start { Context::List } else { Context::ListedSetting }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::Uncover;
        }
        match self.items.update(&message) {
            Some(Item::Start) => {
                model.effects.push(Effect::Club(ClubRequest::StartTournament(self.terms)));
                return Transition::Tournament;
            }
            Some(_) => self.step_setting(Step::Next, model),
            None => {
                if let Some(step) = message.step() {
                    self.step_setting(step, model);
                }
            }
        }
        Transition::Stay
    }
}
