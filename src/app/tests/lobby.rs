//! When a visitor is sent the lobby's updates, and how the club's lists follow them.

use crate::app::screens::club::lists::{ClubList, Rows};
use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Context, Event, Screen};
use crate::club::{Club, ClubNews, ClubRequest, Privacy};
use crate::play::{Opening, TimeControl};
use crate::testing::{Driver, TestVisitor, X_WINS, ann_and_bob, new_club, take_turns};

fn is_sent_the_lobby(visitor: &mut Driver) -> bool {
    let events = visitor.services.poll(visitor.now);
    events.iter().any(|event| matches!(event, Event::Club(ClubNews::Lobby(_))))
}

#[test]
fn playing_on_from_a_recent_game_ends_the_lobbys_updates() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    take_turns(&mut ann, &mut bob, X_WINS);
    let mut cy = Driver::visiting(&club, "cy");
    cy.choose("Play someone").choose_in_lobby(Row::RecentGames).enter();
    let _di = Driver::visiting(&club, "di");
    assert!(is_sent_the_lobby(&mut cy));

    cy.think_until_done().act(Action::PlayOn);
    assert_eq!(cy.context(), Context::Board);

    let _eve = Driver::visiting(&club, "eve");
    assert!(!is_sent_the_lobby(&mut cy));
}

/// Has one member beat another, and then both leave the club.
fn play_rated_game(club: &Club, names: [&str; 2]) {
    let [mut winner, mut loser] = names.map(|name| TestVisitor::member(club, name));
    let clock = Some(TimeControl::in_seconds(600, 0));
    let rules = tictactoe::Rules::CLASSIC;
    winner.meet(&mut loser, ClubRequest::Open(rules, Opening::Free, clock, Privacy::Listed));
    winner.play_with(&loser, X_WINS);
    winner.ask(ClubRequest::Leave).unwrap();
}

/// Returns how many rows a club's list has, and the name on the selected one.
fn count_and_selected(visitor: &Driver) -> (usize, String) {
    let Screen::ClubList(list @ ClubList { rows, index }) = &visitor.app.screen else {
        panic!("another screen is on show");
    };
    let name = match rows {
        Rows::People(people) => &people[*index].name,
        Rows::Standings(standings) => &standings.row(*index).unwrap().1.name,
        Rows::OwnNames { members, .. } => &members[*index].name,
    };
    (list.row_count(), name.to_string())
}

#[test]
fn who_is_here_follows_arrivals_and_departures() {
    let club = new_club();
    let [ann, bob] = ["ann", "bob"].map(|name| TestVisitor::guest(&club, name));
    let mut cy = Driver::visiting(&club, "cy");
    cy.choose("Play someone").choose_in_lobby(Row::People).act(Action::Down);
    drop(ann);
    let _others = ["di", "eve"].map(|name| TestVisitor::guest(&club, name));
    assert_eq!(count_and_selected(cy.receive_all()), (4, "bob".into()));
    drop(bob);
    assert_eq!(count_and_selected(cy.receive_all()), (3, "cy".into()));
}

#[test]
fn the_standings_follow_the_games() {
    let club = new_club();
    let mut cy = Driver::visiting(&club, "cy");
    cy.choose("Play someone").choose_in_lobby(Row::Standings);
    play_rated_game(&club, ["ann", "bob"]);
    assert_eq!(count_and_selected(cy.receive_all().act(Action::Down)), (2, "bob".into()));

    play_rated_game(&club, ["di", "eve"]);
    assert_eq!(count_and_selected(cy.receive_all()), (4, "bob".into()));

    // A change that comes right after another shows at the screen's deadline.
    play_rated_game(&club, ["fay", "gus"]);
    assert_eq!(count_and_selected(cy.receive_all()).0, 4);
    let wait = cy.app.deadline().unwrap() - cy.now;
    assert_eq!(count_and_selected(cy.idle(wait)), (6, "bob".into()));
    assert_eq!(cy.app.deadline(), None);
}

#[test]
fn recent_games_follow_the_club_even_under_a_review() {
    let club = new_club();
    play_rated_game(&club, ["ann", "bob"]);
    let mut cy = Driver::visiting(&club, "cy");
    cy.choose("Play someone").choose_in_lobby(Row::RecentGames).enter();
    play_rated_game(&club, ["di", "eve"]);
    let Screen::PastGames(recent) = &cy.receive_all().act(Action::Back).app.screen else {
        panic!("another screen is on show");
    };
    assert_eq!((recent.games.len(), recent.index), (2, 1));
}
