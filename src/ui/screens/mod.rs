//! A widget for each screen.

mod captions;
mod help;
mod lobby;
mod menu;
mod past_games;
mod playing;
mod puzzle;
mod result;
mod review;
mod seat_choice;
mod status;

pub use help::HelpScreen;
pub use lobby::LobbyScreen;
pub use menu::MenuScreen;
pub use past_games::PastGamesScreen;
pub use playing::PlayingScreen;
pub use puzzle::PuzzleScreen;
pub use result::ResultScreen;
pub use review::ReviewScreen;
pub use seat_choice::SeatChoiceScreen;
