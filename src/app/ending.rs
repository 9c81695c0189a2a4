//! The Result screen.

use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::Action::{Back, Quit};
use super::state::{Message, State, Subject, Transition};
use super::{Action, Choices, Context, Model};
use crate::play::Proposal::{AnotherGame, Undo};
use crate::play::Request::Propose;

/// So that a double tap on the last move cannot skip the result.
const DEAF_FOR: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Ending {
    since: Instant,
    pub items: Choices<Item>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    PlayAgain,
    Review,
    Leave,
}

impl Ending {
    pub(super) fn new(model: &Model) -> Self {
        let rows = [
            (Item::PlayAgain, "Play again"),
            (Item::Review, "Review"),
            (Item::Leave, model.way_out()),
        ];
        Self { since: model.now, items: Choices::new(&rows) }
    }
}

impl State for Ending {
    fn context(&self, _: &Model) -> Context {
        Context::Result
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
            (Some(Item::PlayAgain), _) => model.request(Propose(AnotherGame)),
            (Some(Item::Review), _) => {
                self.items.index = 0;
                return Transition::Review(Subject::Played(model.series.record.clone()).into());
            }
            (Some(Item::Leave), _) | (_, Some(Back | Quit)) => return Transition::Leave,
            (_, Some(Action::Undo)) => model.request(Propose(Undo)),
            (_, Some(Action::Help)) => {
                return Transition::Help(model.board_context(), model.series.game().rules());
            }
            (None, _) => {}
        }
        Transition::Stay
    }
}
