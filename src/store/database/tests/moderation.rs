//! Keys, bans, new names and removed guests, beside a server that is running and across a restart.

use std::time::Duration;

use tictactoe::Rules;

use super::{TestClub, names_in};
use crate::club::{
    ClubNews, ClubRequest, CodePurpose, MemberId, OneTimeCode, Privacy, TournamentTerms,
};
use crate::play::{Name, Opening, Proposal, Request, Seat};
use crate::store::MemberError;
use crate::testing::{TestVisitor, X_WINS};
use crate::text::time::now;

fn open_a_timed_table() -> ClubRequest {
    ClubRequest::Open(Rules::CLASSIC, Opening::Free, "3+2".parse().ok(), Privacy::Listed)
}

/// Has the first player win a game, and then has both move in the next.
fn play_into_a_second_game(winner: &mut TestVisitor, loser: &mut TestVisitor) {
    winner.meet(loser, open_a_timed_table());
    winner.play_with(loser, X_WINS);
    for player in [&*winner, &*loser] {
        player.ask_table(Request::Propose(Proposal::AnotherGame));
    }
    winner.play_with(loser, "a1 a2");
}

fn order_recovery(server: &TestClub, name: &str) -> String {
    let one_time = OneTimeCode::generate(CodePurpose::Recovery, now()).unwrap();
    server.for_operator().recover(&Name::new(name), one_time).unwrap();
    one_time.code.to_string()
}

#[test]
fn keys_and_codes_outlast_a_restart_and_go_with_their_member() {
    let mut server = TestClub::new();
    let code = TestVisitor::member(&server.club, "ann").key_code();
    TestVisitor::arriving(&server.club, "ann", Some("laptop"));
    let unused = TestVisitor::arriving(&server.club, &code, Some("laptop")).key_code();
    server.save();
    let recovery = order_recovery(&server, "ann");
    server.save();
    let mut recovered = TestVisitor::guest(&server.club, &recovery);
    server.save();
    recovered.receive_news();
    let members_code = recovered.visitor.profile.members_code.unwrap().to_string();

    let mut server = server.restarted();
    let is_ann = |user: &str, key| TestVisitor::arriving(&server.club, user, key).is_member(1);
    assert!(is_ann("ann", Some("ann's key")) && is_ann("ann", Some("laptop")));
    assert!(is_ann(&members_code, None));
    assert!(!is_ann(&code, Some("stranger")) && !is_ann(&recovery, Some("stranger")));
    assert!(is_ann(&unused, Some("telephone")));

    let last_code = TestVisitor::member(&server.club, "ann").key_code();
    server.save();
    server.for_operator().remove(&Name::new("ann")).unwrap();
    server.save();
    for secret in ["ann's key", "telephone", &members_code, &last_code] {
        assert!(!server.has_on_disk(secret), "{secret}");
    }
}

#[test]
fn an_order_that_a_failed_save_has_left_in_the_queue_is_not_carried_out_again() {
    let mut server = TestClub::new();
    TestVisitor::member(&server.club, "ann");
    server.save();
    let code = order_recovery(&server, "ann");
    let fault = "CREATE TEMP TRIGGER fault BEFORE INSERT ON one_time_codes
                 BEGIN SELECT raise(FAIL, 'full'); END";
    server.database.connection.execute_batch(fault).unwrap();
    assert!(server.database.save(&server.club).is_err());
    assert!(TestVisitor::arriving(&server.club, &code, Some("laptop")).is_member(1));

    server.database.connection.execute_batch("DROP TRIGGER fault").unwrap();
    server.save();
    assert!(!TestVisitor::arriving(&server.club, &code, Some("stranger")).is_member(1));
}

#[test]
fn a_new_name_is_everywhere_and_the_old_one_still_logs_in() {
    let mut server = TestClub::new();
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    play_into_a_second_game(&mut al, &mut bo);
    server.save();
    server.for_operator().rename(&Name::new("AL"), &Name::new("Alice")).unwrap();
    server.save();

    al.receive_news();
    assert_eq!(al.name(), "Alice");
    let lobby = bo.lobby();
    assert_eq!(lobby.people[0].name.to_string(), "Alice");
    for record in [&bo.series().record, &lobby.recent_games[0].record, &server.stored_games()[0]] {
        assert_eq!(names_in(record), [Some("Alice".into()), Some("bo".into())]);
    }

    let server = server.restarted();
    for user in ["al", "alice"] {
        assert_eq!(TestVisitor::arriving(&server.club, user, Some("al's key")).name(), "Alice");
    }
    assert_eq!(TestVisitor::arriving(&server.club, "al", Some("another")).name(), "al");
}

#[test]
fn a_guest_gets_a_number_when_a_member_is_given_their_name() {
    let mut server = TestClub::new();
    let mut al = TestVisitor::member(&server.club, "al");
    let mut guest = TestVisitor::guest(&server.club, "Zed");
    al.meet(&mut guest, open_a_timed_table());
    server.save();
    server.for_operator().rename(&Name::new("al"), &Name::new("zed")).unwrap();
    server.save();

    guest.receive_news();
    assert_eq!(guest.name(), "Zed (2)");
    assert_eq!(names_in(&al.series().record), [Some("zed".into()), Some("Zed (2)".into())]);
}

