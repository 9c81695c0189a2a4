//! The other rules of gomoku and Ultimate: how they are chosen, played, kept and counted.

use std::time::Duration;

use tempfile::TempDir;
use tictactoe::Rules;

use crate::app::screens::club::lists::{ClubList, Rows};
use crate::app::screens::club::lobby::Row;
use crate::app::screens::club::setup::Item;
use crate::app::screens::result::GameResult;
use crate::app::{Action, Screen};
use crate::play::{Cause, Ending, Seat};
use crate::store::{Folder, Store};
use crate::testing::{
    Driver, Setup, THREES_CROSS_AT_H8, X_HAS_MOST_BOARDS, catch_up, new_club, take_turns,
};

fn store_in(folder: &TempDir) -> Store {
    Store::new(Some(Folder::at(folder.path().into())))
}

fn launch_in(folder: &TempDir, board: &str) -> Driver {
    Setup { store: store_in(folder), ..Setup::on_board(board) }.launch()
}

/// Presses a key so many times, and returns the board that is set after each.
fn boards_after(driver: &mut Driver, action: Action, presses: usize) -> Vec<String> {
    (0..presses).map(|_| driver.act(action).app.model.settings.rules.to_string()).collect()
}

#[test]
fn the_list_has_only_the_rows_that_apply_to_the_board() {
    for (board, has_rule, has_no_line) in [
        ("classic", false, false),
        ("misere", false, false),
        ("9x9k3", false, false),
        ("10x9k5", false, false),
        ("19x19k6", false, false),
        ("19x19", true, false),
        ("renju", true, false),
        ("ultimate", false, true),
        ("ultimate-most", false, true),
    ] {
        let title = if has_rule || has_no_line { "Rules and clock" } else { "Clock and bell" };
        let rows = Setup::on_board(board).launch().choose(title).rows();
        assert_eq!(rows.contains(&"Rule"), has_rule, "{board}");
        assert_eq!(rows.contains(&"No line"), has_no_line, "{board}");
    }
}

#[test]
fn a_rule_steps_through_every_variant_and_keeps_the_side() {
    let mut driver = Setup::on_board("19x19").launch();
    driver.choose("Rules and clock").select("Rule");
    let expected = ["standard19", "renju19", "caro19", "caro-free19", "19x19k5"];
    assert_eq!(boards_after(&mut driver, Action::Right, 5), expected);

    let mut driver = Setup::on_board("ultimate").launch();
    driver.choose("Rules and clock").select("No line");
    assert_eq!(boards_after(&mut driver, Action::Right, 2), ["ultimate-most", "ultimate"]);
}

#[test]
fn on_the_board_row_a_variant_takes_the_place_of_its_usual_board() {
    let mut driver = Setup::on_board("renju").launch();
    driver.select("Board");
    // The fifth step is Custom, which changes nothing until a size is typed.
    let expected = ["ultimate", "4x4", "misere", "classic", "classic", "renju"];
    assert_eq!(boards_after(&mut driver, Action::Left, 6), expected);
}

#[test]
fn a_host_steps_away_from_a_variant_and_back_to_it() {
    let mut host = Driver::hosting("ultimate-most");
    let mut friend = host.admit_friend();
    take_turns(&mut host, &mut friend, X_HAS_MOST_BOARDS);
    assert_eq!(friend.app.model.table.series.score.wins(Seat::First), 1);

    host.select("Board").act(Action::Right);
    assert_eq!(GameResult::next_board(&host.app.model), Rules::GOMOKU);
    host.act(Action::Left);
    assert_eq!(GameResult::next_board(&host.app.model), Rules::ULTIMATE_MOST);
}

#[test]
fn a_tournament_steps_away_from_a_variant_and_back_to_it() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    ann.app.model.settings.rules = Rules::RENJU;
    ann.choose("Play someone").choose_in_lobby(Row::StartTournament).act(Action::Down);
    for (action, expected) in [(Action::Left, "Ultimate"), (Action::Right, "Renju")] {
        let Screen::TournamentSetup(setup) = &ann.act(action).app.screen else {
            panic!("another screen is shown");
        };
        assert_eq!(setup.value(Item::Board).unwrap(), expected);
    }
}

#[test]
fn a_forbidden_point_is_refused_by_click_by_key_and_by_name() {
    let attempts: [fn(&mut Driver) -> &mut Driver; 3] = [
        |driver| driver.play("h8"),
        |driver| driver.type_text("h9").act(Action::Up).act(Action::Place),
        |driver| driver.act(Action::Type).type_text("h8").enter(),
    ];
    for attempt in attempts {
        let mut driver = Driver::two_players("renju");
        attempt(driver.play(THREES_CROSS_AT_H8));
        assert_eq!(driver.input_error().unwrap(), "H8 is forbidden: double three");
        assert_eq!(driver.moves(), THREES_CROSS_AT_H8);
    }
}

#[test]
fn each_rule_keeps_its_own_unfinished_game_and_continue_follows_the_rule() {
    let folder = TempDir::new().unwrap();
    let games = [("gomoku", "a1"), ("standard", "b2"), ("renju", "c3"), ("caro", "d4")];
    for (board, moves) in games {
        launch_in(&folder, board).choose("Start: two players").play(moves);
    }
    for (steps, (board, moves)) in games.into_iter().enumerate() {
        let mut driver = launch_in(&folder, "caro-free");
        driver.choose("Rules and clock").select("Rule");
        boards_after(&mut driver, Action::Right, steps + 1);
        assert_eq!(driver.choose("Back").choose("Continue").moves(), moves);
        assert_eq!(store_in(&folder).settings().rules.to_string(), board);
    }
}

#[test]
fn a_win_by_most_boards_is_recorded_as_a_full_board_and_lights_no_line() {
    let folder = TempDir::new().unwrap();
    let mut driver = launch_in(&folder, "ultimate-most");
    driver.choose("Start: two players").play(X_HAS_MOST_BOARDS).idle(Duration::from_secs(1));
    assert_eq!(driver.app.model.table.lit_squares(driver.app.model.now), []);
    drop(driver);

    let mut driver = launch_in(&folder, "classic");
    let Screen::PastGames(past) = &driver.choose("Learn").choose("Past games").app.screen else {
        panic!("another screen is shown");
    };
    assert_eq!(past.games[0].game.rules(), Rules::ULTIMATE_MOST);
    let expected = Ending { winner: Some(Seat::First), cause: Cause::Full };
    assert_eq!(past.games[0].ending(), Some(expected));
}

#[test]
fn members_are_rated_on_the_variant_that_they_played() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    let mut bob = Driver::visiting_with_key(&club, "bob", "2");
    ann.app.model.settings.rules = Rules::ULTIMATE_MOST;
    ann.open_table();
    catch_up([bob.go_to_first_table(), &mut ann]);
    take_turns(&mut ann, &mut bob, X_HAS_MOST_BOARDS);

    ann.choose("Main menu").choose("Play someone").choose_in_lobby(Row::Standings);
    let Screen::ClubList(ClubList { rows: Rows::Standings(rankings), .. }) = &ann.app.screen else {
        panic!("another screen is shown");
    };
    let (_, best) = &rankings.row(0).unwrap();
    assert_eq!(best.name.to_string(), "ann");
    assert_eq!((best.rules, best.rating.rounded()), (Rules::ULTIMATE_MOST, 1662));
}
