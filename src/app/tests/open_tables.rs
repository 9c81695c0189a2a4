//! A table that stays open while its owner does something else, and the call back to it.

use std::time::Duration;

use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Call, Context, Effect, Event, Screen, Target};
use crate::club::{Club, ClubRequest, TIME_TO_COME};
use crate::play::{Presence, TimeControl};
use crate::testing::{Driver, OPEN_A_TABLE, TestVisitor, catch_up, new_club, take_turns};

/// Returns a guest at the menu, whose table is open.
fn owner_at_menu(club: &Club) -> Driver {
    let mut ann = Driver::visiting(club, "ann");
    ann.app.model.settings.clock = Some(TimeControl::in_seconds(60, 0));
    ann.open_table().act(Action::Back);
    ann
}

fn joiner(club: &Club) -> Driver {
    let mut bob = Driver::visiting(club, "bob");
    bob.go_to_first_table();
    bob
}

fn tables_to_join(club: &Club) -> usize {
    TestVisitor::guest(club, "cy").lobby().to_join.len()
}

#[test]
fn the_owner_is_called_from_their_own_game_which_is_saved_with_its_clock() {
    let club = new_club();
    let mut ann = owner_at_menu(&club);
    ann.choose("Start: two players").play("a1 b2");
    let mut bob = joiner(&club);
    assert!(matches!(ann.receive_all().app.call(), Some(Call::ToTable(..))));
    assert!(ann.effects.contains(&Effect::RingBell));
    assert_eq!(bob.app.model.table.opponent_being_fetched().unwrap().text(), "ann");

    // Until the call is answered, every key is for the owner's own game.
    assert_eq!(ann.type_text("9").moves(), "a1 b2 c3");
    ann.wait(Duration::from_secs(9)).type_text("!");
    let saved = &ann.app.model.unfinished.games[0].record;
    assert_eq!(saved.game.moves().len(), 3);
    assert_eq!(saved.clock.unwrap().o_left, Duration::from_secs(50));

    catch_up([&mut ann, &mut bob]);
    assert_eq!((ann.moves().as_str(), ann.app.call()), ("", None));
    take_turns(&mut ann, &mut bob, "c1 a3");
    assert_eq!(bob.moves(), "c1 a3");
}

#[test]
fn a_call_is_answered_from_any_screen() {
    let pastimes: [fn(&mut Driver) -> &mut Driver; 6] = [
        |ann| ann.act(Action::Help),
        |ann| ann.choose("Start: you vs CPU").play("b2"),
        |ann| ann.choose("Learn").choose("Puzzles").think(),
        |ann| ann.choose("Learn").choose("Analysis board").play("b2"),
        |ann| ann.choose("Learn").choose("Analysis board").act(Action::PlayOn).play("b2"),
        |ann| ann.choose("Play someone").choose_in_lobby(Row::People),
    ];
    for pastime in pastimes {
        let club = new_club();
        let mut ann = owner_at_menu(&club);
        pastime(&mut ann);
        let mut bob = joiner(&club);
        ann.receive_all().send(Event::Click(Target::Call)).think_until_done();
        catch_up([&mut ann, &mut bob]);
        assert_eq!([ann.context(), bob.context()], [Context::Board; 2]);
        assert_eq!(bob.moves(), "");
    }
}

#[test]
fn a_table_stays_open_for_as_long_as_its_owner_is_here_and_nobody_waits() {
    let club = new_club();
    let mut ann = owner_at_menu(&club);
    for hours in 0..3 {
        club.sweep(ann.now + Duration::from_secs(hours * 60 * 60));
    }
    assert_eq!(tables_to_join(&club), 1);
    ann.choose("Play someone").enter();
    assert_eq!(ann.context(), Context::Waiting);

    ann.act(Action::Back);
    drop(ann);
    assert_eq!(tables_to_join(&club), 0);
}

#[test]
fn the_table_closes_if_the_owner_does_not_come() {
    let club = new_club();
    let mut ann = owner_at_menu(&club);
    let mut bob = joiner(&club);
    club.sweep(bob.now);
    club.sweep(bob.now + TIME_TO_COME - Duration::from_secs(1));
    assert_eq!(bob.receive_all().context(), Context::Waiting);

    club.sweep(bob.now + TIME_TO_COME);
    assert_eq!(bob.receive_all().app.model.table.opponents_presence(), Presence::Left);
    assert_eq!(ann.receive_all().app.call(), None);
    assert_eq!(ann.app.model.notices[0], "Table closed: bob is no longer waiting");
}

#[test]
fn the_joiner_can_leave_at_once() {
    let club = new_club();
    let mut ann = owner_at_menu(&club);
    assert!(matches!(joiner(&club).act(Action::Back).app.screen, Screen::Menu(_)));
    assert_eq!((ann.receive_all().app.call(), club.table_count()), (None, 0));
}

#[test]
fn each_visitor_has_one_open_table_which_the_lobby_closes() {
    let club = new_club();
    let mut cy = TestVisitor::guest(&club, "cy");
    for request in [OPEN_A_TABLE, ClubRequest::StepAway, OPEN_A_TABLE, ClubRequest::StepAway] {
        cy.ask(request).unwrap();
    }
    assert_eq!(club.table_count(), 1);
    cy.ask(ClubRequest::Quit).unwrap();
    assert_eq!(club.table_count(), 0);

    let mut ann = owner_at_menu(&club);
    ann.choose("Play someone").choose_in_lobby(Row::CloseTable);
    assert_eq!(club.table_count(), 0);
}

#[test]
fn watching_a_game_or_becoming_a_member_keeps_the_table() {
    let club = new_club();
    let [mut di, mut eve] = ["di", "eve"].map(|name| TestVisitor::guest(&club, name));
    di.meet(&mut eve, OPEN_A_TABLE);
    let mut ann = owner_at_menu(&club);
    assert_eq!(ann.go_to_first_table().context(), Context::Watching);
    ann.act(Action::Back).choose("Remember me");
    assert!(ann.app.model.venue.agenda().table.is_some());
    assert!(di.lobby().to_join[0].owner.rating.is_some());
}

#[test]
fn two_members_with_no_clock_begin_a_slow_game_to_which_the_owner_is_called() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    ann.open_table().act(Action::Back).choose("Start: you vs CPU");
    let mut bob = Driver::visiting_with_key(&club, "bob", "2");
    assert!(bob.go_to_first_table().app.model.notices[0].starts_with("Fetching ann"));
    for hours in 0..2 {
        club.sweep(ann.now + Duration::from_secs(hours * 60 * 60));
    }
    assert!(matches!(ann.receive_all().app.call(), Some(Call::ToSlowGame(..))));
    assert!(ann.effects.contains(&Effect::RingBell));

    ann.type_text("!").play("b2");
    assert_eq!((bob.receive_all().moves().as_str(), ann.app.call()), ("b2", None));
}

#[test]
fn moving_in_a_slow_game_keeps_the_table_open() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    ann.open_table();
    Driver::visiting_with_key(&club, "bob", "2").go_to_first_table();
    ann.receive_all().act(Action::Back).act(Action::Back).enter().act(Action::Back);
    ann.choose("Play someone").choose_in_lobby(Row::YourGames).enter().play("b2");
    assert_eq!((ann.moves().as_str(), tables_to_join(&club)), ("b2", 1));
}
