//! Players, the table that referees them, and the record of a game. Nothing here knows of
//! screens or files.

mod clock;
mod cpu;
mod cut_short;
mod ending;
mod name;
mod opening;
mod player;
pub mod progress;
mod record;
mod request;
mod saved_game;
mod series;
mod settings;
mod small_board;
mod table;
#[cfg(test)]
mod tests;

pub use clock::{Clock, TimeControl};
pub use cpu::{Cpu, Difficulty, parse_rung};
pub use cut_short::cut_short_after;
pub use ending::{Cause, Decision, Ending};
pub use name::Name;
pub use opening::Opening;
pub use player::{BySeat, Person, Player, Presence, Seat};
pub use progress::ladder::{Climb, Ladder, Standing};
pub use progress::practice::{Fingerprint, Practice, PuzzleProgress, Recall};
pub use progress::stats::{Scoreline, Stats};
pub use record::{GameKind, GameRecord, Page, PageCursor};
pub use request::{Progress, Proposal, Refusal, Request, Visit};
pub use saved_game::{Elsewhere, GameId, SavedGame, random_number};
pub use series::{Occasion, Series, WAIT_TO_CLAIM};
pub use settings::{Bell, PlayAs, Setting, Settings};
pub use small_board::SmallBoard;
pub use table::{News, Table, Viewer};
