//! Several instances of the game on one folder.

use std::thread;

use super::*;
use crate::play::{Elsewhere, GameId};

#[test]
fn instances_running_at_once_lose_no_finished_game() {
    let scratch = Scratch::with([("record.txt", "not a record")]);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut store = scratch.store();
                for _ in 0..50 {
                    store.add_to_record(&classic_game(X_WINS), None);
                }
            });
        }
    });
    assert_eq!(scratch.count_record(), Count { games: 400, unreadable: 0 });
}

#[test]
fn two_games_that_are_begun_side_by_side_are_both_kept() {
    let scratch = Scratch::empty();
    let [mut first, mut second] = [scratch.store(), scratch.store()];
    let game = SavedGame::new(classic_game("a1"));
    first.save_game(game.clone());
    second.save_game(SavedGame::new(classic_game("b2")));
    assert_eq!(scratch.store().unfinished(), [classic_game("b2"), classic_game("a1")]);

    first.forget_game(game.id);

    assert_eq!(scratch.store().unfinished(), [classic_game("b2")]);
    assert_eq!(second.changes_elsewhere(), []);
}

/// Returns two instances that have one game open. The first saved it, and the second loaded it.
fn sharing_a_game(scratch: &Scratch) -> ([Store; 2], GameId) {
    let [mut stale, mut fresh] = [scratch.store(), scratch.store()];
    stale.save_game(SavedGame::new(classic_game("a1")));
    let id = fresh.saved_games()[0].id;
    ([stale, fresh], id)
}

#[test]
fn a_stale_instance_can_neither_overwrite_a_game_nor_remove_it() {
    let scratch = Scratch::empty();
    let ([mut stale, mut fresh], id) = sharing_a_game(&scratch);
    fresh.save_game(SavedGame { id, record: classic_game("a1 b2 c3") });

    stale.save_game(SavedGame { id, record: classic_game("a1 a2") });
    stale.forget_game(id);

    assert_eq!(scratch.store().unfinished(), [classic_game("a1 b2 c3")]);
}

#[test]
fn an_instance_is_told_once_what_another_has_done_to_its_game() {
    let continued = Elsewhere::Continued(Box::new(classic_game("a1 b2")));
    for change in [continued, Elsewhere::Ended, Elsewhere::Discarded] {
        let scratch = Scratch::empty();
        let ([mut stale, mut fresh], id) = sharing_a_game(&scratch);
        assert_eq!(stale.changes_elsewhere(), []);

        match &change {
            Elsewhere::Continued(record) => {
                fresh.save_game(SavedGame { id, record: *record.clone() })
            }
            Elsewhere::Ended => fresh.add_to_record(&classic_game(X_WINS), Some(id)),
            Elsewhere::Discarded => fresh.forget_game(id),
        }

        assert_eq!(stale.changes_elsewhere(), [(id, change)]);
        assert_eq!(stale.changes_elsewhere(), []);
        assert_eq!(fresh.changes_elsewhere(), []);
    }
}

#[test]
fn a_game_that_was_recorded_and_never_forgotten_is_not_offered_again() {
    let scratch = Scratch::empty();
    let game = SavedGame::new(classic_game("a1 a2 b1 b2"));
    scratch.store().save_game(game.clone());
    let before_the_end = scratch.text_of("game.txt");
    scratch.store().add_to_record(&classic_game(X_WINS), Some(game.id));
    fs::write(scratch.path_of("game.txt"), before_the_end).unwrap();

    assert_eq!(scratch.store().unfinished(), []);
}

#[test]
fn temp_files_are_removed_unless_another_instance_is_writing() {
    let temp_files = ["game.txt.17.new", "host_key.9.new"];
    let others = ["game.txt.mine.new", "notes.1.new"];
    let scratch = Scratch::with(temp_files.into_iter().chain(others).map(|name| (name, "")));
    let exists = |name| scratch.path_of(name).exists();

    let folder = scratch.folder();
    let lock = folder.lock().unwrap();
    scratch.store().tidy();
    assert_eq!(temp_files.map(exists), [true, true]);

    drop(lock);
    scratch.store().tidy();
    assert_eq!(temp_files.map(exists), [false, false]);
    assert_eq!(others.map(exists), [true, true]);
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let scratch = Scratch::empty();
    let folder = scratch.folder();
    let _lock = folder.lock().unwrap();
    scratch.store().add_to_record(&classic_game(X_WINS), None);
    assert_eq!(scratch.count_record(), Count { games: 1, unreadable: 0 });
}

#[test]
fn one_server_has_the_tables_at_a_time() {
    let scratch = Scratch::empty();
    let claim = scratch.folder().claim("tables.lock").unwrap();
    assert!(scratch.folder().claim("tables.lock").is_err());
    drop(claim);
    assert!(scratch.folder().claim("tables.lock").is_ok());
}
