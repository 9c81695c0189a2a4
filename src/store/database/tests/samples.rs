//! The databases that earlier versions of the schema held still open, with nothing lost.

use tictactoe::Rules;

use super::{TestClub, VERSION_2, names_in};
use crate::play::Cause;
use crate::testing::TestVisitor;
use crate::text::notation::replay;

#[test]
fn version_1_has_its_games_ratings_tables_and_tournament() {
    assert_has_the_samples_contents(TestClub::from_version_1(""));
}

#[test]
fn version_2_has_its_games_ratings_tables_and_tournament() {
    assert_has_the_samples_contents(TestClub::from_script(VERSION_2));
}

fn assert_has_the_samples_contents(mut server: TestClub) {
    let [game] = &server.stored_games()[..] else {
        panic!("one game has been finished");
    };
    assert_eq!(game.game, replay(Rules::STANDARD, "h8 h9 k5 g7 j8 c3").unwrap());
    assert_eq!(game.ending().unwrap().cause, Cause::Resignation);
    assert_eq!(names_in(game), [Some("al".into()), Some("bo".into())]);
    assert_eq!(TestVisitor::guest(&server.club, "di").standings(), ["bo 1662?", "al 1338?"]);

    let saved = server.database.load().unwrap();
    let games: Vec<_> = saved.tables.values().map(|table| table.series.game()).collect();
    assert_eq!(games, [&replay(Rules::STANDARD, "g8 h8").unwrap()]);
    assert!(saved.arena.is_some());
}
