//! The rules of challenges: who may send and accept one, and when one ends.

use std::time::{Duration, Instant};

use crate::club::{
    ChallengeDenial, ChallengeOutcome, ChallengeRequest, ChallengeStatus, ClubNews, ClubRequest,
    Denial, NamePrefix, Order, TournamentTerms,
};
use crate::play::{Name, Opening, Person, TimeControl};
use crate::testing::{OPEN_A_TABLE, TestVisitor, new_club};

const MINUTE: Duration = Duration::from_secs(60);
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const CLOCK: TimeControl = TimeControl::in_seconds(60, 0);

fn denied<T>(denial: ChallengeDenial) -> Result<T, Denial> {
    Err(denial.into())
}

fn too_soon(minutes: u64) -> Result<(), Denial> {
    denied(ChallengeDenial::TooSoon { name: Name::new("bob"), minutes })
}

fn ask(member: &mut TestVisitor, request: ChallengeRequest) {
    member.ask(ClubRequest::Challenge(request)).unwrap();
}

#[test]
fn a_challenge_lapses_in_a_week() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
    let start = Instant::now();
    club.sweep(start);
    ann.challenge(&bob, None).unwrap();
    club.sweep(start + WEEK - MINUTE);
    assert_eq!(bob.challenges(), [ChallengeStatus::Received]);

    club.sweep(start + WEEK);
    assert_eq!(bob.challenges(), []);
    assert_eq!(ann.challenges(), [ChallengeStatus::Ended(ChallengeOutcome::Lapsed)]);
    assert_eq!(bob.accept(&ann), denied(ChallengeDenial::NoSuchChallenge));
}

#[test]
fn a_pair_has_one_challenge_and_waits_after_a_decline_or_a_withdrawal() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
    let start = Instant::now();
    club.sweep(start);
    ann.challenge(&bob, None).unwrap();
    assert_eq!(ann.challenge(&bob, None), denied(ChallengeDenial::AlreadySent(Name::new("bob"))));
    let received = ChallengeDenial::AlreadyReceived(Name::new("ann"));
    assert_eq!(bob.challenge(&ann, None), denied(received));

    ask(&mut ann, ChallengeRequest::Withdraw(bob.member_id()));
    assert_eq!(ann.challenge(&bob, None), too_soon(10));
    club.sweep(start + 10 * MINUTE);
    ann.challenge(&bob, None).unwrap();

    ask(&mut bob, ChallengeRequest::Decline(ann.member_id()));
    assert_eq!(ann.challenge(&bob, None), too_soon(60));
    ask(&mut ann, ChallengeRequest::Dismiss(bob.member_id()));
    club.sweep(start + 69 * MINUTE);
    assert_eq!(ann.challenge(&bob, None), too_soon(1));
    club.sweep(start + 70 * MINUTE);
    ann.challenge(&bob, None).unwrap();
}

#[test]
fn members_who_share_a_key_count_as_one_sender() {
    let club = new_club();
    let mut bob = TestVisitor::member(&club, "bob");
    let [mut one, mut two] = ["one", "two"].map(|it| TestVisitor::arriving(&club, it, Some("key")));
    one.challenge(&bob, None).unwrap();
    let same_key = ChallengeDenial::SentWithSameKey(Name::new("bob"));
    assert_eq!(two.challenge(&bob, None), denied(same_key));
    ask(&mut bob, ChallengeRequest::Decline(one.member_id()));
    assert_eq!(two.challenge(&bob, None), too_soon(60));
}

#[test]
fn ten_can_be_sent_and_ten_received_even_if_they_are_withdrawn() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
    for number in 0..10 {
        let mut other = TestVisitor::member(&club, &format!("m{number}"));
        ann.challenge(&other, None).unwrap();
        other.challenge(&bob, None).unwrap();
        ask(&mut other, ChallengeRequest::Withdraw(bob.member_id()));
    }
    let mut cy = TestVisitor::member(&club, "cy");
    assert_eq!(ann.challenge(&cy, None), denied(ChallengeDenial::TooManySent));
    let too_many = ChallengeDenial::TooManyReceived(Name::new("bob"));
    assert_eq!(cy.challenge(&bob, None), denied(too_many));
    bob.challenge(&cy, None).unwrap();
}

