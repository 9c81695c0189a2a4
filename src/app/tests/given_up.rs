//! A game that is given up in a lost position is offered for review.

use crate::app::{Action, Context};
use crate::play::PlayAs;
use crate::testing::Driver;

/// Returns a game against Hard in which the player is lost by force.
fn lost_to_hard() -> Driver {
    let mut driver = Driver::against_hard(PlayAs::X);
    driver.play("a1").think().play("b1").think().play("a2");
    assert_eq!(driver.moves(), "a1 b2 b1 c1 a2");
    driver
}

fn moves_in_review(driver: &Driver) -> usize {
    driver.analysis_board().explorer.study.imported.game.moves().len()
}

#[test]
fn restart_begins_at_once_and_offers_the_review() {
    let mut driver = lost_to_hard();
    driver.act(Action::Pause).choose("Restart");
    assert_eq!(driver.context(), Context::Board);

    assert_eq!(moves_in_review(driver.think().act(Action::Review)), 5);
    assert_eq!(driver.act(Action::Back).moves(), "");
}

#[test]
fn a_new_game_offers_the_review_of_the_one_that_it_replaces() {
    let mut driver = lost_to_hard();
    driver.act(Action::Back).choose("Start: you vs CPU").play("b2").think_until_done();
    assert_eq!(moves_in_review(driver.act(Action::Review)), 5);
}

#[test]
fn the_offer_lapses_once_the_new_game_is_under_way() {
    let mut driver = Driver::two_players("classic");
    driver.play("b2 b1").act(Action::Pause).choose("Restart").think();
    assert!(driver.play("a1 b2 c3").app.model.table.given_up_loser().is_some());
    assert_eq!(driver.play("c1").act(Action::Review).context(), Context::Board);
}

#[test]
fn a_game_that_the_player_was_not_losing_is_let_go() {
    let mut driver = Driver::against_hard(PlayAs::X);
    driver.play("a1").think().act(Action::Pause).choose("Restart").think();
    assert_eq!(driver.act(Action::Review).context(), Context::Board);
}
