//! Several copies of the game on one folder.

use std::thread;

use super::*;

#[test]
fn copies_running_at_once_lose_no_finished_game() {
    let scratch = Scratch::with([("record.txt", "not a record")]);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut store = scratch.store();
                for _ in 0..50 {
                    store.add_to_record(&classic_game(X_WINS));
                }
            });
        }
    });
    assert_eq!(scratch.count_record(), Count { games: 400, unreadable: 0 });
}

#[test]
fn finishing_removes_your_own_saved_game_but_not_another_copys() {
    let scratch = Scratch::empty();
    let mut first = scratch.store();
    let mut second = scratch.store();
    first.save_game(classic_game("a1"));
    second.save_game(classic_game("b2"));

    first.forget_game(Rules::CLASSIC);
    assert_eq!(scratch.store().unfinished(), [classic_game("b2")]);
    second.forget_game(Rules::CLASSIC);
    assert_eq!(scratch.store().unfinished(), []);
}

#[test]
fn a_copy_that_played_saves_its_game_again_as_it_leaves() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.save_game(classic_game("a1"));
    scratch.store().save_game(classic_game("a1 b2"));

    store.save_games_again();
    assert_eq!(scratch.store().unfinished(), [classic_game("a1")]);
}

#[test]
fn a_copy_that_only_looked_at_a_game_does_not_replace_a_later_one() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.resume_game(classic_game("a1"));
    scratch.store().save_game(classic_game("a1 b2"));

    store.save_games_again();
    assert_eq!(scratch.store().unfinished(), [classic_game("a1 b2")]);
}

#[test]
fn a_copy_puts_back_its_game_if_another_copy_has_removed_it() {
    for put_on_the_table in [Store::save_game, Store::resume_game] {
        let scratch = Scratch::empty();
        let mut store = scratch.store();
        put_on_the_table(&mut store, classic_game("a1"));
        let mut other = scratch.store();
        other.save_game(classic_game("a1 b2"));
        other.forget_game(Rules::CLASSIC);

        store.save_games_again();
        assert_eq!(scratch.store().unfinished(), [classic_game("a1")]);
    }
}

#[test]
fn drafts_are_swept_unless_another_copy_is_writing() {
    let drafts = ["game.txt.17.new", "host_key.9.new"];
    let others = ["game.txt.mine.new", "notes.1.new"];
    let scratch = Scratch::with(drafts.into_iter().chain(others).map(|name| (name, "")));
    let exists = |name| scratch.path_of(name).exists();

    let folder = scratch.folder();
    let lock = folder.lock().unwrap();
    scratch.store().tidy();
    assert_eq!(drafts.map(exists), [true, true]);

    drop(lock);
    scratch.store().tidy();
    assert_eq!(drafts.map(exists), [false, false]);
    assert_eq!(others.map(exists), [true, true]);
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let scratch = Scratch::empty();
    let folder = scratch.folder();
    let _lock = folder.lock().unwrap();
    scratch.store().add_to_record(&classic_game(X_WINS));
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
