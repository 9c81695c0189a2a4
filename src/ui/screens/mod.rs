//! A widget for each screen, and [`CurrentScreen`], which picks among them.

mod club;
mod dialogs;
mod help;
mod learn;
mod menu;
mod playing;
mod result;
mod too_small;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

pub use too_small::TooSmallScreen;

use crate::app::Screen;
use crate::ui::view::{Targets, View};
use club::{
    ChallengeScreen, ClubListScreen, KeyCodeScreen, LobbyScreen, MembersCodeScreen,
    OpponentsScreen, PastTournamentsScreen, SeatChoiceScreen, SetupScreen, TournamentScreen,
};
use dialogs::forfeit::ForfeitScreen;
use dialogs::leaving::LeavingScreen;
use dialogs::options::OptionsScreen;
use help::HelpScreen;
use learn::analysis::AnalysisScreen;
use learn::game_list::GameListScreen;
use learn::lessons::LessonListScreen;
use learn::menu::LearnMenuScreen;
use learn::past_games::PastGamesScreen;
use learn::progress::ProgressScreen;
use learn::puzzle::PuzzleScreen;
use menu::MenuScreen;
use playing::PlayingScreen;
use result::ResultScreen;

/// Whichever screen the app is on.
pub struct CurrentScreen<'a> {
    pub screen: &'a Screen,
    pub view: View<'a>,
}

impl StatefulWidget for CurrentScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { screen, view } = self;
        match screen {
            Screen::Menu(menu) => MenuScreen { menu, view }.render(area, buffer, targets),
            Screen::Options(options) => {
                OptionsScreen { options, view }.render(area, buffer, targets);
            }
            Screen::Help(help) => HelpScreen { help, view }.render(area, buffer, targets),
            Screen::Playing(playing) => {
                PlayingScreen { playing, assignment: None, view }.render(area, buffer, targets);
            }
            Screen::Forfeit(forfeited) => {
                ForfeitScreen { forfeited, view }.render(area, buffer, targets);
            }
            Screen::Result(result) => ResultScreen { result, view }.render(area, buffer, targets),
            Screen::Leaving(leaving) => {
                LeavingScreen { leaving, view }.render(area, buffer, targets);
            }
            Screen::LearnMenu(menu) => LearnMenuScreen { menu, view }.render(area, buffer, targets),
            Screen::Lessons(list) => LessonListScreen { list, view }.render(area, buffer, targets),
            Screen::Puzzle(puzzles) => {
                PuzzleScreen { puzzles, view }.render(area, buffer, targets);
            }
            Screen::Progress(page) => ProgressScreen { page, view }.render(area, buffer, targets),
            Screen::PastGames(past) => PastGamesScreen { past, view }.render(area, buffer, targets),
            Screen::GameList(list) => GameListScreen { list, view }.render(area, buffer, targets),
            Screen::Analysis(board) => {
                AnalysisScreen { board, view }.render(area, buffer, targets);
            }
            Screen::Lobby(lobby) => LobbyScreen { lobby, view }.render(area, buffer, targets),
            Screen::YourGames(list) => {
                club::YourGamesScreen { list, view }.render(area, buffer, targets);
            }
            Screen::ClubList(list) => ClubListScreen { list, view }.render(area, buffer, targets),
            Screen::KeyCode(shown) => KeyCodeScreen { code: shown.0, view }.render(area, buffer),
            Screen::Opponents(opponents) => {
                OpponentsScreen { opponents, view }.render(area, buffer, targets);
            }
            Screen::Challenge(choice) => {
                ChallengeScreen { choice, view }.render(area, buffer, targets);
            }
            Screen::MembersCode(_) => MembersCodeScreen { view }.render(area, buffer),
            Screen::TournamentSetup(setup) => {
                SetupScreen { setup, view }.render(area, buffer, targets)
            }
            Screen::Tournament(tournament) => {
                TournamentScreen { tournament, view }.render(area, buffer, targets);
            }
            Screen::PastTournaments(tournaments) => {
                PastTournamentsScreen { tournaments, view }.render(area, buffer, targets);
            }
            Screen::SeatChoice(choice) => {
                SeatChoiceScreen { choices: &choice.items, view }.render(area, buffer, targets);
            }
        }
    }
}
