//! The databases that earlier versions of the schema held still open, with nothing lost.

use tictactoe::Rules;

use super::{TestClub, VERSION_2, VERSION_3, names_in};
use crate::club::MemberId;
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

#[test]
fn version_3_also_has_its_slow_game_challenge_keys_and_ban() {
    assert_has_the_samples_contents(TestClub::from_script(VERSION_3));

    let mut server = TestClub::from_script(VERSION_3);
    let saved = server.database.load().unwrap();
    let member = |id| saved.members.member(MemberId(id)).unwrap();
    assert_eq!(member(4).former_names[0].text(), "ed");
    assert_eq!(member(5).one_time_codes.len(), 1);
    assert!(member(7).is_banned);

    let second_key = &member(6).keys[1].fingerprint;
    let mut di = TestVisitor::arriving(&server.club, "di", Some(second_key));
    assert!(di.is_member(6));
    assert_eq!(di.your_games().len(), 1);
    assert_eq!(di.challenges().len(), 1);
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
