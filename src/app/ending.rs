//! The Result screen, and the review within it.

use std::time::{Duration, Instant};

use super::Action::{Back, Quit};
use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Model};
use crate::coach::{Answer, Review, Task};
use crate::play::Proposal::{AnotherGame, Undo};
use crate::play::Request::{Propose, Rewind};

/// So that a double tap on the last move cannot skip the result.
const DEAF_FOR: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Ending {
    since: Instant,
    pub stage: Stage,
    /// Once it has been asked for and worked out.
    pub review: Option<Review>,
}

#[derive(Debug)]
pub enum Stage {
    Choices(Choices<Item>),
    Review { step: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    PlayAgain,
    Review,
    Leave,
}

impl Ending {
    pub(super) fn new(model: &Model) -> Self {
        Self { since: model.now, stage: choices(model), review: None }
    }

    fn open_review(&mut self, model: &Model) {
        let record = &model.series.record;
        let own_mark = record.only_seat_of(model.person).map(|seat| record.mark_of(seat));
        let step = self.review.as_ref().map_or(0, |review| review.opening_move(own_mark));
        self.stage = Stage::Review { step };
    }
}

fn choices(model: &Model) -> Stage {
    let leave = (Item::Leave, model.way_out());
    Stage::Choices(Choices::new(&[
        (Item::PlayAgain, "Play again"),
        (Item::Review, "Review"),
        leave,
    ]))
}

impl State for Ending {
    fn context(&self, _: &Model) -> Context {
        match self.stage {
            Stage::Choices(_) => Context::Result,
            Stage::Review { .. } => Context::Review,
        }
    }

    fn task(&self, _: &Model) -> Option<Task> {
        (matches!(self.stage, Stage::Review { .. }) && self.review.is_none())
            .then_some(Task::Review)
    }

    fn ignores(&self, message: &Message, model: &Model) -> bool {
        let placing = model.keymap.keys(Action::Place);
        let could_be_a_move = !matches!(message, Message::Key(key, _) if !placing.contains(key));
        could_be_a_move && model.now < self.since + DEAF_FOR
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let action = message.action();
        match (&mut self.stage, message) {
            (_, Message::BoardChanged) => return Transition::Game,
            (_, Message::Answer(Answer::Review(review))) => {
                self.review = Some(review);
                self.open_review(model);
            }
            _ if action == Some(Action::Help) => {
                let is_review = self.context(model) == Context::Review;
                let keys = if is_review { Context::Review } else { model.board_context() };
                return Transition::Help(keys, model.series.game().rules());
            }
            (Stage::Choices(items), message) => match (items.update(&message), action) {
                (Some(Item::PlayAgain), _) => model.request(Propose(AnotherGame)),
                (Some(Item::Review), _) => self.open_review(model),
                (_, Some(Action::Undo)) => model.request(Propose(Undo)),
                (Some(Item::Leave), _) | (_, Some(Back | Quit)) => return Transition::Leave,
                (None, _) => {}
            },
            (Stage::Review { step }, _) => match (action, &self.review) {
                (Some(Back | Quit), _) => self.stage = choices(model),
                (Some(Action::Left), _) => *step = step.saturating_sub(1),
                (Some(Action::Right), Some(review)) if *step + 1 < review.moves.len() => *step += 1,
                // Back to just before the move on show, so that it can be played differently.
                (Some(Action::Choose), Some(_)) => model.request(Rewind(*step)),
                _ => {}
            },
        }
        Transition::Stay
    }
}
