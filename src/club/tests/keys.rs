//! A member's keys, and the one-time codes that add one.

use chrono::{TimeDelta, Utc};

use crate::club::{
    Club, ClubNews, ClubRequest, CodePurpose, Denial, MOST_KEYS, MemberId, OneTimeCode, Order,
};
use crate::testing::{OPEN_A_TABLE, TestVisitor, X_WINS, new_club};

const ANN: i64 = 1;

fn ann_with(club: &Club, key: &str) -> TestVisitor {
    TestVisitor::arriving(club, "ann", Some(key))
}

fn add_key(club: &Club, member: &mut TestVisitor, key: &str) -> TestVisitor {
    TestVisitor::arriving(club, &member.key_code(), Some(key))
}

fn recovery_code(club: &Club) -> String {
    let one_time = OneTimeCode::generate(CodePurpose::Recovery, Utc::now()).unwrap();
    club.carry_out(Order::Recover(MemberId(ANN), one_time));
    one_time.code.to_string()
}

#[test]
fn a_laptop_that_has_become_a_namesake_reaches_whoever_added_its_key() {
    let club = new_club();
    let mut ann = ann_with(&club, "desktop");
    let mut namesake = ann_with(&club, "laptop");
    assert_eq!(namesake.name(), "ann (2)");

    assert_eq!(add_key(&club, &mut ann, "laptop").receive_news(), [ClubNews::KeyAdded]);
    assert_eq!(ann_with(&club, "laptop").name(), "ann");
    assert_eq!(ann_with(&club, "desktop").name(), "ann");

    add_key(&club, &mut namesake, "desktop");
    assert_eq!(ann_with(&club, "desktop").name(), "ann (2)");
}

#[test]
fn a_code_that_is_used_replaced_or_wrong_adds_no_key() {
    let club = new_club();
    let mut ann = ann_with(&club, "desktop");
    let replaced = ann.key_code();
    let used = ann.key_code();
    assert!(TestVisitor::arriving(&club, &used, Some("laptop")).is_member(ANN));

    for code in [&used, &replaced, "ab2d-ef3h-jkmn"] {
        let stranger = TestVisitor::arriving(&club, code, Some("stranger"));
        assert_eq!((stranger.name(), stranger.visitor.profile.member), ("Guest".into(), None));
    }
    assert!(!ann_with(&club, "stranger").is_member(ANN));
}

#[test]
fn a_key_code_lasts_ten_minutes_and_a_recovery_code_a_day() {
    let minutes = TimeDelta::minutes;
    for (wait, key_code_works, recovery_works) in [
        (minutes(9), true, true),
        (minutes(10), false, true),
        (minutes(24 * 60 - 1), false, true),
        (minutes(24 * 60), false, false),
    ] {
        let club = new_club();
        let codes = [ann_with(&club, "desktop").key_code(), recovery_code(&club)];
        club.expire_codes(Utc::now() + wait);

        let works = codes.map(|code| {
            let key = format!("the key for {code}");
            TestVisitor::arriving(&club, &code, Some(&key));
            ann_with(&club, &key).is_member(ANN)
        });
        assert_eq!(works, [key_code_works, recovery_works], "{wait}");
    }
}

#[test]
fn a_member_who_has_a_code_adds_a_key_and_keeps_the_code() {
    let club = new_club();
    let mut ann = TestVisitor::guest(&club, "ann");
    assert_eq!(ann.ask(ClubRequest::AddKey), Err(Denial::NotAMember));
    ann.ask(ClubRequest::RememberMe).unwrap();
    ann.receive_news();
    add_key(&club, &mut ann, "laptop");

    assert!(ann_with(&club, "laptop").is_member(ANN));
    let code = ann.visitor.profile.members_code.unwrap().to_string();
    assert!(TestVisitor::guest(&club, &code).is_member(ANN));
}

#[test]
fn a_recovery_with_no_key_replaces_the_members_code() {
    let club = new_club();
    ann_with(&club, "desktop");
    let [lost, new] = [(); 2].map(|()| {
        let mut ann = TestVisitor::guest(&club, &recovery_code(&club));
        ann.receive_news();
        ann.visitor.profile.members_code.unwrap().to_string()
    });
    assert!(!TestVisitor::guest(&club, &lost).is_member(ANN));
    assert!(TestVisitor::guest(&club, &new).is_member(ANN));
}

#[test]
fn at_the_most_keys_only_a_recovery_adds_one_and_it_drops_the_oldest() {
    let club = new_club();
    let mut ann = ann_with(&club, "key 1");
    for number in 2..=MOST_KEYS {
        ann = add_key(&club, &mut ann, &format!("key {number}"));
    }
    assert_eq!(ann.ask(ClubRequest::AddKey), Err(Denial::TooManyKeys));

    TestVisitor::arriving(&club, &recovery_code(&club), Some("new"));
    let logs_in = ["new", "key 2", "key 1"].map(|key| ann_with(&club, key).is_member(ANN));
    assert_eq!(logs_in, [true, true, false]);
}

#[test]
fn an_added_key_counts_for_ratings_and_for_choosing_a_member() {
    let club = new_club();
    let mut ann = add_key(&club, &mut ann_with(&club, "desktop"), "shared");
    let mut bob = TestVisitor::arriving(&club, "bob", Some("shared"));
    ann.meet(&mut bob, OPEN_A_TABLE);
    ann.play_with(&bob, X_WINS);
    assert!(ann.standings().is_empty());

    bob.ask(ClubRequest::ComeAs(MemberId(ANN))).unwrap();
    assert!(bob.is_member(ANN));
}
