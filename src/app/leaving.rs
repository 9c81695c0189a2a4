//! The question that is asked before a friend's game is ended too. Like Help, it covers a screen.

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Model};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Stay,
    Leave,
}

#[derive(Debug)]
pub struct Leaving(pub Choices<Item>);

impl Leaving {
    pub(super) fn new() -> Self {
        Self(Choices::new(&[(Item::Stay, "Stay"), (Item::Leave, "Leave")]))
    }
}

impl State for Leaving {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        match (self.0.update(&message), message.action()) {
            (Some(Item::Leave), _) => Transition::Menu,
            (Some(Item::Stay), _) | (_, Some(Action::Back)) => Transition::Uncover,
            (None, _) => Transition::Stay,
        }
    }
}
