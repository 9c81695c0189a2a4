//! Challenges as their sender and their recipient see them.

use std::time::Duration;

use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Call, Context, Effect, Screen};
use crate::club::{ChallengeOutcome, ChallengeStatus, Club};
use crate::play::TimeControl;
use crate::testing::{Driver, TestVisitor, catch_up, new_club};

fn member(club: &Club, name: &str) -> Driver {
    Driver::visiting_with_key(club, name, &format!("{name}'s key"))
}

fn status_of_call(driver: &Driver) -> Option<ChallengeStatus> {
    match driver.app.call()? {
        Call::Challenge(challenge) => Some(challenge.status),
        other => panic!("the call is {other:?}"),
    }
}

fn bells(driver: &Driver) -> usize {
    driver.effects.iter().filter(|effect| **effect == Effect::RingBell).count()
}

fn listed(driver: &Driver) -> Vec<String> {
    let Screen::Opponents(opponents) = &driver.app.screen else {
        panic!("another screen is on show");
    };
    opponents.found.members.iter().map(|member| member.name.to_string()).collect()
}

#[test]
fn members_who_are_never_here_together_begin_a_slow_game() {
    let club = new_club();
    drop(member(&club, "bob"));
    member(&club, "ann").challenge("bob");

    let mut bob = member(&club, "bob");
    assert_eq!((status_of_call(&bob), bells(&bob)), (Some(ChallengeStatus::Received), 1));
    bob.type_text("!").enter().choose("Accept");
    assert!(bob.app.model.table.is_playing_slow_game());
    drop(bob);

    // If the lot has made Ann X, her visit begins at the board, and needs no call.
    let mut ann = member(&club, "ann");
    if ann.app.call().is_some() {
        ann.type_text("!");
    }
    assert!(ann.app.model.table.is_playing_slow_game());
    assert_eq!(ann.app.model.venue.agenda().challenges, []);
}

#[test]
fn a_challenge_with_a_clock_fetches_its_sender() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| member(&club, name));
    let clock = Some(TimeControl::in_seconds(60, 1));
    ann.app.model.settings.clock = clock;
    ann.challenge("bob").act(Action::Back).choose("Start: you vs CPU");
    bob.receive_all().type_text("!").enter().choose("Accept");
    assert_eq!(bob.app.model.table.opponent_being_fetched().unwrap().text(), "ann");
    assert_eq!(TestVisitor::guest(&club, "cy").lobby().to_join, []);

    catch_up([ann.receive_all().type_text("!"), &mut bob]);
    assert_eq!([ann.context(), bob.context()], [Context::Board; 2]);
    assert_ne!(ann.app.model.table.is_my_turn(), bob.app.model.table.is_my_turn());
    assert_eq!(bob.app.model.table.series.time_control(), clock);
}

#[test]
fn a_decline_is_heard_at_the_next_visit_and_only_once() {
    let club = new_club();
    let mut bob = member(&club, "bob");
    member(&club, "ann").challenge("bob");
    bob.receive_all().type_text("!").enter().choose("Decline");

    let mut ann = member(&club, "ann");
    assert_eq!(status_of_call(&ann), Some(ChallengeStatus::Ended(ChallengeOutcome::Declined)));
    ann.type_text("!").act(Action::Back);
    assert_eq!(member(&club, "ann").app.call(), None);
}

#[test]
fn withdrawing_takes_the_call_away() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| member(&club, name));
    ann.challenge("bob");
    assert!(bob.receive_all().app.call().is_some());
    ann.select_in_lobby(|row| matches!(row, Row::Challenge(_))).enter().choose("Withdraw");
    assert_eq!(bob.receive_all().app.call(), None);
}

#[test]
fn many_challenges_ring_once_and_then_leave_the_player_in_peace() {
    let club = new_club();
    let mut bob = member(&club, "bob");
    bob.choose("Start: two players");
    for name in ["ann", "cy", "di"] {
        member(&club, name).challenge("bob");
        bob.receive_all();
    }
    assert_eq!((bells(&bob), bob.app.model.notices.len()), (1, 0));
    assert!(bob.play("a1").app.call().is_some());
    assert!(bob.wait(Duration::from_secs(20)).play("b2").app.call().is_none());
    assert!(bob.act(Action::Back).app.call().is_some());

    member(&club, "eve").challenge("bob");
    assert_eq!(bells(bob.idle(Duration::from_secs(5 * 60))), 2);
}

#[test]
fn a_call_cannot_take_a_player_out_of_a_live_game() {
    let club = new_club();
    let [mut ann, _bob] = crate::testing::ann_and_bob(&club);
    member(&club, "cy").challenge("ann");
    assert!(ann.receive_all().app.call().is_some());
    assert_eq!(ann.type_text("!").context(), Context::Board);
}

#[test]
fn the_list_has_those_who_are_here_first_and_typing_filters_it() {
    let club = new_club();
    for name in ["Mary Swan", "sam", "al"] {
        TestVisitor::member(&club, name);
    }
    let _here = [TestVisitor::member(&club, "will"), TestVisitor::guest(&club, "sue")];
    let mut ann = member(&club, "ann");
    ann.choose("Play someone").choose_in_lobby(Row::ChallengeSomeone);
    assert_eq!(listed(&ann), ["will", "al", "Mary Swan", "sam"]);
    assert_eq!(listed(ann.type_text("s")), ["Mary Swan", "sam"]);
    assert_eq!(listed(ann.type_text("q").enter()), [""; 0]);

    let _sam = TestVisitor::member(&club, "sam");
    assert_eq!(listed(ann.act(Action::Erase)), ["sam", "Mary Swan"]);
}

#[test]
fn a_guest_is_not_offered_to_challenge() {
    let mut guest = Driver::visiting(&new_club(), "dee");
    let Screen::Lobby(lobby) = &guest.choose("Play someone").app.screen else {
        panic!("another screen is on show");
    };
    assert!(!lobby.rows().contains(&Row::ChallengeSomeone));
}
