//! The Menu screen.

use clap::ValueEnum;
use tictactoe::Level;

use super::choices::neighbour;
use super::state::{Message, State, Subject, Transition};
use super::{Action, Choices, Context, Effect, Key, Model, Step, Target, Venue};
use crate::play::{GameRecord, PlayAs, Player, Setting};
use crate::text::import::read_game;
use crate::text::notation::read_size;
use crate::text::rules;
use crate::text::words::capitalized;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    PlaySomeone,
    Continue,
    StartCpu,
    StartTwoPlayers,
    Invite,
    Level,
    PlayAs,
    Board,
    Puzzles,
    PastGames,
    Help,
    Exit,
}

const ROWS: &[(Item, &str)] = &[
    (Item::PlaySomeone, "Play someone"),
    (Item::Continue, "Continue"),
    (Item::StartCpu, "Start: you vs CPU"),
    (Item::StartTwoPlayers, "Start: two players"),
    (Item::Invite, "Invite a friend"),
    (Item::Level, "CPU level"),
    (Item::PlayAs, "You play"),
    (Item::Board, "Board"),
    (Item::Puzzles, "Puzzles"),
    (Item::PastGames, "Past games"),
    (Item::Help, "Controls/Help"),
    (Item::Exit, "Exit"),
];

/// Room for `19x19k19` with spaces.
const LONGEST_SIZE: usize = 12;

impl Item {
    /// The menu has three groups: games, settings and the rest.
    pub fn begins_a_group(self) -> bool {
        matches!(self, Self::Level | Self::Puzzles)
    }
}

#[derive(Debug)]
pub struct Menu {
    pub items: Choices<Item>,
    /// Which of the unfinished games Continue offers.
    pub kept: usize,
    /// While the Board row is on its last step: the size typed so far.
    pub size: Option<String>,
    /// The size that was just entered is no board.
    pub is_size_refused: bool,
}

impl Menu {
    pub(super) fn new(model: &Model) -> Self {
        let items = Choices::new(ROWS).only_if(Item::Continue, !model.unfinished.is_empty());
        let items = items.only_if(Item::Invite, cfg!(feature = "ssh") && model.venue == Venue::Own);
        let items = items.only_if(Item::PlaySomeone, model.venue == Venue::Club);
        Self { items, kept: 0, size: None, is_size_refused: false }
    }

    /// What a row is set to, if it is a setting.
    pub fn value(&self, item: Item, model: &Model) -> Option<String> {
        match item {
            Item::Continue if model.unfinished.len() > 1 => {
                Some(capitalized(model.unfinished[self.kept].game.rules()))
            }
            Item::Level => Some(capitalized(model.settings.level)),
            Item::PlayAs => Some(capitalized(model.settings.play_as)),
            Item::Board if self.size.is_some() => Some("Custom".into()),
            Item::Board => Some(capitalized(model.settings.rules)),
            _ => None,
        }
    }

    /// Steps the setting that is selected.
    fn adjust(&mut self, step: Step, model: &mut Model) {
        let now = model.settings;
        match self.items.selected() {
            Item::Continue => self.kept = step.beside(self.kept, model.unfinished.len()),
            Item::Level => model.change(Setting::Level(neighbour(Level::ALL, now.level, step))),
            Item::PlayAs => model.change(Setting::PlayAs(neighbour(
                PlayAs::value_variants(),
                now.play_as,
                step,
            ))),
            _ => {
                // `None` is the last step, Custom.
                let boards = Vec::from_iter(rules::NAMED.map(Some).into_iter().chain([None]));
                let is_named = self.size.take().is_none() && rules::NAMED.contains(&now.rules);
                match neighbour(&boards, is_named.then_some(now.rules), step) {
                    Some(rules) => model.change(Setting::Rules(rules)),
                    None => self.size = Some(String::new()),
                }
                // So that Space and Enter alone reach every unfinished game.
                let is_on_it = |kept: &GameRecord| kept.game.rules() == model.settings.rules;
                self.kept = model.unfinished.iter().position(is_on_it).unwrap_or(0);
            }
        }
    }

    fn edit_size(&mut self, key: Key, action: Option<Action>, model: &mut Model) {
        let text = self.size.get_or_insert_default();
        match (key, action) {
            (_, Some(Action::Choose)) => match read_size(text) {
                Some(rules) => {
                    model.change(Setting::Rules(rules));
                    self.size = None;
                }
                None => self.is_size_refused = true,
            },
            (_, Some(Action::Erase)) => _ = text.pop(),
            (_, Some(Action::Back)) => self.size = None,
            (Key::Char(c @ ' '..='~'), _) if text.len() < LONGEST_SIZE => text.push(c),
            _ => {}
        }
    }
}

impl State for Menu {
    fn context(&self, model: &Model) -> Context {
        match &self.size {
            Some(text) if !text.is_empty() => Context::Entry,
            _ => {
                self.value(self.items.selected(), model).map_or(Context::Menu, |_| Context::Setting)
            }
        }
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.is_size_refused = false;
        if let Message::Key(key, action) = message
            && self.items.selected() == Item::Board
            && (matches!(key, Key::Char('1'..='9')) || self.context(model) == Context::Entry)
        {
            self.edit_size(key, action, model);
            return Transition::Stay;
        }
        let chosen = self.items.update(&message);
        self.size.take_if(|_| self.items.selected() != Item::Board);
        match (chosen, message.action(), message) {
            (Some(Item::Continue), ..) => return continue_game(self.kept, model),
            (Some(Item::StartCpu), ..) => return start(Player::Cpu(model.settings.level), model),
            (Some(Item::StartTwoPlayers), ..) => return start(Player::LOCAL, model),
            (Some(Item::Help), ..) | (_, Some(Action::Help), _) => {
                return Transition::Help(Context::Board, model.settings.rules);
            }
            (Some(Item::PlaySomeone), ..) => return Transition::Lobby,
            (Some(Item::Puzzles), ..) => return Transition::Puzzles,
            (Some(Item::PastGames), ..) => return Transition::PastGames,
            (.., Message::Paste(text)) => return review_pasted(text, model),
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

fn review_pasted(text: Option<String>, model: &mut Model) -> Transition {
    let text = text.ok_or_else(|| "it is too long to paste".into());
    match text.and_then(|text| read_game(&text, model.flagged_board)) {
        Ok(imported) => Transition::Review(Subject::Imported(imported).into()),
        Err(fault) => {
            model.notices.push_front(format!("Cannot open that game: {fault}"));
            Transition::Stay
        }
    }
}

fn continue_game(index: usize, model: &mut Model) -> Transition {
    let Some(record) = model.unfinished.get(index).cloned() else { return Transition::Stay };
    let was_on_the_table = model.series.record == record;
    model.resume(record);
    if was_on_the_table { Transition::Game } else { Transition::NewGame }
}
