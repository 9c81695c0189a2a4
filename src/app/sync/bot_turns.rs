//! The app's part in a game with a bot. It knows only that a seat holds one, and says when that is
//! to move, to wait and to leave.

use crate::app::{Action, App, Effect, Key, Model};
use crate::play::{Cause, Request};
use crate::text::notation::read_column;

/// What the bots at the player's table are to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum BotCue {
    /// No game with a bot is going on, so no process is needed.
    #[default]
    Leave,
    /// It is another's turn, or the board is not in play. An answer that comes now is kept.
    Wait,
    /// A bot's move is wanted in the series with this revision.
    Move { revision: u64 },
}

impl App {
    /// Gives the bots their cue if that has changed. No screen then has to remember to end one.
    pub fn sync_bots(&mut self) {
        let series = &self.model.series;
        let cue = if !self.model.is_in_a_game_with_a_bot() {
            BotCue::Leave
        } else if self.is_board_in_play() && series.bot_to_move().is_some() {
            BotCue::Move { revision: series.revision }
        } else {
            BotCue::Wait
        };
        if cue != self.bot_cue {
            self.bot_cue = cue;
            self.model.effects.push(Effect::CueBots(cue));
        }
    }
}

impl Model {
    pub fn is_in_a_game_with_a_bot(&self) -> bool {
        let record = &self.series.record;
        self.is_at_table() && record.has_a_bot() && !record.is_over()
    }

    /// Whether the key that leaves a game with a bot may be meant as the letter of a square, as Q
    /// may on a wide board. Leaving ends the bot, so it could not be taken back.
    pub fn might_leave_a_bot_by_mistake(&self) -> bool {
        if !self.is_in_a_game_with_a_bot() || self.is_watching() {
            return false;
        }
        let rules = self.series.game().rules();
        let names_a_column = |key: &Key| match key {
            Key::Char(letter) => read_column(&letter.to_string(), rules).is_ok(),
            _ => false,
        };
        let ways_out = [Action::Back, Action::Quit];
        ways_out.into_iter().any(|action| self.keymap.keys(action).iter().any(names_a_column))
    }

    /// Ends the game as a loss for the bot to move, and keeps the message for the next screen.
    pub fn forfeit_for_bot(&mut self, cause: Cause, message: String) {
        self.unread_forfeit = Some(message);
        self.request(Request::ForfeitForBot(cause));
    }
}
