//! The harder game that the Result screen suggests to a player who has outgrown their opponent.

use tictactoe::{Level, Rules};

use crate::app::Model;
use crate::play::{Cpu, Difficulty, Player, Seat, Setting};
use crate::text::rules::variants;

/// The same result this many times in a row triggers a suggestion.
const TIMES_IN_A_ROW: u64 = 2;

/// From this rung up, classic is nearly always drawn, so its ladder leads no further.
const FIRST_DRAWING_RUNG: u8 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    Level(Level),
    /// The player draws on the classic board with a CPU that is all but unbeatable.
    Ultimate,
}

impl NextStep {
    /// Returns the suggestion, if the game that has just ended calls for one.
    pub fn after_game(model: &Model) -> Option<Self> {
        let record = &model.table.series.record;
        let [Player::OWNER, Player::Cpu(cpu)] = record.players else {
            return None;
        };
        let rules = record.game.rules();
        let streak = model.progress.stats.against(rules, Player::Cpu(cpu.off_the_ladder()))?.streak;
        if streak.length < TIMES_IN_A_ROW || streak.winner != record.winner() {
            return None;
        }

        // Someone with a game of Ultimate under way knows of it already, and a new game would
        // replace theirs.
        let is_playing_ultimate = variants(Rules::ULTIMATE)
            .into_iter()
            .any(|rules| !model.unfinished.on(rules).is_empty());
        match (streak.winner, cpu) {
            (Some(Seat::First), Cpu::Level(level)) => {
                Level::ALL.iter().copied().find(|&next| next > level).map(Self::Level)
            }
            (None, _) if rules == Rules::CLASSIC && is_all_but_unbeatable(cpu) => {
                if is_playing_ultimate {
                    None
                } else {
                    Some(Self::Ultimate)
                }
            }
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Level(Level::Easy) => "Try Easy",
            Self::Level(Level::Medium) => "Try Medium",
            Self::Level(_) => "Try Hard",
            Self::Ultimate => "Try Ultimate",
        }
    }

    /// Changes the settings, and starts the game that was suggested.
    pub fn apply(self, model: &mut Model) {
        // Hard would crush a newcomer to Ultimate, so they start on its ladder.
        let (rules, level) = match self {
            Self::Level(level) => (model.table.series.game().rules(), Difficulty::Level(level)),
            Self::Ultimate => (Rules::ULTIMATE, Difficulty::Ladder),
        };
        if rules != model.settings.rules {
            model.change_setting(Setting::Rules(rules));
        }
        model.change_setting(Setting::Level(level));
        let players = [Player::OWNER, Player::Cpu(model.chosen_cpu())];
        model.start_with_clock(players, model.table.series.time_control());
    }
}

fn is_all_but_unbeatable(cpu: Cpu) -> bool {
    match cpu {
        Cpu::Level(level) => level == Level::Hard,
        Cpu::Rung(rung) | Cpu::Ladder(rung) => rung.number() >= FIRST_DRAWING_RUNG,
    }
}
