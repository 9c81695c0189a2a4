//! The confirmation before leaving a game against another person, or against a bot when the key may
//! have been meant as a square's letter.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Model};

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
        if message.is_back_or_quit() {
            return Transition::Uncover;
        }
        match self.items.update(&message) {
            Some(Item::Leave) => Transition::Menu,
            Some(Item::Stay) => Transition::Uncover,
            None => Transition::Stay,
        }
    }
}
