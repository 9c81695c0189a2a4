//! What leaving a game does to it, and the question that is asked if a friend plays in it too.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Model};
use crate::play::Request;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Stay,
    Leave,
}

#[derive(Debug)]
pub struct Leaving {
    pub items: Choices<Item>,
}

impl Leaving {
    pub fn new() -> Self {
        Self { items: Choices::new(&[(Item::Stay, "Stay"), (Item::Leave, "Leave")]) }
    }
}

impl State for Leaving {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        if message.is_way_out() {
            return Transition::Uncover;
        }
        match self.items.update(&message) {
            Some(Item::Leave) => Transition::Menu,
            Some(Item::Stay) => Transition::Uncover,
            None => Transition::Stay,
        }
    }
}

impl Model {
    /// Whether leaving would lose the game. If not, the game counts for nothing.
    pub fn would_resign_by_leaving(&self) -> bool {
        self.would_let_a_friend_down() && self.series.is_lost_by_leaving()
    }

    /// Returns what the table still has to do before the player leaves it.
    pub fn request_before_leaving(&self) -> Option<Request> {
        if self.would_resign_by_leaving() {
            Some(Request::Resign)
        } else if self.can_stop_clock() {
            Some(Request::StopClock)
        } else {
            None
        }
    }
}
