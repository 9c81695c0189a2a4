//! How a club identifies a visitor, and which games it rates.

use std::time::{Duration, Instant};

use tictactoe::Rules;

use crate::club::{Club, ClubLimits, ClubNews, ClubRequest, Denial, Privacy};
use crate::play::{Cause, Opening, Person, Proposal, Request};
use crate::testing::{
    FLAWLESS_DRAW, OPEN_A_TABLE, OPEN_A_TIMED_TABLE, TestVisitor, X_WINS, new_club,
};

const OPEN_A_PRIVATE_TABLE: ClubRequest =
    ClubRequest::Open(Rules::CLASSIC, Opening::Free, None, Privacy::Private);

/// Returns two members after these moves of a live game. Al is X.
fn al_and_bo(club: &Club, moves: &str) -> [TestVisitor; 2] {
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(club, name));
    al.meet(&mut bo, OPEN_A_TIMED_TABLE);
    al.play_with(&bo, moves);
    [al, bo]
}

fn causes_of_stored_games(club: &Club) -> Vec<Cause> {
    let (changes, _) = club.take_changes();
    changes.games.iter().map(|game| game.record.ending().unwrap().cause).collect()
}

#[test]
fn a_members_name_is_theirs_even_while_they_are_away() {
    let club = new_club();
    let member = TestVisitor::arriving(&club, "Ann", Some("one")).visitor.profile.member;

    assert_eq!(TestVisitor::guest(&club, "ann").name(), "ann (2)");
    assert_eq!(TestVisitor::arriving(&club, "ann", Some("two")).name(), "ann (2)");
    assert_eq!(TestVisitor::guest(&club, "ann").name(), "ann (3)");

    let back = TestVisitor::arriving(&club, "ANN", Some("one"));
    assert_eq!(back.name(), "Ann");
    assert_eq!(back.visitor.profile.member, member);
}

#[test]
fn a_name_that_only_looks_like_a_members_gets_a_number() {
    let club = new_club();
    let _members = ["ann", "Alice", "ian"].map(|name| TestVisitor::member(&club, name));

    for lookalike in
        ["\u{430}nn", "\u{391}NN", "\u{ff41}\u{ff4e}\u{ff4e}", "AIice", "IAN", "Y\u{43e}u"]
    {
        assert_eq!(TestVisitor::guest(&club, lookalike).name(), format!("{lookalike} (2)"));
    }
    for other in ["anna", "\u{e4}nn"] {
        assert_eq!(TestVisitor::guest(&club, other).name(), other);
    }
}

#[test]
fn a_guest_who_asks_to_be_remembered_comes_back_by_their_code() {
    let club = new_club();
    let mut guest = TestVisitor::guest(&club, "cy");
    assert_eq!(guest.visitor.profile.member, None);
    guest.ask(ClubRequest::RememberMe).unwrap();
    guest.receive_news();
    let profile = guest.visitor.profile.clone();
    let code = profile.members_code.unwrap();
    drop(guest);

    assert_eq!(TestVisitor::guest(&club, &code.to_string()).visitor.profile, profile);
    assert_eq!(
        TestVisitor::guest(&club, "eve").ask(ClubRequest::Enter(code)),
        Err(Denial::MembersCode)
    );
}

#[test]
fn beyond_the_limit_of_members_a_newcomer_is_a_guest() {
    let club = Club::empty(ClubLimits { members: 1, ..ClubLimits::STANDARD });
    assert!(TestVisitor::member(&club, "al").visitor.profile.member.is_some());
    let mut bo = TestVisitor::member(&club, "bo");
    assert_eq!(bo.visitor.profile.member, None);
    assert_eq!(bo.ask(ClubRequest::RememberMe), Err(Denial::NoRoomForMembers));
}

#[test]
fn a_first_win_moves_both_ratings_as_glicko_2_says() {
    let [mut al, _bo] = al_and_bo(&new_club(), X_WINS);
    assert_eq!(al.standings(), ["al 1662?", "bo 1338?"]);
}

#[test]
fn a_rating_stops_being_provisional_with_play() {
    let [mut al, bo] = al_and_bo(&new_club(), "");
    for _ in 0..15 {
        al.play_with(&bo, FLAWLESS_DRAW);
        for player in [&al, &bo] {
            player.ask_table(Request::Propose(Proposal::AnotherGame));
        }
    }
    assert_eq!(al.standings(), ["al 1500", "bo 1500"]);
}

#[test]
fn a_game_with_a_move_taken_back_is_kept_and_not_rated() {
    let club = new_club();
    let [mut al, bo] = al_and_bo(&club, "c3");
    for player in [&al, &bo] {
        player.ask_table(Request::Propose(Proposal::Undo));
    }
    al.play_with(&bo, X_WINS);
    assert!(al.standings().is_empty());
    assert_eq!(causes_of_stored_games(&club), [Cause::Line]);
}

