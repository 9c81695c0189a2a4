//! The Menu screen.

use clap::ValueEnum;
use tictactoe::Level;

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Effect, Model, Row, Step, Target};
use crate::play::{PlayAs, Player, Setting, Settings};
use crate::text::rules;
use crate::text::words::capitalized;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    StartCpu,
    StartTwoPlayers,
    Invite,
    Level,
    PlayAs,
    Board,
    Help,
    Exit,
}

impl Row for Item {
    fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::StartCpu => "Start: you vs CPU",
            Self::StartTwoPlayers => "Start: two players",
            Self::Invite => "Invite a friend",
            Self::Level => "CPU level",
            Self::PlayAs => "You play",
            Self::Board => "Board",
            Self::Help => "Controls/Help",
            Self::Exit => "Exit",
        }
    }
}

impl Item {
    /// For a row that is a setting.
    pub fn value(self, settings: Settings) -> Option<String> {
        match self {
            Self::Level => Some(capitalized(settings.level)),
            Self::PlayAs => Some(capitalized(settings.play_as)),
            Self::Board => Some(capitalized(settings.rules)),
            _ => None,
        }
    }

    fn stepped(self, step: Step, now: Settings) -> Option<Setting> {
        match self {
            Self::Level => Some(Setting::Level(neighbour(Level::ALL, now.level, step))),
            Self::PlayAs => {
                Some(Setting::PlayAs(neighbour(PlayAs::value_variants(), now.play_as, step)))
            }
            Self::Board => Some(Setting::Rules(neighbour(&rules::named(), now.rules, step))),
            _ => None,
        }
    }
}

/// The first value, if `current` is not among them.
fn neighbour<T: Copy + PartialEq>(values: &[T], current: T, step: Step) -> T {
    let index = values.iter().position(|&value| value == current);
    values[index.map_or(0, |index| step.beside(index, values.len()))]
}

#[derive(Debug)]
pub struct Menu {
    pub items: Choices<Item>,
}

impl Menu {
    pub(super) fn new(model: &Model) -> Self {
        use Item::*;
        let all = [Continue, StartCpu, StartTwoPlayers, Invite, Level, PlayAs, Board, Help, Exit];
        let is_offered = |item: &Item| match item {
            Continue => model.unfinished.is_some(),
            Invite => cfg!(feature = "ssh"),
            _ => true,
        };
        Self { items: Choices::new(all.into_iter().filter(is_offered)) }
    }
}

impl State for Menu {
    fn context(&self, model: &Model) -> Context {
        self.items.selected().value(model.settings).map_or(Context::Menu, |_| Context::Setting)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let chosen = self.items.update(&message);
        let step = match (chosen, message.action(), message) {
            (Some(Item::Continue), ..) => return continue_game(model),
            (Some(Item::StartCpu), ..) => return start(Player::Cpu(model.settings.level), model),
            (Some(Item::StartTwoPlayers), ..) => return start(Player::LOCAL, model),
            (Some(Item::Invite), ..) => return ask(Effect::Host(model.series_to_host()), model),
            (Some(Item::Exit), ..) | (_, Some(Action::Quit), _) => return ask(Effect::Quit, model),
            (Some(Item::Help), ..) | (_, Some(Action::Help), _) => {
                return Transition::Help(Context::Board, model.settings.rules);
            }
            (Some(_), ..) | (_, Some(Action::Right), _) => Step::Next,
            (_, Some(Action::Left), _) => Step::Previous,
            (.., Message::Click(Target::Arrow(_, step))) => step,
            _ => return Transition::Stay,
        };
        let Some(change) = self.items.selected().stepped(step, model.settings) else {
            return Transition::Stay;
        };
        model.settings = model.settings.with([change]);
        ask(Effect::SaveSetting(change), model)
    }
}

fn ask(effect: Effect, model: &mut Model) -> Transition {
    model.effects.push(effect);
    Transition::Stay
}

fn start(opponent: Player, model: &mut Model) -> Transition {
    model.start([Player::LOCAL, opponent]);
    Transition::NewGame
}

fn continue_game(model: &mut Model) -> Transition {
    let Some(record) = model.unfinished.clone() else { return Transition::Stay };
    let was_on_the_table = *model.series.record() == record;
    model.open(model.series.resumed(record, model.settings.play_as));
    if was_on_the_table { Transition::Game } else { Transition::NewGame }
}
