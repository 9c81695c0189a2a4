//! The screen that shows a member the one-time code that adds another machine's SSH key.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Model};
use crate::club::Code;

#[derive(Debug)]
pub struct KeyCode(pub Code);

impl State for KeyCode {
    fn context(&self, _: &Model) -> Context {
        Context::Reading
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        if message.is_back_or_quit() { Transition::Uncover } else { Transition::Stay }
    }
}
