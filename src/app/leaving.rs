//! The question that is asked before a friend's game is ended too. Like Help, it covers a screen.

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Model};

#[derive(Debug)]
pub struct Leaving(pub Choices<Transition>);

impl Leaving {
    pub(super) fn new() -> Self {
        Self(Choices::new(&[(Transition::Uncover, "Stay"), (Transition::Menu, "Leave")]))
    }
}

impl State for Leaving {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        let is_back = message.action() == Some(Action::Back);
        self.0.update(&message).unwrap_or(if is_back {
            Transition::Uncover
        } else {
            Transition::Stay
        })
    }
}
