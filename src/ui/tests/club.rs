//! The screens that only a club has, in the usual window and the smallest.

use std::time::Duration;

use chrono::DateTime;
use insta::assert_snapshot;

use super::{ascii_text, both_sizes, text};
use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Screen};
use crate::app::{Effect, Event};
use crate::club::{Club, TournamentInfo, TournamentRecord};
use crate::play::TournamentNumber;
use crate::testing::{Driver, X_WINS, ann_and_bob, catch_up, new_club, take_turns};

/// This is more than any tournament lasts.
const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Returns two members in the lobby. The first has beaten the second, whose name has the maximum
/// length.
pub fn members_who_have_played(club: &Club) -> [Driver; 2] {
    let mut ann = Driver::visiting_with_key(club, "ann", "1");
    let mut christopher = Driver::visiting_with_key(club, "christopherx", "2");
    ann.open_table();
    catch_up([christopher.go_to_first_table(), &mut ann]);
    take_turns(&mut ann, &mut christopher, X_WINS);
    ann.choose("Main menu").choose("Play someone");
    christopher.receive_all().choose("Main menu").choose("Play someone");
    ann.receive_all();
    [ann, christopher]
}

/// Returns two members who have just been paired in a tournament. The first is X.
fn paired_members(club: &Club) -> [Driver; 2] {
    let [mut ann, mut christopher] = members_who_have_played(club);
    ann.choose_in_lobby(Row::StartTournament).enter();
    christopher.receive_all().choose_in_lobby(Row::JoinTournament);
    club.sweep(ann.now);
    catch_up([&mut ann, &mut christopher]);
    [ann, christopher]
}

fn guest_in_lobby(club: &Club) -> Driver {
    let mut guest = Driver::visiting(club, "dee");
    guest.choose("Play someone");
    guest
}

#[test]
fn standings() {
    let club = new_club();
    let empty = both_sizes(guest_in_lobby(&club).choose_in_lobby(Row::Standings));
    let [_ann, mut christopher] = members_who_have_played(&club);
    assert_snapshot!(empty + &both_sizes(christopher.choose_in_lobby(Row::Standings)));
}

#[test]
fn who_is_here() {
    let club = new_club();
    let _members = members_who_have_played(&club);
    assert_snapshot!(both_sizes(guest_in_lobby(&club).choose_in_lobby(Row::People)));
}

#[test]
fn recent_games() {
    let [mut ann, _] = members_who_have_played(&new_club());
    let Screen::PastGames(recent) = &mut ann.choose_in_lobby(Row::RecentGames).app.screen else {
        panic!("another screen is on show");
    };
    recent.games[0].time = Some(DateTime::UNIX_EPOCH);
    assert_snapshot!(both_sizes(&mut ann));
}

#[test]
fn members_code() {
    let mut guest = guest_in_lobby(&new_club());
    let screens = both_sizes(guest.choose_in_lobby(Row::RememberMe));
    let code = guest.app.model.venue.members_code().unwrap().to_string();
    assert_snapshot!(screens.replace(&code, "abcd-efgh-jkmn"));
}

#[test]
fn key_code() {
    let mut ann = Driver::visiting_with_key(&new_club(), "ann", "1");
    let screens = both_sizes(ann.choose("Play someone").choose_in_lobby(Row::AddKey));
    let Screen::KeyCode(shown) = &ann.app.screen else {
        panic!("another screen is on show");
    };
    assert_snapshot!(screens.replace(&shown.0.to_string(), "abcd-efgh-jkmn"));
}

#[test]
fn starting_a_tournament() {
    let [mut ann, _] = members_who_have_played(&new_club());
    let terms = both_sizes(ann.choose_in_lobby(Row::StartTournament).act(Action::Next));
    let waiting = both_sizes(ann.act(Action::Previous).enter());
    assert_snapshot!(terms + &waiting);
}

#[test]
fn tournament() {
    let club = new_club();
    let [mut ann, mut christopher] = paired_members(&club);
    let first_move = both_sizes(&mut ann);
    let mut guest = guest_in_lobby(&club);
    let under_way = both_sizes(guest.choose_in_lobby(Row::SeeTournament).act(Action::First));

    take_turns(&mut ann, &mut christopher, X_WINS);
    assert!(text(&mut ann, 80, 24).contains("Your rating: 1720? (+58)"));
    club.sweep(ann.now + A_DAY);
    let over = both_sizes(guest.receive_all());
    assert_snapshot!(first_move + &under_way + &over);
}

#[test]
fn a_guest_is_told_what_a_tournament_needs_and_is_offered_none() {
    let club = new_club();
    let lobby = text(&mut guest_in_lobby(&club), 80, 24);
    assert!(!lobby.contains("tournament"), "{lobby}");

    let _players = paired_members(&club);
    let lobby =
        text(guest_in_lobby(&club).select_in_lobby(|row| row == Row::SeeTournament), 80, 24);
    assert!(lobby.contains("choose Remember me") && !lobby.contains("Join the"), "{lobby}");
}

