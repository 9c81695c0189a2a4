//! What version 1 of the database stored wrongly is repaired when it is opened.

use super::{TestClub, names_in};
use crate::play::Name;
use crate::testing::TestVisitor;

const CODE: &str = "kx7m-4qwp-e9ta";

/// Di's code has been taken for the name of a member, and for that of a guest.
const LEAKED_CODE: &str = "
    INSERT INTO members VALUES
        (4, 'di', NULL, 'kx7m-4qwp-e9ta'), (5, 'kx7m_4qwp_e9', 'key 5', NULL),
        (6, 'h4ck3rman', 'key 6', NULL), (7, 'ed', NULL, 'ab2d-ef3h-jkmn');
    UPDATE games SET second_member = NULL, second_guest = 'KX7M4QWPE9TA';
    UPDATE tables SET second_member = NULL, second_name = 'kx7m.4qwp.e9';";

#[test]
fn a_code_that_was_stored_as_a_name_is_removed() {
    let mut server = TestClub::from_version_1(LEAKED_CODE);
    server.save();

    assert_eq!(names_in(&server.stored_games()[0]), [Some("al".into()), None]);
    assert!(TestVisitor::arriving(&server.club, "member 5", Some("key 5")).is_member(5));
    for name in ["kx7m_4qwp", "KX7M4QWP", "kx7m.4qwp"] {
        assert!(!server.has_on_disk(name), "{name}");
    }
}

#[test]
fn a_member_whose_name_only_has_the_form_of_a_code_keeps_it() {
    let server = TestClub::from_version_1(LEAKED_CODE);
    assert!(TestVisitor::arriving(&server.club, "h4ck3rman", Some("key 6")).is_member(6));
}

#[test]
fn a_leaked_code_leads_to_a_new_one_and_ends_once_that_is_used() {
    let server = TestClub::from_version_1(LEAKED_CODE);
    let code_of =
        |user| TestVisitor::guest(&server.club, user).visitor.profile.members_code.unwrap();
    assert_eq!(code_of("ab2d-ef3h-jkmn").to_string(), "ab2d-ef3h-jkmn");
    let new_code = code_of(CODE).to_string();
    assert_ne!(new_code, CODE);
    assert_eq!(code_of(CODE).to_string(), new_code);

    assert!(TestVisitor::guest(&server.club, &new_code).is_member(4));

    assert!(!TestVisitor::guest(&server.club, CODE).is_member(4));
    assert!(!TestVisitor::guest(&server.restarted().club, CODE).is_member(4));
}

#[test]
fn the_later_of_two_members_who_look_alike_gets_a_number() {
    let server =
        TestClub::from_version_1("INSERT INTO members VALUES (4, '\u{430}l', 'key 4', NULL)");

    assert_eq!(
        TestVisitor::arriving(&server.club, "\u{430}l", Some("key 4")).name(),
        "\u{430}l (2)"
    );
    assert_eq!(names_in(&server.stored_games()[0])[0], Some("al".into()));
}

/// Zebedee was a guest in the game against al, and then asked to be remembered.
const COPIED_GAME: &str = "
    INSERT INTO members VALUES (4, 'zebedee', NULL, 'kx7m-4qwp-e9ta');
    UPDATE members SET name = 'aloysius' WHERE id = 1;
    UPDATE games SET second_member = NULL, second_guest = 'zebedee';
    INSERT INTO games
        SELECT 2, time + 1, 'alone', board, opponent, 'o', moves, opening, assisted, winner, cause,
            4, NULL, NULL, 'aloysius'
        FROM games;";

#[test]
fn a_game_that_was_copied_for_a_new_member_becomes_one_game_from_which_either_can_be_removed() {
    for name in ["zebedee", "aloysius"] {
        let mut server = TestClub::from_version_1(COPIED_GAME);
        let zebedee = TestVisitor::guest(&server.club, CODE);
        let games = server.store_of(&zebedee).past_games().page(None).unwrap().games;
        let names: Vec<_> = games.iter().map(names_in).collect();
        assert_eq!(names, [[Some("zebedee".into()), Some("aloysius".into())]]);

        server.for_operator().remove(&Name::new(name)).unwrap();
        server.save();

        assert!(!server.has_on_disk(name), "{name}");
    }
}

#[test]
fn a_members_code_a_seats_code_and_a_waiting_removal_are_carried_over() {
    let server = TestClub::from_version_1(
        "INSERT INTO members VALUES (4, 'di', NULL, 'kx7m-4qwp-e9ta');
         INSERT INTO removals VALUES (5);
         UPDATE tables SET second_member = NULL, second_code = 'ab2d-ef3h-jkmn';",
    );
    assert!(TestVisitor::guest(&server.club, CODE).is_member(4));
    assert!(TestVisitor::guest(&server.club, "ab2d-ef3h-jkmn").seating.is_some());
    assert!(TestVisitor::member(&server.club, "ed").is_member(6));
}
