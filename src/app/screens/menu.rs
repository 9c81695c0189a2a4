//! The Menu screen starts games, changes the settings, and leads to the other screens.

use clap::ValueEnum;
use tictactoe::Rules;

use super::dialogs::options::Options;
use super::learn;
use super::learn::game_list::{open_review, show_import_error};
use super::state::{Message, State, Transition};
use crate::app::{Action, Choices, Context, Effect, Key, Model, Paste, Step};
use crate::club::ClubRequest;
use crate::formats::import::Collection;
use crate::play::{Difficulty, PlayAs, Player, Setting};
use crate::text::notation::parse_size;
use crate::text::rules::{NAMED, place_among};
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
    Options,
    Learn,
    RememberMe,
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
    (Item::Options, "Rules and clock"),
    (Item::Learn, "Learn"),
    (Item::RememberMe, "Remember me"),
    (Item::Help, "Controls/Help"),
    (Item::Exit, "Exit"),
];

/// The longest size that can be typed. `19x19k19` fits, even with spaces.
const MAX_SIZE_LEN: usize = 12;

impl Item {
    /// Whether a blank line is drawn above this row. The menu has three groups: games, settings and
    /// the rest.
    pub fn begins_a_group(self) -> bool {
        matches!(self, Self::Level | Self::Learn)
    }
}

#[derive(Debug)]
pub struct Menu {
    pub items: Choices<Item>,
    /// The index of the unfinished game that Continue offers.
    pub game_to_continue: usize,
    /// The size typed so far, while the Board row is on Custom.
    pub size: Option<String>,
    /// Whether the size that was just entered is invalid.
    pub is_size_refused: bool,
    /// The boards that the Board row cycles through. Each remembers its last variant, such as renju
    /// for gomoku.
    boards: [Rules; NAMED.len()],
    /// The board for which `game_to_continue` was last chosen.
    followed_board: Rules,
}

impl Menu {
    pub fn new(model: &Model) -> Self {
        let mut items = Choices::new(ROWS);
        if model.venue.club().is_none() {
            items.remove(Item::PlaySomeone);
        }
        if !model.venue.offers_to_remember() {
            items.remove(Item::RememberMe);
        }
        if model.unfinished.games.is_empty() {
            items.remove(Item::Continue);
        }
        if !model.venue.is_own() || !cfg!(feature = "ssh") {
            items.remove(Item::Invite);
        }
        items.relabel(Item::Options, Options::title(model.settings.rules));
        Self {
            items,
            game_to_continue: 0,
            size: None,
            is_size_refused: false,
            boards: NAMED,
            followed_board: model.settings.rules,
        }
    }

