//! The Result screen.

use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::Action::{Back, Quit};
use super::choices::neighbour;
use super::state::{Message, State, Subject, Transition};
use super::{Action, Choices, Context, Model, Step, Target};
use crate::play::Proposal::{AnotherGame, Undo};
use crate::play::Request::{ChooseBoard, Propose};
use crate::play::{Person, Presence};
use crate::text::rules::NAMED;

/// So that a double tap on the last move cannot skip the result.
const DEAF_FOR: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct GameResult {
    since: Instant,
    pub items: Choices<Item>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    PlayAgain,
    Review,
    /// A host's, for the next game.
    Board,
    Leave,
}

impl GameResult {
    pub(super) fn new(model: &Model) -> Self {
        let rows = [
            (Item::PlayAgain, "Play again"),
            (Item::Review, "Review"),
            (Item::Board, "Board"),
            (Item::Leave, model.way_out()),
        ];
        let items = Choices::new(&rows).only_if(Item::Board, model.is_host());
        let can_play = model.person() != Person::WATCHER && model.friend() != Presence::Left;
        Self { since: model.now, items: items.only_if(Item::PlayAgain, can_play) }
    }

    pub fn next_board(model: &Model) -> Rules {
        model.series.next_board.unwrap_or(model.series.game().rules())
    }

    /// The named boards, and the one that the host began with.
    fn step_board(step: Step, model: &mut Model) {
        let own = Some(model.settings.rules).filter(|rules| !NAMED.contains(rules));
        let boards = Vec::from_iter(NAMED.into_iter().chain(own));
        model.request(ChooseBoard(neighbour(&boards, Self::next_board(model), step)));
    }
}

impl State for GameResult {
    fn context(&self, _: &Model) -> Context {
        if self.items.selected() == Item::Board { Context::NextBoard } else { Context::Result }
    }

    fn board(&self, model: &Model) -> Option<Rules> {
        Some(model.series.game().rules())
    }

    fn ignores(&self, message: &Message, model: &Model) -> bool {
        let placing = model.keymap.keys(Action::Place);
        let could_be_a_move = !matches!(message, Message::Key(key, _) if !placing.contains(key));
        could_be_a_move && model.now < self.since + DEAF_FOR
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match (self.items.update(&message), message.action()) {
            _ if matches!(message, Message::BoardChanged) => return Transition::Game,
            _ if matches!(message, Message::TableChanged) && model.friend() == Presence::Left => {
                *self = Self::new(model);
            }
            (Some(Item::PlayAgain), _) => model.request(Propose(AnotherGame)),
            (Some(Item::Review), _) => {
                self.items.index = 0;
                return Transition::Review(Subject::Played(model.series.record.clone()).into());
            }
            (Some(Item::Leave), _) | (_, Some(Back | Quit)) => return Transition::Leave,
            (Some(Item::Board), _) | (_, Some(Action::Right)) => {
                Self::step_board(Step::Next, model)
            }
            (_, Some(Action::Left)) => Self::step_board(Step::Previous, model),
            (_, Some(Action::Undo)) => model.request(Propose(Undo)),
            (_, Some(Action::Help)) => {
                return Transition::Help(Context::Result, model.series.game().rules());
            }
            (None, _) => {
                if let Message::Click(Target::Arrow(_, step)) = message {
                    Self::step_board(step, model);
                }
            }
        }
        Transition::Stay
    }
}