#[test]
fn past_tournaments() {
    let club = new_club();
    let [mut ann, mut christopher] = paired_members(&club);
    take_turns(&mut ann, &mut christopher, X_WINS);
    club.sweep(ann.now + A_DAY);

    // A driver has no database, so the test supplies the record.
    let mut guest = guest_in_lobby(&club);
    let Screen::Lobby(lobby) = &guest.app.screen else {
        panic!("another screen is on show");
    };
    let view = lobby.view.tournament.clone().unwrap();
    let info = TournamentInfo {
        number: TournamentNumber(1),
        began: Some(DateTime::UNIX_EPOCH),
        terms: view.terms,
        time_left: Duration::ZERO,
        is_cancelled: false,
    };
    let entrants = view.placings.into_iter().map(|placing| (placing.name, placing.entrant));
    let record = TournamentRecord::new(info, false, entrants.collect());

    let list = both_sizes(
        guest.choose_in_lobby(Row::PastTournaments).send(Event::Tournaments(vec![record])),
    );
    assert_snapshot!(list + &both_sizes(guest.enter()));
    assert!(guest.enter().effects.contains(&Effect::ReadTournamentGames(info.number, None)));
}

#[test]
fn the_bar_offers_no_undo_in_a_tournament_or_at_a_closed_table() {
    let [mut ann, mut christopher] = paired_members(&new_club());
    take_turns(&mut ann, &mut christopher, "a1 b2");
    assert!(!text(&mut ann, 80, 24).contains("undo"));

    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, X_WINS);
    assert!(text(&mut ann, 80, 24).contains("undo"));
    bob.choose("Main menu");
    assert!(!text(ann.receive_all(), 80, 24).contains("undo"));
}

#[test]
fn only_an_entrant_who_goes_back_to_the_lobby_is_told_that_they_have_left() {
    let club = new_club();
    let [mut ann, _] = members_who_have_played(&club);
    ann.choose_in_lobby(Row::StartTournament).enter();
    let mut guest = guest_in_lobby(&club);
    guest.choose_in_lobby(Row::SeeTournament).act(Action::Back);
    assert!(!text(&mut guest, 80, 24).contains("You have left"));
    assert!(text(ann.act(Action::Back), 80, 24).contains("You have left the tournament"));
}

#[test]
fn every_list_shows_its_selected_row_in_every_window() {
    for row in [Row::Standings, Row::People, Row::RecentGames, Row::SeeTournament] {
        let club = new_club();
        let _players = paired_members(&club);
        let mut guest = guest_in_lobby(&club);
        guest.choose_in_lobby(row).act(Action::Last);
        for columns in (20..100).step_by(7) {
            for rows in 8..26 {
                let screen = text(&mut guest, columns, rows);
                assert!(screen.contains("> "), "{row:?} in {columns}x{rows}\n{screen}");
            }
        }
    }
}

#[test]
fn a_table_that_waits_for_its_owner() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    let lobby = both_sizes(ann.open_table().act(Action::Back).choose("Play someone"));
    ann.act(Action::Back).choose("Start: you vs CPU");
    let mut bob = Driver::visiting(&club, "bob");
    let fetching = both_sizes(bob.go_to_first_table());
    let code = bob.app.model.table.seating().unwrap().seat_code.unwrap().to_string();
    let called = both_sizes(&mut ann);
    assert_snapshot!(lobby + &fetching.replace(&code, "abcd-efgh-jkmn") + &called);
}

#[test]
fn an_overdue_move() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, "a1 b2");
    let warned = both_sizes(ann.idle(Duration::from_secs(9 * 60)));
    let claim = both_sizes(bob.idle(Duration::from_secs(11 * 60)));
    let code = bob.app.model.table.seating().unwrap().seat_code.unwrap().to_string();
    assert_snapshot!(warned + &claim.replace(&code, "abcd-efgh-jkmn"));
}

#[test]
fn challenges() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    let alone = both_sizes(ann.choose("Play someone").choose_in_lobby(Row::ChallengeSomeone));
    drop(Driver::visiting_with_key(&club, "bob", "2"));
    let mut christopher = Driver::visiting_with_key(&club, "christopherx", "3");
    let members = both_sizes(ann.receive_all());
    let filtered = both_sizes(ann.type_text("ch"));
    let sent = both_sizes(ann.enter());

    let called = ascii_text(&mut christopher, 80, 24) + &ascii_text(&mut christopher, 20, 8);
    let row = both_sizes(christopher.type_text("!"));
    let question = both_sizes(christopher.enter());
    christopher.choose("Decline");
    let declined = both_sizes(&mut ann);
    assert_snapshot!([alone, members, filtered, sent, called, row, question, declined].concat());
}
