//! How the app gets from one screen to another.
//!
//! Most screens replace the one before. Help, the analysis board and dialogs *cover* it: it is
//! pushed on a stack, and popped unchanged when they close.

use std::mem;

use super::model::tables::LeftTable;
use super::screens::club::challenge::ChallengeChoice;
use super::screens::club::key_code::KeyCode;
use super::screens::club::lobby::Lobby;
use super::screens::club::members_code::MembersCode;
use super::screens::club::opponents::Opponents;
use super::screens::club::past_tournaments::PastTournaments;
use super::screens::club::seat_choice::SeatChoice;
use super::screens::club::setup::TournamentSetup;
use super::screens::club::tournament::Tournament;
use super::screens::club::your_games::YourGames;
use super::screens::dialogs::forfeit::Forfeited;
use super::screens::dialogs::leaving::Leaving;
use super::screens::dialogs::options::Options;
use super::screens::help::Help;
use super::screens::learn::analysis::AnalysisBoard;
use super::screens::learn::game_list::GameList;
use super::screens::learn::lessons::LessonList;
use super::screens::learn::menu::LearnMenu;
use super::screens::learn::past_games::PastGames;
use super::screens::learn::progress::ProgressPage;
use super::screens::learn::puzzle::Puzzles;
use super::screens::menu::Menu;
use super::screens::playing::Playing;
use super::screens::result::GameResult;
use super::screens::state::{Message, State};
use super::{Action, App, Effect, Key, Model, Screen, Transition};
use crate::play::Presence;
use crate::text::notation::parse_column;

/// A board that the player has left for the menu, kept so that leaving can be undone.
#[derive(Debug)]
pub(super) struct LeftBoard {
    screen: Screen,
    table: LeftTable,
}

impl App {
    pub fn go(&mut self, transition: Transition) {
        let stays_open = self.screen.stays_open_during(&transition, &self.model);
        let model = &mut self.model;
        let next: Screen = match transition {
            Transition::Stay => return,
            Transition::Uncover => return self.uncover(),
            Transition::Menu => return self.leave(),
            Transition::Leave
                if model.table.would_abandon_opponent() || might_leave_a_bot_by_mistake(model) =>
            {
                return self.cover(Leaving::new().into());
            }
            Transition::Leave => return self.leave(),
            Transition::Help { keys_of, rules } => {
                return self.cover(Help::new(keys_of, rules).into());
            }
            Transition::Analysis(subject) => {
                let board = AnalysisBoard::open(*subject, model);
                return self.cover(board.into());
            }
            Transition::PlayOn => return self.play_on(),
            Transition::GameList(games) => return self.cover(GameList::new(games).into()),
            Transition::ClubList(list) => return self.cover(list.into()),
            Transition::RecentGames(lobby) => return self.cover(PastGames::of_club(&lobby).into()),
            Transition::KeyCode(code) => return self.cover(KeyCode(code).into()),
            Transition::MembersCode => return self.cover(MembersCode.into()),
            Transition::PastTournaments => {
                let tournaments = PastTournaments::new(model);
                return self.cover(tournaments.into());
            }
            Transition::TournamentGames(number) => {
                let games = PastGames::of_tournament(number, model);
                return self.cover(games.into());
            }
            Transition::Opponents => {
                let opponents = Opponents::new(model);
                return self.cover(opponents.into());
            }
            Transition::Challenge(view) => return self.cover(ChallengeChoice::new(view).into()),
            Transition::TournamentSetup => {
                let setup = TournamentSetup::new(model);
                return self.cover(setup.into());
            }
            Transition::Options => {
                let options = Options::new(model);
                return self.cover(options.into());
            }
            Transition::Tournament => Tournament::new(model).into(),
            Transition::Lobby => Lobby::new(model).into(),
            Transition::YourGames => YourGames::new(model).into(),
            Transition::SeatChoice => SeatChoice::new().into(),
            Transition::LearnMenu(selected) => LearnMenu::new(selected).into(),
            Transition::PastGames => PastGames::new(model).into(),
            Transition::Lessons => LessonList::new(model).into(),
            Transition::Progress => ProgressPage::new(model).into(),
            Transition::Puzzles(kind) => Puzzles::new(kind, model).into(),
            Transition::Game => screen_for_game(model),
            Transition::NewGame => {
                model.table.cursor = model.table.series.game().rules().centre();
                screen_for_game(model)
            }
        };

        self.covered.clear();
        if stays_open {
            self.covered.push(next);
        } else {
            self.screen = next;
        }
    }

