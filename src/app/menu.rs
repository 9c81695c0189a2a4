//! The Menu screen.

use clap::ValueEnum;
use tictactoe::Level;

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Effect, Model, Step, Target};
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

const ROWS: &[(Item, &str)] = &[
    (Item::Continue, "Continue"),
    (Item::StartCpu, "Start: you vs CPU"),
    (Item::StartTwoPlayers, "Start: two players"),
    (Item::Invite, "Invite a friend"),
    (Item::Level, "CPU level"),
    (Item::PlayAs, "You play"),
    (Item::Board, "Board"),
    (Item::Help, "Controls/Help"),
    (Item::Exit, "Exit"),
];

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
        let items = Choices::new(ROWS).only_if(Item::Continue, model.unfinished.is_some());
        Self { items: items.only_if(Item::Invite, cfg!(feature = "ssh")) }
    }

    /// Steps the setting that is selected.
    fn adjust(&self, step: Step, model: &mut Model) {
        let now = model.settings;
        let change = match self.items.selected() {
            Item::Level => Setting::Level(neighbour(Level::ALL, now.level, step)),
            Item::PlayAs => Setting::PlayAs(neighbour(PlayAs::value_variants(), now.play_as, step)),
            _ => Setting::Rules(neighbour(&rules::NAMED, now.rules, step)),
        };
        model.settings = now.with([change]);
        model.effects.push(Effect::SaveSetting(change));
    }
}

impl State for Menu {
    fn context(&self, model: &Model) -> Context {
        self.items.selected().value(model.settings).map_or(Context::Menu, |_| Context::Setting)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let chosen = self.items.update(&message);
        match (chosen, message.action(), message) {
            (Some(Item::Continue), ..) => return continue_game(model),
            (Some(Item::StartCpu), ..) => return start(Player::Cpu(model.settings.level), model),
            (Some(Item::StartTwoPlayers), ..) => return start(Player::LOCAL, model),
            (Some(Item::Help), ..) | (_, Some(Action::Help), _) => {
                return Transition::Help(Context::Board, model.settings.rules);
            }
            (Some(Item::Invite), ..) => model.effects.push(Effect::Host(model.series_to_host())),
            (Some(Item::Exit), ..) | (_, Some(Action::Quit), _) => model.effects.push(Effect::Quit),
            (Some(_), ..) | (_, Some(Action::Right), _) => self.adjust(Step::Next, model),
            (_, Some(Action::Left), _) => self.adjust(Step::Previous, model),
            (.., Message::Click(Target::Arrow(_, step))) => self.adjust(step, model),
            _ => {}
        }
        Transition::Stay
    }
}

fn start(opponent: Player, model: &mut Model) -> Transition {
    model.start([Player::LOCAL, opponent]);
    Transition::NewGame
}

fn continue_game(model: &mut Model) -> Transition {
    let Some(record) = model.unfinished.clone() else { return Transition::Stay };
    let was_on_the_table = model.series.record == record;
    model.open(model.series.resumed(record, model.settings.play_as));
    if was_on_the_table { Transition::Game } else { Transition::NewGame }
}
