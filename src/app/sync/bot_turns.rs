//! Tells the bots when to move, wait and leave. The app knows only which seats hold a bot, and the
//! front end runs the processes.

use crate::app::{App, Effect};

/// What the bots at the player's table are to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum BotInstruction {
    /// No game with a bot is going on, so no process is needed.
    #[default]
    Leave,
    /// It is not a bot's turn, or the board is not in play. An answer that comes now is held until
    /// later.
    Wait,
    /// A bot's move is wanted in the series with this revision.
    Move { revision: u64 },
}

impl App {
    /// Sends the bots their instruction if it has changed, so that no screen has to stop a bot.
    pub fn sync_bots(&mut self) {
        let series = &self.model.table.series;
        let instruction = if !self.model.table.is_in_a_game_with_a_bot() {
            BotInstruction::Leave
        } else if self.is_board_in_play() && series.bot_to_move().is_some() {
            BotInstruction::Move { revision: series.revision }
        } else {
            BotInstruction::Wait
        };
        if instruction != self.bot_instruction {
            self.bot_instruction = instruction;
            self.model.effects.push(Effect::InstructBots(instruction));
        }
    }
}
