//! The part of the Playing screen on which a side is chosen, in a Swap2 opening.

use tictactoe::{Level, Swap2Choice, Swap2Move};

use crate::app::screens::state::Message;
use crate::app::{Action, Choices, Model};
use crate::coach::Task;
use crate::play::{Cpu, Request};
use crate::text::swap2::label;

/// The choice that the player has to make.
#[derive(Debug)]
pub struct SideChoice {
    pub items: Choices<Swap2Choice>,
    pub wants_tip: bool,
    /// What Hard would choose, once that has been requested and computed.
    pub tip: Option<Swap2Choice>,
}

impl SideChoice {
    /// Returns `None` unless it is the player's turn to choose.
    pub fn if_due(model: &Model) -> Option<Self> {
        let choices = model.table.series.record.choices_due();
        if choices.is_empty() || !model.table.is_my_turn() {
            return None;
        }
        let rows: Vec<_> = choices.iter().map(|&choice| (choice, label(choice))).collect();
        Some(Self { items: Choices::new(&rows), wants_tip: false, tip: None })
    }

    pub fn handle_input(&mut self, message: &Message, model: &mut Model) {
        if let Some(choice) = self.items.update(message) {
            model.request(Request::Choose(choice));
        } else if message.action() == Some(Action::Tip) {
            self.wants_tip = true;
            model.request(Request::NoteCoaching);
        }
    }

    pub fn set_tip(&mut self, step: Swap2Move) {
        if let Swap2Move::Choose(choice) = step {
            self.tip = Some(choice);
        }
    }
}

/// Returns the task that finds the tip for a choice of side, if the player has asked for one.
pub fn task(choice: Option<&SideChoice>, model: &Model) -> Option<Task> {
    let Some(SideChoice { wants_tip: true, tip: None, .. }) = choice else {
        return None;
    };
    let record = &model.table.series.record;
    Some(Task::Swap2Move(record.game.clone(), record.swap2?, Cpu::Level(Level::Hard)))
}
