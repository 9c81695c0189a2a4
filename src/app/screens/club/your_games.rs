//! The list of a member's slow games.

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model, Situation};
use crate::club::{ClubRequest, SlowGameId};

/// The games themselves are in the model, where the club keeps them current.
#[derive(Debug)]
pub struct YourGames {
    /// The selection stays with its game when the rows move.
    selected: Option<SlowGameId>,
}

impl YourGames {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::Club(ClubRequest::ReadYourGames));
        Self { selected: model.venue.slow_games().first().map(|game| game.id) }
    }

    /// Returns the index of the selected row.
    pub fn index(&self, model: &Model) -> usize {
        let games = model.venue.slow_games();
        games.iter().position(|game| Some(game.id) == self.selected).unwrap_or(0)
    }
}

impl State for YourGames {
    fn context(&self, model: &Model) -> Context {
        if model.venue.slow_games().is_empty() { Context::Reading } else { Context::LongList }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(model.venue.slow_games().len(), model)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            model.effects.push(Effect::Club(ClubRequest::CloseYourGames));
            return Transition::Lobby;
        }
        let games = model.venue.slow_games();
        let index = selection_after(&message, self.index(model), games.len());
        self.selected = games.get(index).map(|game| game.id);
        if let Some(id) = self.selected.filter(|_| chooses(&message, index)) {
            model.effects.push(Effect::Club(ClubRequest::OpenSlowGame(id)));
        }
        Transition::Stay
    }
}
