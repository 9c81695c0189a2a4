//! The Result screen shows how a game ended, and offers what to do next.

pub mod next_step;

use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::state::{Message, State, Subject, Transition};
use crate::app::{Action, Choices, Context, Model, NextStep, Step};
use crate::play::{Person, Presence, Proposal, Refusal, Request};
use crate::text::rules::named_with;

/// Clicks, and keys that place a mark, are ignored for this long, so that a double tap on the last
/// move cannot skip the result.
const DEBOUNCE_TIME: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct GameResult {
    pub items: Choices<Item>,
    shown_at: Instant,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    PlayAgain,
    Review,
    Try(NextStep),
    /// A host picks the board of the next game here.
    Board,
    Leave,
}

impl GameResult {
    pub fn new(model: &Model) -> Self {
        if model.table.is_from_analysis() {
            let items = Choices::new(&[(Item::Leave, model.exit_label())]);
            return Self { items, shown_at: model.now };
        }

        let mut items = Choices::new(&[
            (Item::PlayAgain, "Play again"),
            (Item::Review, "Review"),
            (Item::Board, "Board"),
        ]);
        if let Some(step) = NextStep::after_game(model) {
            items.push(Item::Try(step), step.label());
        }
        items.push(Item::Leave, model.exit_label());
        if !can_play_again(model) {
            items.remove(Item::PlayAgain);
        }
        if !model.table.is_host() {
            items.remove(Item::Board);
        }
        Self { items, shown_at: model.now }
    }

    /// Returns the board that the next game will be played on.
    pub fn next_board(model: &Model) -> Rules {
        model.table.series.next_board.unwrap_or(model.table.series.game().rules())
    }

    fn handle_input(&mut self, message: &Message, model: &mut Model) -> Transition {
        if let Some(item) = self.items.update(message) {
            return self.choose(item, model);
        }
        if let Some(step) = message.step() {
            step_board(step, model);
        }
        match message.action() {
            Some(Action::Back | Action::Quit) => return Transition::Leave,
            Some(Action::Undo) => model.request(Request::Propose(Proposal::Undo)),
            Some(Action::Help) => {
                let rules = model.table.series.game().rules();
                return Transition::Help { keys_of: Context::Result, rules };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn choose(&mut self, item: Item, model: &mut Model) -> Transition {
        match item {
            Item::PlayAgain => model.play_again(),
            Item::Review => {
                // Select the first row, so that Enter plays again after the review.
                self.items.index = 0;
                return Transition::analysis(Subject::played(&model.table.series.record, model));
            }
            Item::Try(step) => {
                step.apply(model);
                return Transition::NewGame;
            }
            Item::Board => step_board(Step::Next, model),
            Item::Leave => return Transition::Leave,
        }
        Transition::Stay
    }
}

/// Whether the player has somebody to ask for another game.
fn can_play_again(model: &Model) -> bool {
    match model.table.opponents_presence() {
        Presence::Here => model.table.person() != Person::Watcher,
        Presence::Awaited | Presence::Gone => !model.table.series.is_slow(),
        Presence::Left => false,
    }
}

/// Cycles the next game's board through the named boards, and the one that the host began with.
fn step_board(step: Step, model: &mut Model) {
    let boards = named_with(model.settings.rules);
    let next = step.cycle(&boards, GameResult::next_board(model));
    model.request(Request::ChooseBoard(next));
}

impl State for GameResult {
    fn context(&self, _: &Model) -> Context {
        if self.items.selected() == Item::Board { Context::NextBoard } else { Context::Result }
    }

    fn board(&self, model: &Model) -> Option<Rules> {
        Some(model.table.series.game().rules())
    }

    fn ignores(&self, message: &Message, model: &Model) -> bool {
        let could_be_a_move = match message {
            Message::Key(key, _) => model.keymap.keys(Action::Place).contains(key),
            _ => true,
        };
        could_be_a_move && model.now < self.shown_at + DEBOUNCE_TIME
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            Message::Key(..) | Message::Click(_) => return self.handle_input(&message, model),
            Message::BoardChanged => return Transition::Game,
            // The opponent has come or gone, so the list is rebuilt.
            Message::TableChanged if can_play_again(model) != self.items.has(Item::PlayAgain) => {
                let selected = self.items.selected();
                *self = Self::new(model);
                self.items.select(selected);
            }
            Message::Refused(refusal @ (Refusal::NeedsBothPlayers | Refusal::TooManyGames)) => {
                model.notices.push_front(refusal.to_string());
            }
            _ => {}
        }
        Transition::Stay
    }
}
