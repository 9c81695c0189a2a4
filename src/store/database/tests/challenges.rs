//! Challenges across restarts.

use std::time::{Duration, Instant};

use super::TestClub;
use crate::club::{ChallengeOutcome, ChallengeRequest, ChallengeStatus, ClubRequest};
use crate::play::{Name, TimeControl};
use crate::testing::TestVisitor;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn members<const N: usize>(test: &TestClub, names: [&str; N]) -> [TestVisitor; N] {
    names.map(|name| TestVisitor::member(&test.club, name))
}

#[test]
fn challenges_their_answers_and_their_waits_outlast_a_restart() {
    let test = TestClub::new();
    let names = ["al", "bo", "cy", "di", "ed"];
    let [mut al, bo, mut cy, mut di, ed] = members(&test, names);
    al.challenge(&bo, Some(TimeControl::in_seconds(180, 2))).unwrap();
    for other in [&cy, &di, &ed] {
        al.challenge(other, None).unwrap();
    }
    cy.accept(&al).unwrap();
    di.ask(ClubRequest::Challenge(ChallengeRequest::Decline(al.member_id()))).unwrap();
    al.ask(ClubRequest::Challenge(ChallengeRequest::Withdraw(ed.member_id()))).unwrap();
    let before = al.challenges();
    assert_eq!(before.len(), 3);

    let test = test.restarted();
    let [mut al, mut bo, _, _, ed] = members(&test, names);
    // If the lot has made Al X, arriving at that board has told him of its acceptance.
    let is_unheard = |status: &ChallengeStatus| {
        al.seating.is_none()
            || !matches!(status, ChallengeStatus::Ended(ChallengeOutcome::Accepted(_)))
    };
    let expected: Vec<_> = before.into_iter().filter(is_unheard).collect();
    assert_eq!(al.challenges(), expected);
    assert!(al.challenge(&ed, None).is_err());
    bo.accept(&al).unwrap();
    assert_eq!(bo.series().time_control(), Some(TimeControl::in_seconds(180, 2)));
}

#[test]
fn a_restart_does_not_begin_the_week_again() {
    let test = TestClub::new();
    let [mut al, bo] = members(&test, ["al", "bo"]);
    al.challenge(&bo, None).unwrap();
    let start = Instant::now();
    for days in 0..=6 {
        test.club.sweep(start + days * DAY);
    }

    let test = test.restarted();
    let [mut al] = members(&test, ["al"]);
    test.club.sweep(start);
    assert_eq!(al.challenges(), [ChallengeStatus::Sent]);
    test.club.sweep(start + DAY);
    assert_eq!(al.challenges(), [ChallengeStatus::Ended(ChallengeOutcome::Lapsed)]);
}

#[test]
fn removing_a_member_deletes_their_challenges_whether_stored_or_not() {
    let mut test = TestClub::new();
    let [mut al, mut bo, cy] = members(&test, ["al", "bo", "cy"]);
    al.challenge(&bo, None).unwrap();
    test.save();
    bo.challenge(&cy, None).unwrap();
    test.for_operator().remove(&Name::new("bo")).unwrap();

    let test = test.restarted();
    for mut member in members(&test, ["al", "cy"]) {
        assert_eq!(member.challenges(), []);
    }
}
