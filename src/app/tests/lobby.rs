//! When a visitor is sent the lobby's updates.

use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Context, Event};
use crate::club::ClubNews;
use crate::testing::{Driver, X_WINS, ann_and_bob, new_club, take_turns};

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