#[test]
fn a_game_between_two_names_on_one_key_is_kept_and_not_rated() {
    let club = new_club();
    let [mut al, mut alias] =
        ["al", "alias"].map(|name| TestVisitor::arriving(&club, name, Some("one")));
    al.meet(&mut alias, OPEN_A_TABLE);
    al.play_with(&alias, X_WINS);

    assert!(al.standings().is_empty());
    assert_eq!(causes_of_stored_games(&club), [Cause::Line]);
}

#[test]
fn a_game_with_a_guest_is_kept_and_not_rated() {
    let club = new_club();
    let mut al = TestVisitor::member(&club, "al");
    let mut guest = TestVisitor::guest(&club, "cy");
    al.meet(&mut guest, OPEN_A_TABLE);
    al.play_with(&guest, X_WINS);
    assert!(al.standings().is_empty());
    assert_eq!(causes_of_stored_games(&club), [Cause::Line]);
}

#[test]
fn leaving_resigns_once_both_have_moved() {
    for (moves, causes) in [("a1", vec![]), ("a1 b2", vec![Cause::Resignation])] {
        let club = new_club();
        let [_al, mut bo] = al_and_bo(&club, moves);
        bo.ask(ClubRequest::Leave).unwrap();
        assert_eq!(causes_of_stored_games(&club), causes);
        assert_eq!(club.table_count(), 0);
    }
}

#[test]
fn a_seat_that_is_never_taken_again_loses_only_if_the_opponent_waited() {
    for (stayed, causes) in [(5, vec![]), (90, vec![Cause::Abandoned])] {
        let club = new_club();
        let [al, bo] = al_and_bo(&club, "a1 b2");
        let start = Instant::now();
        drop(bo);
        club.sweep(start);
        club.sweep(start + Duration::from_secs(stayed));
        drop(al);
        club.sweep(start + ClubLimits::STANDARD.seat_time);
        assert_eq!(causes_of_stored_games(&club), causes);
        assert_eq!(club.table_count(), 0);
    }
}

#[test]
fn a_game_that_both_went_from_counts_for_nothing_whether_the_first_one_back_waits_or_leaves() {
    for leaves in [false, true] {
        let club = new_club();
        drop(al_and_bo(&club, "a1 b2"));
        let start = Instant::now();
        club.sweep(start);

        let mut al = TestVisitor::member(&club, "al");
        if leaves {
            al.ask(ClubRequest::Leave).unwrap();
        }
        club.sweep(start + ClubLimits::STANDARD.seat_time);

        assert_eq!(causes_of_stored_games(&club), []);
        assert_eq!(club.table_count(), 0);
    }
}

#[test]
fn a_member_who_logs_in_again_ends_the_older_visit_and_has_its_seat() {
    let club = new_club();
    let mut older = TestVisitor::member(&club, "al");
    older.ask(OPEN_A_TABLE).unwrap();

    let mut newer = TestVisitor::member(&club, "al");

    assert_eq!(older.receive_news(), [ClubNews::Replaced]);
    assert_eq!(older.ask(ClubRequest::JoinTournament), Err(Denial::NotAMember));
    assert_eq!(newer.receive_news(), []);
    assert_eq!(newer.seating.unwrap().person, Person::Owner);
}

#[test]
fn a_tables_code_and_a_key_lead_a_member_to_their_own_seat() {
    let club = new_club();
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&club, name));
    al.meet(&mut bo, OPEN_A_PRIVATE_TABLE);
    let code = al.seating.as_ref().unwrap().table_code.unwrap().to_string();
    drop(al);

    let al = TestVisitor::arriving(&club, &code, Some("al's key"));
    assert_eq!(al.name(), "al");
    assert_eq!(al.seating.unwrap().person, Person::Owner);
}

#[test]
fn a_private_game_is_not_among_the_recent_ones() {
    let club = new_club();
    let [mut al, mut bo] = al_and_bo(&club, X_WINS);
    al.ask(ClubRequest::Leave).unwrap();
    al.meet(&mut bo, OPEN_A_PRIVATE_TABLE);
    al.play_with(&bo, FLAWLESS_DRAW);
    assert_eq!(al.lobby().recent_games.len(), 1);
}

#[test]
fn tables_that_were_left_empty_do_not_fill_the_server() {
    let club = Club::empty(ClubLimits { tables: 2, ..ClubLimits::STANDARD });
    for _ in 0..2 {
        TestVisitor::guest(&club, "eve").ask(OPEN_A_TABLE).unwrap();
    }
    let mut owners = ["al", "bo", "cy"].map(|name| TestVisitor::member(&club, name));
    let denials = owners.each_mut().map(|owner| owner.ask(OPEN_A_TABLE).err());
    assert_eq!(denials, [None, None, Some(Denial::NoTableFree)]);
}
