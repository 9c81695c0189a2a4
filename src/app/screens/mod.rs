//! The screens, which are the states of the state machine. Each has a module, and implements
//! [`State`]. Menu, Help, Playing and Result make up the whole simple game.
//!
//! These modules handle input and hold state. Their counterparts in `ui::screens` draw them.

pub mod help;
pub mod menu;
pub mod playing;
pub mod result;
pub mod state;

// The simple game needs none of these.
pub mod club;
pub mod dialogs;
pub mod learn;

use std::time::Instant;

use enum_dispatch::enum_dispatch;
use tictactoe::Rules;

use super::{Context, Model, Situation};
use crate::coach::Task;
use club::challenge::ChallengeChoice;
use club::key_code::KeyCode;
use club::lists::ClubList;
use club::lobby::Lobby;
use club::members_code::MembersCode;
use club::opponents::Opponents;
use club::past_tournaments::PastTournaments;
use club::seat_choice::SeatChoice;
use club::setup::TournamentSetup;
use club::tournament::Tournament;
use club::your_games::YourGames;
use dialogs::forfeit::Forfeited;
use dialogs::leaving::Leaving;
use dialogs::options::Options;
use help::Help;
use learn::analysis::AnalysisBoard;
use learn::game_list::GameList;
use learn::lessons::LessonList;
use learn::menu::LearnMenu;
use learn::past_games::PastGames;
use learn::progress::ProgressPage;
use learn::puzzle::Puzzles;
use menu::Menu;
use playing::Playing;
use result::GameResult;
use state::{Message, State, Transition};

/// A screen, with the state that lasts only while it is open. `enum_dispatch` forwards each method
/// of [`State`] to the variant.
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
    LearnMenu,
    PastGames,
    GameList,
    Lessons(LessonList),
    Puzzle(Puzzles),
    Progress(ProgressPage),
    Analysis(AnalysisBoard),

    // The screens of a visitor over SSH.
    Lobby,
    YourGames,
    ClubList,
    Opponents,
    Challenge(ChallengeChoice),
    MembersCode,
    KeyCode,
    TournamentSetup,
    Tournament,
    PastTournaments,
    SeatChoice,
}
