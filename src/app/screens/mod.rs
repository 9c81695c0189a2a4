//! One module for each screen. Menu, Help, Playing and Result are the whole simple game.

pub mod help;
pub mod menu;
pub mod playing;
pub mod result;
pub mod state;

// These have grown around the four states.
pub mod club;
pub mod dialogs;
pub mod learn;

use enum_dispatch::enum_dispatch;
use tictactoe::Rules;

use super::{Context, Model, Situation};
use crate::coach::Task;
use club::lists::ClubList;
use club::lobby::Lobby;
use club::members_code::MembersCode;
use club::seat_choice::SeatChoice;
use club::setup::TournamentSetup;
use club::tournament::Tournament;
use dialogs::forfeit::Forfeited;
use dialogs::leaving::Leaving;
use dialogs::options::Options;
use help::Help;
use learn::game_list::GameList;
use learn::past_games::PastGames;
use learn::puzzle::Puzzles;
use learn::review::Reviewing;
use menu::Menu;
use playing::Playing;
use result::GameResult;
use state::{Message, State, Transition};

/// Each screen, with the state that lasts only as long as it is shown.
#[enum_dispatch(State)]
#[derive(Debug)]
pub enum Screen {
    Menu,
    Help,
    Playing,
    Result(GameResult),

    // The dialogs.
    Options,
    Leaving,
    Forfeit(Forfeited),

    // The screens for learning.
    PastGames,
    GameList,
    Puzzle(Puzzles),
    Review(Reviewing),

    // The screens of a visitor over SSH.
    Lobby,
    ClubList,
    MembersCode,
    TournamentSetup,
    Tournament,
    SeatChoice,
}