#[test]
fn a_removed_guests_name_leaves_the_call_to_the_table_at_which_they_sat() {
    let mut server = TestClub::new();
    let mut al = TestVisitor::member(&server.club, "al");
    al.ask(open_a_timed_table()).unwrap();
    al.ask(ClubRequest::StepAway).unwrap();
    let mut guest = TestVisitor::guest(&server.club, "rude");
    let table = guest.lobby().to_join[0].id;
    guest.ask(ClubRequest::Join(table)).unwrap();
    al.receive_news();
    server.save();
    server.for_operator().remove(&Name::new("rude")).unwrap();
    server.save();

    let news = al.receive_news();
    let [ClubNews::Agenda(agenda)] = &news[..] else {
        panic!("the news is {news:?}");
    };
    assert_eq!(agenda.table.as_ref().unwrap().opponent, Some(Name::nameless()));
}

#[test]
fn a_new_name_reaches_a_slow_game_and_the_opponents_list() {
    let mut server = TestClub::new();
    let [_al, mut bo] = server.slow_game_of_al_and_bo("a1");
    server.save();
    server.for_operator().rename(&Name::new("al"), &Name::new("Alice")).unwrap();
    bo.receive_news();
    server.save();

    assert_eq!(names_in(&bo.series().record)[0], Some("Alice".into()));
    let has_new_name = |news: &ClubNews| matches!(news, ClubNews::YourGames(games) if games[0].opponent == Some(Name::new("Alice")));
    assert!(bo.receive_news().iter().any(has_new_name));
}

#[test]
fn a_new_name_is_refused_if_it_could_be_taken_for_another_members() {
    let mut server = TestClub::new();
    let _members = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    server.save();
    let rename = |new| server.for_operator().rename(&Name::new("bo"), &Name::new(new));
    for taken in ["AL", "\u{430}l"] {
        assert!(matches!(rename(taken), Err(MemberError::NameIsTaken(_))), "{taken}");
    }
    assert!(rename("Bo").is_ok());
}

#[test]
fn a_banned_member_loses_their_game_and_leaves_the_lists_until_they_are_unbanned() {
    let mut server = TestClub::new();
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    let mut alias = TestVisitor::arriving(&server.club, "alias", Some("al's key"));
    play_into_a_second_game(&mut al, &mut bo);
    let terms = TournamentTerms {
        rules: Rules::CLASSIC,
        opening: Opening::Free,
        clock: "3+2".parse().unwrap(),
        length: Duration::from_secs(600),
    };
    bo.ask(ClubRequest::StartTournament(terms)).unwrap();
    al.ask(ClubRequest::JoinTournament).unwrap();
    server.save();
    server.for_operator().set_banned(&Name::new("al"), true).unwrap();
    server.save();

    assert_eq!(al.receive_news(), [ClubNews::Banned]);
    assert_eq!(alias.receive_news(), [ClubNews::Banned]);
    assert!(alias.ask(ClubRequest::ComeAs(MemberId(1))).is_err());
    assert_eq!(bo.series().record.winner(), Some(Seat::Second));
    assert_eq!(server.stored_games().len(), 2);
    assert_eq!(bo.lobby().tournament.as_ref().unwrap().placings.len(), 1);
    assert_eq!(bo.standings().len(), 1);
    assert_eq!(server.for_operator().standings().unwrap().len(), 1);

    let mut server = server.restarted();
    assert!(server.club.is_banned_key("al's key"));
    server.for_operator().set_banned(&Name::new("al"), false).unwrap();
    server.save();
    assert_eq!(TestVisitor::member(&server.club, "al").standings().len(), 2);
}

#[test]
fn a_removed_guest_is_sent_away_and_leaves_no_trace_of_their_name() {
    let mut server = TestClub::new();
    let mut al = TestVisitor::member(&server.club, "al");
    let mut guest = TestVisitor::guest(&server.club, "\u{c9}bedee");
    play_into_a_second_game(&mut al, &mut guest);
    server.save();
    assert!(server.for_operator().remove(&Name::new("\u{e9}BEDEE")).unwrap().has_found_guest);
    // This game ends before the server learns of the removal.
    al.play_with(&guest, "b1 b2 c1");
    server.save();

    assert_eq!(guest.receive_news(), [ClubNews::Removed]);
    assert_eq!(names_in(&al.series().record)[1], Some("Guest".into()));
    assert!(al.lobby().recent_games.iter().all(|game| game.record.names[1].is_none()));
    assert_eq!(server.stored_games().len(), 2);
    assert!(!server.has_on_disk("bedee") && !server.has_on_disk("BEDEE"));
}

#[test]
fn an_earlier_releases_member_was_last_here_at_their_last_game_until_they_come_again() {
    let mut server = TestClub::from_version_1("UPDATE games SET time = 1000");
    let last_here = |server: &TestClub| -> Vec<_> {
        let members = server.for_operator().list_members().unwrap();
        members.iter().map(|member| member.last_here.map(|time| time.timestamp())).collect()
    };
    assert_eq!(last_here(&server), [Some(1000), Some(1000), None]);

    let before = now().timestamp();
    let _di = TestVisitor::member(&server.club, "di");
    server.save();
    assert!(last_here(&server)[3] >= Some(before));
}