    /// Returns what a row is set to, if it is a setting.
    pub fn value(&self, item: Item, model: &Model) -> Option<String> {
        match item {
            Item::Continue if model.unfinished.games.len() > 1 => {
                Some(capitalized(model.unfinished.games[self.game_to_continue].record.game.rules()))
            }
            Item::Level => Some(capitalized(model.settings.level)),
            Item::PlayAs => Some(capitalized(model.settings.play_as)),
            Item::Board if self.size.is_some() => Some("Custom".into()),
            Item::Board => Some(capitalized(model.settings.rules)),
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, model: &mut Model) -> Transition {
        match item {
            Item::PlaySomeone => return Transition::Lobby,
            Item::Continue => return self.continue_game(model),
            Item::StartCpu => return start(Player::Cpu(model.chosen_cpu()), model),
            Item::StartTwoPlayers => return start(Player::OWNER, model),
            Item::Invite => model.effects.push(Effect::Host(model.series_to_host())),
            Item::Level | Item::PlayAs | Item::Board => self.step_setting(Step::Next, model),
            Item::Options => return Transition::Options,
            Item::Learn => return Transition::LearnMenu(learn::menu::Item::Lessons),
            Item::RememberMe => model.effects.push(Effect::Club(ClubRequest::RememberMe)),
            Item::Help => return help(model),
            Item::Exit => model.effects.push(Effect::Quit),
        }
        Transition::Stay
    }

    fn continue_game(&self, model: &mut Model) -> Transition {
        let Some(game) = model.unfinished.games.get(self.game_to_continue).cloned() else {
            return Transition::Stay;
        };
        // The cursor keeps its place in the game that the player has just left.
        let was_on_the_table = model.table.series.record == game.record;
        model.resume(game);
        if was_on_the_table { Transition::Game } else { Transition::NewGame }
    }

    /// Changes the selected setting to its previous or next value.
    fn step_setting(&mut self, step: Step, model: &mut Model) {
        match self.items.selected() {
            Item::Continue => {
                self.game_to_continue =
                    step.wrapping_index(self.game_to_continue, model.unfinished.games.len());
            }
            Item::Level => {
                let level = step.cycle(&Difficulty::IN_MENU, model.settings.level);
                model.change_setting(Setting::Level(level));
            }
            Item::PlayAs => {
                let play_as = step.cycle(PlayAs::value_variants(), model.settings.play_as);
                model.change_setting(Setting::PlayAs(play_as));
            }
            Item::Board => self.step_board(step, model),
            _ => {}
        }
    }

    /// Cycles through the named boards and then Custom, where a size can be typed.
    fn step_board(&mut self, step: Step, model: &mut Model) {
        let custom = self.boards.len();
        let place = place_among(&self.boards, model.settings.rules);
        if let Some(place) = place {
            self.boards[place] = model.settings.rules;
        }
        let current = if self.size.is_some() { custom } else { place.unwrap_or(custom) };
        match self.boards.get(step.wrapping_index(current, custom + 1)) {
            Some(&rules) => {
                self.size = None;
                model.change_setting(Setting::Rules(rules));
            }
            None => self.size = Some(String::new()),
        }
        self.follow_board(model);
    }

    /// Points Continue at the chosen board's game, so that Space and Enter alone can reach every
    /// unfinished game.
    fn follow_board(&mut self, model: &Model) {
        let rules = model.settings.rules;
        if rules == self.followed_board {
            return;
        }
        self.followed_board = rules;
        self.items.relabel(Item::Options, Options::title(rules));
        let on_this_board =
            model.unfinished.games.iter().position(|saved| saved.record.game.rules() == rules);
        self.game_to_continue = on_this_board.unwrap_or(0);
    }

    fn is_typing_a_size(&self) -> bool {
        self.size.as_ref().is_some_and(|text| !text.is_empty())
    }

    /// Whether a key is part of a typed board size. On the Board row, any digit but 0 begins one.
    fn is_for_size(&self, key: Key) -> bool {
        let begins_a_size = matches!(key, Key::Char('1'..='9'));
        self.items.selected() == Item::Board && (begins_a_size || self.is_typing_a_size())
    }

    fn edit_size(&mut self, key: Key, action: Option<Action>, model: &mut Model) {
        let text = self.size.get_or_insert_default();
        match (action, key) {
            (Some(Action::Choose), _) => match parse_size(text) {
                Some(rules) => {
                    model.change_setting(Setting::Rules(rules));
                    self.follow_board(model);
                    self.size = None;
                }
                None => self.is_size_refused = true,
            },
            (Some(Action::Erase), _) => _ = text.pop(),
            (Some(Action::Back), _) => self.size = None,
            (_, Key::Char(typed @ ' '..='~')) if text.len() < MAX_SIZE_LEN => text.push(typed),
            _ => {}
        }
    }
}

impl State for Menu {
    fn context(&self, model: &Model) -> Context {
        if self.is_typing_a_size() {
            Context::Entry
        } else if self.value(self.items.selected(), model).is_some() {
            Context::Setting
        } else {
            Context::Menu
        }
    }

    fn accepts_paste(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        self.is_size_refused = false;
        // `Rules and clock` may have changed the rule while it covered the menu.
        self.follow_board(model);
        match message {
            Message::Paste(paste) => return review_pasted(paste, model),
            Message::Key(key, action) if self.is_for_size(key) => {
                self.edit_size(key, action, model);
                return Transition::Stay;
            }
            Message::Key(_, Some(Action::Help)) => return help(model),
            Message::Key(_, Some(Action::Quit)) => return self.choose(Item::Exit, model),
            _ => {}
        }

        let chosen = self.items.update(&message);
        if self.items.selected() != Item::Board {
            self.size = None;
        }
        if let Some(item) = chosen {
            return self.choose(item, model);
        }
        if let Some(step) = message.step() {
            self.step_setting(step, model);
        }
        Transition::Stay
    }
}

fn start(opponent: Player, model: &mut Model) -> Transition {
    model.start([Player::OWNER, opponent]);
    Transition::NewGame
}

fn help(model: &Model) -> Transition {
    Transition::Help { keys_of: Context::Board, rules: model.settings.rules }
}

fn review_pasted(paste: Paste, model: &mut Model) -> Transition {
    let games = match paste {
        Paste::Text(text) => Collection::new(&text, model.launch.flagged_board),
        Paste::TooLong => Err("it is too long to paste".into()),
    };
    match games {
        Ok(games) if games.count() > 1 => Transition::GameList(games),
        Ok(games) => open_review(&games, 0, model),
        Err(error) => show_import_error(&error, model),
    }
}
