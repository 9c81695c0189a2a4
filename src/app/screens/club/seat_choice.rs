//! The question for someone who runs a host's `ssh` line while the seat is taken.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Effect, Model};
use crate::club::{ClubRequest, TableId};

#[derive(Debug)]
pub struct SeatChoice {
    pub items: Choices<ClubRequest>,
}

impl SeatChoice {
    pub fn new() -> Self {
        let items = Choices::new(&[
            (ClubRequest::Watch(TableId::HOSTS), "Watch"),
            (ClubRequest::Join(TableId::HOSTS), "Take the seat"),
        ]);
        Self { items }
    }
}

impl State for SeatChoice {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::Menu;
        }
        if let Some(request) = self.items.update(&message) {
            model.effects.push(Effect::Club(request));
        }
        Transition::Stay
    }
}
