//! Names and endings, in the list of past games and in a review.

use chrono::DateTime;
use insta::assert_snapshot;
use tictactoe::{Mark, Rules};

use super::{both_sizes, text};
use crate::app::screens::learn::past_games::Source;
use crate::app::{Action, Effect, Screen};
use crate::play::{Cause, Decision, GameRecord, Name, Person, Player};
use crate::testing::{Driver, X_WINS};
use crate::text::notation::replay;

/// Returns a game in which the first of two members plays X.
fn club_game(names: [&str; 2], moves: &str, decision: Option<Decision>) -> GameRecord {
    GameRecord {
        game: replay(Rules::CLASSIC, moves).unwrap(),
        names: names.map(Name::parse),
        decision,
        time: Some(DateTime::UNIX_EPOCH),
        ..GameRecord::new(Rules::CLASSIC, [Player::OWNER, Player::JOINER], Mark::X)
    }
}

fn list_of_club_games(viewer: Person) -> Driver {
    let lost_by = |mark, cause| Some(Decision::lost_by(mark, cause));
    let mut driver = Driver::at_menu();
    let Screen::PastGames(past) = &mut driver.choose("Learn").choose("Past games").app.screen
    else {
        panic!("another screen is on show");
    };
    if viewer == Person::Watcher {
        past.source = Source::Recent(Vec::new());
    }
    past.games = vec![
        club_game(["al", "bo"], "b2 a1", lost_by(Mark::O, Cause::Resignation)),
        club_game(["al", "bo"], X_WINS, None),
        club_game(["al", "\u{674e}\u{660e}"], "b2 a1", lost_by(Mark::X, Cause::Time)),
        club_game(["al", ""], "b2 a1", Some(Decision::AGREED_DRAW)),
        club_game(["Bartholomew", "Wilhelmina B"], "b2 a1", lost_by(Mark::X, Cause::Abandoned)),
    ];
    driver
}

#[test]
fn past_games_with_names_and_endings() {
    let mut screens = String::new();
    for viewer in [Person::Owner, Person::Watcher] {
        let mut driver = list_of_club_games(viewer);
        for columns in [80, 60, 40, 20] {
            screens += &text(&mut driver, columns, 8);
        }
    }
    assert_snapshot!(screens);
}

#[test]
fn a_past_game_is_shared_with_its_names_and_its_ending() {
    let line = "classic: b2 a1 1-0 resignation [X=al] [O=bo]";
    for viewer in [Person::Owner, Person::Watcher] {
        let mut driver = list_of_club_games(viewer);
        driver.enter().act(Action::Share).act(Action::Back);
        assert!(driver.effects.contains(&Effect::Copy(line.into())));
    }
}

#[test]
fn review_of_a_game_that_was_lost_on_time_in_a_won_position() {
    let mut driver = Driver::at_menu();
    driver.paste("classic: a1 a2 b1 b2 0-1 time [X=Zo\u{eb}] [O=Ann Lee (2)]").think_until_done();
    assert_snapshot!(both_sizes(driver.act(Action::Last)));
}

#[test]
fn a_paste_of_several_games_is_listed_and_one_that_was_lost_by_a_foul_is_reviewed() {
    let mut driver = Driver::at_menu();
    driver.paste("h8h7i9\nclassic: b2 b2\nrenju: f8 a1 g8 c1 h6 e1 h7 g1 h8 [X=al] [O=bo]");
    let list = both_sizes(&mut driver);

    let review = text(driver.act(Action::Last).enter().act(Action::Last), 80, 24);
    assert!(review.contains("lost by a foul"), "{review}");
    let review = text(driver.act(Action::Back).act(Action::First).enter(), 80, 24);
    assert!(review.contains("The rule was left open"), "{review}");
    assert_snapshot!(list);
}
