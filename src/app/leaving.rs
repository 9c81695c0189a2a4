//! Leaving a game, from Playing or from Result.

use super::state::{Message, Transition};
use super::{Action, Choices, Effect, Model};
use crate::play::{GameRecord, Person, Presence};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Stay,
    Leave,
}

/// The question that is asked before a friend's game is ended too.
pub type Leaving = Choices<Decision>;

/// Leaves at once where that costs nobody anything. Otherwise returns the question to ask.
pub fn leave(model: &mut Model) -> Result<Transition, Leaving> {
    if model.friend() == Presence::Awaited {
        return Ok(part(model));
    }
    if !model.is_alone() {
        return Err(Choices::new(&[(Decision::Stay, "Stay"), (Decision::Leave, "Leave")]));
    }
    // An untouched game is worth keeping, but not in place of one that has begun.
    let record = model.series.record();
    let is_free = !model.unfinished.as_ref().is_some_and(GameRecord::is_begun);
    if is_free && record.game.outcome().is_none() {
        model.unfinished = Some(record.clone());
    }
    Ok(Transition::Menu)
}

/// `None` once the answer is to stay.
pub fn answer(question: &mut Leaving, message: &Message, model: &mut Model) -> Option<Transition> {
    match (question.update(message), message.action()) {
        (Some(Decision::Leave), _) => Some(part(model)),
        (Some(Decision::Stay), _) | (_, Some(Action::Back)) => None,
        _ => Some(Transition::Stay),
    }
}

/// A guest has no menu to go to.
pub fn label(model: &Model) -> &'static str {
    if model.person == Person::LOCAL { "Main menu" } else { "Leave" }
}

fn part(model: &mut Model) -> Transition {
    if model.person != Person::LOCAL {
        model.effects.push(Effect::Quit);
        return Transition::Stay;
    }
    model.stop_hosting();
    Transition::Menu
}
