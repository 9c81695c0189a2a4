//! The screens of a Swap2 opening.

use insta::assert_snapshot;
use tictactoe::Level;

use super::{ascii_text, text};
use crate::app::Action;
use crate::play::Player;
use crate::testing::{Driver, Setup, new_club};

#[test]
fn placing_choosing_and_the_first_move() {
    let mut driver = Setup::swap2("gomoku").between([Player::OWNER; 2]).launch();
    let placing = ascii_text(driver.play("h8 a1"), 80, 24);
    let choosing = ascii_text(driver.play("i8").act(Action::Tip).think(), 80, 24);
    let first_move = ascii_text(driver.choose("Take X"), 80, 24);
    assert_snapshot!(placing + &choosing + &first_move);
}

#[test]
fn the_smallest_window_says_what_is_to_be_done_at_each_step() {
    for clock in [None, "3+2".parse().ok()] {
        let mut setup = Setup::swap2("5x3k5").between([Player::OWNER, Level::Random.into()]);
        setup.settings.clock = clock;
        let mut driver = setup.launch();
        assert_shows(&mut driver, "You: place X 1/3");
        assert_shows(driver.play("a1 b1 c1"), "CPU chooses");
    }
    let mut driver = Setup::swap2("5x3k5").between([Player::OWNER; 2]).launch();
    assert_shows(driver.play("a1 b1 c1"), "P2: choose a side");
    assert_shows(driver.select("Add two stones"), "Add two stones");
    assert_shows(driver.enter(), "P2: place O 4/5");
}

#[test]
fn help_explains_the_opening_only_where_it_is_used() {
    for (board, is_used) in [("caro", true), ("renju", false)] {
        let mut driver = Setup::swap2(board).launch();
        assert_eq!(text(driver.act(Action::Help), 80, 24).contains("Swap2"), is_used);
    }
}

#[test]
fn the_lobby_says_that_a_table_opens_by_swap2() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| Driver::visiting(&club, name));
    ann.app.model.settings = Setup::swap2("standard").with_clock("3+2").settings;
    ann.open_table();
    let screen = text(bob.select_first_table(), 80, 24);
    let row = screen.lines().find(|line| line.contains("Join ann")).unwrap();
    assert!(row.contains("Standard Swap2 3+2"), "{screen}");
}

#[track_caller]
fn assert_shows(driver: &mut Driver, words: &str) {
    let screen = text(driver, 20, 8);
    assert!(screen.contains(words), "{screen}");
}
