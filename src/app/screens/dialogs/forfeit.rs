//! The Forfeit screen says what a bot did wrong. It comes before Result, which has no room for
//! that.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Model};

#[derive(Debug)]
pub struct Forfeited {
    pub message: String,
    /// The list has one row, which goes on to Result.
    pub items: Choices<()>,
}

impl Forfeited {
    pub fn new(message: String) -> Self {
        Self { message, items: Choices::new(&[((), "See the board")]) }
    }
}

impl State for Forfeited {
    fn context(&self, _: &Model) -> Context {
        Context::LongList
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        let is_read = message.is_back_or_quit() || self.items.update(&message).is_some();
        if is_read { Transition::Game } else { Transition::Stay }
    }
}
