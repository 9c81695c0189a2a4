//! Draws the screens that only a club has.

mod challenges;
mod key_code;
mod lists;
mod lobby;
mod members_code;
mod past_tournaments;
mod seat_choice;
mod setup;
mod tournament;
mod your_games;

use std::fmt::Display;

pub use challenges::{ChallengeScreen, OpponentsScreen};
pub use key_code::KeyCodeScreen;
pub use lists::ClubListScreen;
pub use lobby::LobbyScreen;
pub use members_code::{MembersCodeScreen, about_being_remembered};
pub use past_tournaments::PastTournamentsScreen;
pub use seat_choice::SeatChoiceScreen;
pub use setup::SetupScreen;
pub use tournament::TournamentScreen;
pub use your_games::YourGamesScreen;

use crate::club::Rating;
use crate::text::words::padded;

/// The most columns that a row of a club's list takes.
const LIST_WIDTH: u16 = 78;
/// The columns for a name, with room for its number.
const NAME_WIDTH: usize = 16;

/// Formats a member's rating, or says that someone who has none is a guest.
fn rating_or_guest(rating: Option<Rating>) -> String {
    rating.map_or("guest".to_owned(), |rating| rating.to_string())
}

fn name_column(name: impl Display) -> String {
    padded(name, NAME_WIDTH)
}
