//! The question for someone who runs a host's line while the seat is taken.

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Effect, Model};
use crate::play::club::{TableId, Wish};

#[derive(Debug)]
pub struct Doorway(pub Choices<Wish>);

impl Doorway {
    pub(super) fn new() -> Self {
        let table = TableId::HOSTS;
        Self(Choices::new(&[(Wish::Watch(table), "Watch"), (Wish::Join(table), "Take the seat")]))
    }
}

impl State for Doorway {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        model.effects.extend(self.0.update(&message).map(Effect::Club));
        if message.action() == Some(Action::Back) { Transition::Menu } else { Transition::Stay }
    }
}