#[test]
fn a_clock_needs_the_sender_here_and_free() {
    let club = new_club();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
    let name = || Name::new("ann");
    ann.challenge(&bob, Some(CLOCK)).unwrap();
    let accept = ClubRequest::AcceptChallenge(ann.member_id());
    drop(ann);
    assert_eq!(bob.ask(accept), denied(ChallengeDenial::Away(name())));

    let mut ann = TestVisitor::member(&club, "ann");
    ann.meet(&mut TestVisitor::guest(&club, "cy"), OPEN_A_TABLE);
    assert_eq!(bob.ask(accept), denied(ChallengeDenial::InAGame(name())));
    ann.ask(ClubRequest::Leave).unwrap();

    let rules = tictactoe::Rules::CLASSIC;
    let terms = TournamentTerms { rules, opening: Opening::Free, clock: CLOCK, length: WEEK };
    ann.ask(ClubRequest::StartTournament(terms)).unwrap();
    assert_eq!(bob.ask(accept), denied(ChallengeDenial::InTournament(name())));
    bob.ask(ClubRequest::JoinTournament).unwrap();
    ann.ask(ClubRequest::LeaveTournament).unwrap();
    assert_eq!(bob.ask(accept), denied(ChallengeDenial::YouAreBusy));

    bob.ask(ClubRequest::LeaveTournament).unwrap();
    bob.accept(&ann).unwrap();
    let table = bob.lobby().to_watch[0].id;
    assert_eq!(
        TestVisitor::guest(&club, "di").ask(ClubRequest::Join(table)),
        Err(Denial::SeatTaken)
    );
}

#[test]
fn the_lot_makes_either_player_x() {
    let is_recipient_x = |_| {
        let club = new_club();
        let [mut ann, mut bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
        ann.challenge(&bob, None).unwrap();
        bob.accept(&ann).unwrap();
        bob.seating.unwrap().person == Person::Owner
    };
    // A fair lot fails this once in 2^63 runs.
    let draws: Vec<bool> = (0..64).map(is_recipient_x).collect();
    assert!(draws.contains(&true) && draws.contains(&false));
}

#[test]
fn a_removed_or_banned_member_has_no_challenges_and_gets_none() {
    for order in [Order::Remove, Order::Ban] {
        let club = new_club();
        let [mut ann, mut bob, mut cy] =
            ["ann", "bob", "cy"].map(|it| TestVisitor::member(&club, it));
        ann.challenge(&bob, None).unwrap();
        bob.challenge(&cy, None).unwrap();
        club.carry_out(order(bob.member_id()));
        assert_eq!((ann.challenges(), cy.challenges()), (vec![], vec![]));
        assert_eq!(ann.challenge(&bob, None), denied(ChallengeDenial::NoSuchMember));
        assert_eq!(find(&mut ann, "b"), (vec![], false));
    }
}

/// Returns the names that a search finds, and whether there are more.
fn find(member: &mut TestVisitor, typed: &str) -> (Vec<String>, bool) {
    let mut prefix = NamePrefix::default();
    typed.chars().for_each(|character| prefix.push(character));
    let answer = member.ask(ClubRequest::Challenge(ChallengeRequest::Find(prefix)));
    let Ok(Some(ClubNews::Candidates(found))) = answer else {
        panic!("the answer is {answer:?}");
    };
    (found.members.iter().map(|member| member.name.to_string()).collect(), found.has_more)
}

#[test]
fn a_search_sends_a_hundred_members_at_most() {
    let club = new_club();
    for number in 100..300 {
        TestVisitor::member(&club, &format!("Кот{number}"));
    }
    let mut ann = TestVisitor::member(&club, "ann");
    let (names, has_more) = find(&mut ann, "");
    assert_eq!((names.len(), has_more), (100, true));
    assert_eq!(find(&mut ann, "кО\u{1b}т299"), (vec!["Кот299".to_owned()], false));
}

#[test]
fn a_renamed_member_is_found_and_shown_by_the_new_name() {
    let club = new_club();
    let [mut ann, bob] = ["ann", "bob"].map(|name| TestVisitor::member(&club, name));
    ann.challenge(&bob, None).unwrap();
    ann.receive_news();
    club.carry_out(Order::Rename(bob.member_id(), Name::new("rob")));
    let shows_rob = |news: &ClubNews| matches!(news, ClubNews::Agenda(it) if it.challenges[0].name.text() == "rob");
    assert!(ann.receive_news().iter().any(shows_rob));
    assert_eq!([find(&mut ann, "b").0, find(&mut ann, "r").0], [vec![], vec!["rob"]]);
}
