//! Removing a member and taking a backup, beside a server that is running.

use tempfile::TempDir;

use super::{TestClub, names_in};
use crate::club::{ClubNews, ClubRequest};
use crate::play::{Bell, Name, Person, Proposal, Request, Setting};
use crate::store::DATABASE_FILE;
use crate::testing::{OPEN_A_TABLE, TestVisitor, X_WINS};

#[test]
fn a_removed_member_leaves_their_games_and_no_trace_of_their_name() {
    let mut server = TestClub::new();
    let [mut al, mut zebedee] =
        ["al", "zebedee"].map(|name| TestVisitor::member(&server.club, name));
    al.meet(&mut zebedee, OPEN_A_TABLE);
    al.play_with(&zebedee, X_WINS);
    server.save();

    // The server goes on with the member for a moment, before it learns of the removal.
    assert!(server.for_operator().remove(&Name::new("ZEBEDEE")).unwrap().member.is_some());
    server.store_of(&zebedee).save_setting(Setting::Bell(Bell::Off));
    for player in [&al, &zebedee] {
        player.ask_table(Request::Propose(Proposal::AnotherGame));
    }
    al.play_with(&zebedee, X_WINS);
    server.save();

    assert!(zebedee.receive_news().contains(&ClubNews::Removed));
    assert_eq!(al.standings().len(), 1);
    assert_eq!(names_in(&al.lobby().recent_games[0].record), [Some("al".into()), None]);
    let names: Vec<_> = server.stored_games().iter().map(names_in).collect();
    assert_eq!(names, [[Some("al".into()), None], [Some("al".into()), None]]);
    assert!(!server.has_on_disk("zebedee"));
}

#[test]
fn a_game_from_before_remember_me_keeps_the_name_of_neither_player_who_is_removed() {
    for name in ["zebedee", "aloysius"] {
        let mut server = TestClub::new();
        let mut aloysius = TestVisitor::member(&server.club, "aloysius");
        let mut zebedee = TestVisitor::guest(&server.club, "zebedee");
        let mut store = server.store_of(&zebedee);
        aloysius.meet(&mut zebedee, OPEN_A_TABLE);
        aloysius.play_with(&zebedee, X_WINS);
        store.add_to_record(&zebedee.series().record.as_seen_by(Person::Joiner), None);
        zebedee.ask(ClubRequest::Leave).unwrap();
        zebedee.ask(ClubRequest::RememberMe).unwrap();
        store.transfer_to(zebedee.visitor.profile.member.unwrap());
        server.save();
        assert_eq!(store.past_games().page(None).unwrap().games.len(), 1);

        server.for_operator().remove(&Name::new(name)).unwrap();
        server.save();

        assert!(!server.has_on_disk(name), "{name}");
        let lobby = TestVisitor::guest(&server.club, "cy").lobby();
        assert!(!names_in(&lobby.recent_games[0].record).contains(&Some(name.into())));
    }
}

#[test]
fn whoever_comes_after_a_removal_is_a_new_member_and_stays_one() {
    let mut server = TestClub::new();
    let _players = server.al_and_bo(X_WINS);
    server.save();
    server.for_operator().remove(&Name::new("bo")).unwrap();

    let mut server = TestClub::in_folder(server.home);
    let mut bo = TestVisitor::member(&server.club, "bo");
    server.save();
    assert_eq!(bo.receive_news(), []);
    assert_eq!(bo.standings(), ["al 1662?"]);
    assert!(server.store_of(&bo).past_games().page(None).unwrap().games.is_empty());
}

#[test]
fn a_namesake_is_removed_only_by_their_number() {
    let mut server = TestClub::new();
    let _anns = ["one", "two"].map(|key| TestVisitor::arriving(&server.club, "ann", Some(key)));
    server.save();
    let remove = |shown| server.for_operator().remove(&Name::parse(shown).unwrap()).unwrap().member;
    assert_eq!(remove("ann (3)"), None);
    assert!(remove("ann (2)").unwrap().has_key("two"));
}

#[test]
fn a_backup_is_a_whole_club_and_replaces_no_file() {
    let mut server = TestClub::new();
    let _players = server.al_and_bo(X_WINS);
    server.save();

    let elsewhere = TempDir::new().unwrap();
    let path = elsewhere.path().join(DATABASE_FILE);
    server.for_operator().back_up(&path).unwrap();
    let refusal = server.for_operator().back_up(&path).unwrap_err();
    assert!(format!("{refusal:?}").contains("exists already"));

    let restored = TestClub::in_folder(elsewhere);
    assert_eq!(TestVisitor::member(&restored.club, "al").standings(), ["al 1662?", "bo 1338?"]);
    assert_eq!(restored.stored_games(), server.stored_games());
}
