//! The screen that shows a member who has no SSH key the code by which the club knows them.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Model};

#[derive(Debug)]
pub struct MembersCode;

impl State for MembersCode {
    fn context(&self, _: &Model) -> Context {
        Context::Reading
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        if message.is_back_or_quit() { Transition::Uncover } else { Transition::Stay }
    }
}