    /// Undoes whatever the letter of a square's name did to the screen: it may have opened Help or
    /// a dialog, or left for the menu.
    pub(super) fn return_to_board(&mut self) {
        self.uncover();
        if matches!(self.screen, Screen::Menu(_))
            && let Some(LeftBoard { screen, table }) = self.left_board.take()
        {
            self.model.return_to(table);
            self.screen = screen;
        }
    }

    /// Leaves the table as the program ends. That resigns the game if the opponent is connected. If
    /// not, the player is not made to lose without being asked.
    pub(super) fn close(&mut self) {
        if self.model.table.opponents_presence() == Presence::Here {
            self.leave();
        }
    }

    /// Goes to the menu, or back to the tournament or the list of slow games. A friend at a host's
    /// table has no menu, and so quits.
    ///
    /// If a last request must reach the table first, such as a resignation, this is called again on
    /// each update from the table. So the result is recorded, and a request that raced with a move
    /// is retried.
    fn leave(&mut self) {
        let last_request = self.model.table.request_before_leaving();
        self.is_leaving = last_request.is_some();
        if let Some(request) = last_request {
            self.model.request(request);
            return;
        }

        if self.model.table.is_from_analysis() {
            return self.return_to_analysis();
        }
        if self.model.venue.is_hosts_table() {
            self.model.effects.push(Effect::Quit);
            return;
        }
        let returns_to_your_games = self.model.returns_to_your_games();
        let table = self.model.leave_table();
        if self.model.venue.follows_tournament() {
            return self.go(Transition::Tournament);
        }
        if returns_to_your_games {
            return self.go(Transition::YourGames);
        }
        let screen = mem::replace(&mut self.screen, Menu::new(&self.model).into());
        self.left_board = table.map(|table| LeftBoard { screen, table });
        self.covered.clear();
    }

    /// Shows the game that is played on from the analysis board, and sets that board aside.
    fn play_on(&mut self) {
        let game = screen_for_game(&mut self.model);
        let analysis_board = mem::replace(&mut self.screen, game);
        let mut screens = mem::take(&mut self.covered);
        // Any other screen follows a table or a lobby, which the player has now left.
        screens.retain(|screen| match screen {
            Screen::Menu(_) | Screen::LearnMenu(_) | Screen::GameList(_) => true,
            Screen::PastGames(past) => !past.is_of_club(),
            _ => false,
        });
        if screens.is_empty() {
            screens.push(Menu::new(&self.model).into());
        }
        screens.push(analysis_board);
        self.set_aside = screens;
    }

    fn return_to_analysis(&mut self) {
        let game = self.model.table.series.game().clone();
        self.model.leave_table();
        self.covered = mem::take(&mut self.set_aside);
        self.uncover();
        self.notify_screen(Message::PlayedOn(game));
    }

    fn cover(&mut self, screen: Screen) {
        let beneath = mem::replace(&mut self.screen, screen);
        self.covered.push(beneath);
    }

    fn uncover(&mut self) {
        if let Some(beneath) = self.covered.pop() {
            self.screen = beneath;
        }
    }
}

/// Returns Result if the game is over, and otherwise Playing. A bot's forfeit is explained first.
fn screen_for_game(model: &mut Model) -> Screen {
    if !model.table.series.record.is_over() {
        return Playing::new(model).into();
    }
    match model.table.unread_forfeit.take() {
        Some(message) => Forfeited::new(message).into(),
        None => GameResult::new(model).into(),
    }
}

/// Whether the key that leaves a game with a bot may be meant as the letter of a square, as Q may
/// on a wide board. Leaving ends the bot, so it could not be undone.
fn might_leave_a_bot_by_mistake(model: &Model) -> bool {
    if !model.table.is_in_a_game_with_a_bot() || model.table.is_watching() {
        return false;
    }
    let rules = model.table.series.game().rules();
    let names_a_column = |key: &Key| match key {
        Key::Char(letter) => parse_column(&letter.to_string(), rules).is_ok(),
        _ => false,
    };
    let exit_actions = [Action::Back, Action::Quit];
    exit_actions.into_iter().any(|action| model.keymap.keys(action).iter().any(names_a_column))
}
