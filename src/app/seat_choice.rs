//! The question for someone who runs a host's line while the seat is taken.

use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Effect, Model};
use crate::play::club::{ClubRequest, TableId};

#[derive(Debug)]
pub struct SeatChoice(pub Choices<ClubRequest>);

impl SeatChoice {
    pub(super) fn new() -> Self {
        let table = TableId::HOSTS;
        Self(Choices::new(&[
            (ClubRequest::Watch(table), "Watch"),
            (ClubRequest::Join(table), "Take the seat"),
        ]))
    }
}

impl State for SeatChoice {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        model.effects.extend(self.0.update(&message).map(Effect::Club));
        if message.action() == Some(Action::Back) { Transition::Menu } else { Transition::Stay }
    }
}
