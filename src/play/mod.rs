//! Players, the table that referees them, and the record of a game. Nothing here knows of
//! screens or files.

mod bell;
mod game;
mod players;
pub mod progress;
mod request;
mod series;
mod settings;
mod table;
#[cfg(test)]
mod tests;

pub use bell::Bell;
pub use game::clock::{Clock, TimeControl};
pub use game::ending::{Cause, Decision, Ending};
pub use game::forfeit_kind::ForfeitKind;
pub use game::opening::Opening;
pub use game::record::{GameKind, GameRecord, Page, PageCursor, TournamentNumber};
pub use game::saved_game::{Elsewhere, GameId, SavedGame, random_number};
pub use game::small_board::SmallBoard;
pub use players::cpu::{Cpu, Difficulty, parse_rung};
pub use players::name::Name;
pub use players::player::{BySeat, Person, Player, Presence, Seat};
pub use progress::ladder::{Climb, Ladder, LadderProgress};
pub use progress::practice::{
    Achievement, DailyRun, Fingerprint, Practice, PracticeScope, PuzzleProgress,
};
pub use progress::stats::{Scoreline, Stats};
pub use request::{Attendance, Proposal, Refusal, Request, TableChange};
pub use series::{LONGEST_STALL, STALL_WARNING, Stall};
pub use series::{Occasion, Series, SlowTerms, TIME_FOR_A_SLOW_MOVE, WAIT_TO_CLAIM};
pub use settings::{PlayAs, Setting, Settings};
pub use table::{News, Table, Viewer};
