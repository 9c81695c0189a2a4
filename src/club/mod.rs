//! A club is many tables, the members who play at them, and a tournament. A host's game is a club
//! with one table.
//!
//! Someone who logs in is [admitted](Club::admit) as a [`Visitor`], and then makes requests: to
//! look at the *lobby*, or to open, join or watch a table. A visitor is a [`Member`], whom the club
//! remembers, or a *guest*. Whoever takes a seat is its *holder*, and the seat is kept for a holder
//! whose connection drops.
//!
//! A club works from memory. It starts from a [`SavedClub`], and hands over its [`Changes`] to
//! whoever stores them. Only a [`SlowGame`] is read when it is needed.

mod agenda;
mod arena;
mod challenges;
mod code;
mod handle;
mod limits;
mod members;
mod order;
mod request;
mod saved;
mod slow_game;
mod state;
mod storage;
mod table;
#[cfg(test)]
mod tests;
mod tournament_record;
mod views;
mod visitor;

pub use agenda::{Agenda, ChallengeStatus, ChallengeView, KeptTable};
pub use arena::{Arena, Entrant, TournamentInfo, TournamentTerms};
pub use challenges::Challenges;
pub use challenges::challenge::{
    Challenge, ChallengeDenial, ChallengeOutcome, ChallengePair, ChallengeRequest, ChallengeStage,
    ChallengeTerms,
};
pub use code::{Code, CodePart};
pub use handle::Club;
pub use limits::ClubLimits;
pub use members::Members;
pub use members::member::{LoginMethod, MOST_KEYS, Member, MemberId, MemberKey};
pub use members::name_index::NamePrefix;
pub use members::one_time_code::{CodePurpose, OneTimeCode};
pub use members::rating::{Ranking, Rating, RatingChange};
pub use order::Order;
pub use request::{ClubNews, ClubRequest, Denial, Profile, Seating};
pub use saved::{Changes, FinishedGame, GameNumber, GameSeat, RECENT_GAMES, SavedClub, SavedTable};
pub use slow_game::{
    ClubTime, MOST_SLOW_GAMES, SavedSlowGames, SlowGame, SlowGameId, SlowGameReader, SlowStage,
    SlowStatus, YourGame,
};
pub use state::table_entry::TIME_TO_COME;
pub use state::tournament::TIME_FOR_FIRST_MOVE;
pub use table::{Holder, Privacy, TableId};
pub use tournament_record::{TableRow, TournamentRecord};
pub use views::{
    Attendee, Candidate, Candidates, Listing, LobbyView, Placing, TournamentStage, TournamentView,
};
pub use visitor::Visitor;
pub use visitor::seats::JoinedTable;
pub use visitor::welcome::{Identity, Refusal, Welcome};
