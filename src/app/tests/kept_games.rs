//! No game is lost: neither an unfinished one saved for Continue, nor a finished one that must be
//! recorded.

use tempfile::TempDir;

use crate::app::{Action, Context};
use crate::play::PlayAs;
use crate::store::{Folder, Store};
use crate::testing::{Driver, Setup, X_WINS, take_turns};

/// The moves of the game that is left unfinished.
const KEPT: &str = "b2 c3";

fn launch_in(folder: &TempDir) -> Driver {
    let store = Store::new(Some(Folder::at(folder.path().into())));
    Setup { store, ..Setup::default() }.launch()
}

/// Finishes one game and leaves another unfinished, and then plays on from the first one's review.
fn play_on_beside_a_kept_game(folder: &TempDir) -> Driver {
    let mut driver = launch_in(folder);
    driver.choose("Start: two players").play(X_WINS);
    driver.choose("Play again").play(KEPT).act(Action::Back);
    driver.choose("Learn").choose("Past games").enter().think_until_done().act(Action::PlayOn);
    assert_eq!(driver.moves(), "a1");
    driver
}

#[test]
fn playing_on_from_a_review_leaves_the_kept_game_alone() {
    let folder = TempDir::new().unwrap();
    let mut driver = play_on_beside_a_kept_game(&folder);
    driver.play("b2").think().act(Action::Pause);
    assert!(!driver.rows().contains(&"Restart"));

    driver.choose("Analysis board").act(Action::Back).act(Action::Back).act(Action::Back);
    assert_eq!(driver.choose("Continue").moves(), KEPT);
    drop(driver);
    assert_eq!(launch_in(&folder).choose("Continue").moves(), KEPT);
}

#[test]
fn a_hosted_game_is_recorded_after_playing_on() {
    let folder = TempDir::new().unwrap();
    let mut host = play_on_beside_a_kept_game(&folder);
    host.play("b2").act(Action::Back).invite();
    let mut friend = host.admit_friend();
    take_turns(&mut host, &mut friend, "c1 a1 c2 a2 c3");

    let on_file = launch_in(&folder).services.store.past_games().page(None).unwrap().games;
    assert_eq!(on_file.len(), 2);
    assert_eq!(on_file[0].game, *host.app.model.table.series.game());
}

#[test]
fn a_past_game_that_is_played_on_to_its_end_is_not_counted_twice() {
    let mut driver = Driver::against_hard(PlayAs::X);
    for square in ["a1", "b1", "a2"] {
        driver.play(square).think();
    }
    driver.choose("Play again").play("c3").think().act(Action::Back);
    let changes = driver.changes_to_files().len();

    driver.choose("Learn").choose("Past games").enter().think_until_done();
    driver.act(Action::Last).act(Action::StepBack).act(Action::PlayOn).think();
    assert_eq!(driver.context(), Context::Result);

    assert_eq!(driver.changes_to_files().len(), changes);
}

#[test]
fn a_new_game_replaces_the_kept_one_only_once_a_person_has_played() {
    let mut driver = Driver::against_hard(PlayAs::O);
    let free = driver.think().app.model.table.series.game().legal_moves().next().unwrap();
    let saved = driver.play(&free.to_string()).moves();
    let changes = driver.changes_to_files().len();

    driver.act(Action::Back).choose("Start: you vs CPU").think();
    assert_eq!(driver.app.model.table.series.game().moves().len(), 1);
    assert_eq!(driver.changes_to_files().len(), changes);
    assert_eq!(driver.act(Action::Back).choose("Continue").moves(), saved);

    driver.act(Action::Back).choose("Start: two players").play("c3");
    assert_eq!(driver.act(Action::Back).choose("Continue").moves(), "c3");
}
