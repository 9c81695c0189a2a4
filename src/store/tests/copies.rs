//! Several copies of the game on one folder.

use super::*;

#[test]
fn copies_running_at_once_lose_no_finished_game() {
    let scratch = Scratch::with([("record.txt", "not a record")]);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut store = scratch.store();
                (0..50).for_each(|_| store.add_to_record(&record("a1 a2 b1 b2 c1")));
            });
        }
    });
    assert_eq!(scratch.games(), (400, 0));
}

#[test]
fn finishing_removes_your_own_saved_game_but_not_another_copys() {
    let scratch = Scratch::empty();
    let (mut first, mut second) = (scratch.store(), scratch.store());
    first.save_game(record("a1"));
    second.save_game(record("b2"));
    first.forget_game(Rules::CLASSIC);
    assert_eq!(scratch.store().unfinished(), [record("b2")]);
    second.forget_game(Rules::CLASSIC);
    assert_eq!(scratch.store().unfinished(), []);
}

#[test]
fn drafts_are_swept_unless_another_copy_is_writing() {
    let names = ["game.txt.17.new", "host_key.9.new", "game.txt.mine.new", "notes.1.new"];
    let scratch = Scratch::with(names.map(|name| (name, "")));
    let left = || names.map(|name| scratch.0.path().join(name).exists());
    let folder = Folder::at(scratch.0.path().into());
    let held = folder.lock().unwrap();
    scratch.store().tidy();
    assert_eq!(left(), [true; 4]);
    drop(held);
    scratch.store().tidy();
    assert_eq!(left(), [false, false, true, true]);
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let scratch = Scratch::empty();
    let folder = Folder::at(scratch.0.path().into());
    let _held = folder.lock().unwrap();
    scratch.store().add_to_record(&record("a1 a2 b1 b2 c1"));
    assert_eq!(scratch.games(), (1, 0));
}

#[test]
fn a_copy_saves_again_as_it_leaves_unless_it_only_looked_at_an_older_game() {
    for (is_played_here, is_finished_there, kept) in
        [(true, true, "a1"), (false, true, "a1"), (true, false, "a1"), (false, false, "a1 b2")]
    {
        let scratch = Scratch::empty();
        let (mut here, mut there) = (scratch.store(), scratch.store());
        if is_played_here {
            here.save_game(record("a1"))
        } else {
            here.resume_game(record("a1"))
        }
        there.save_game(record("a1 b2"));
        if is_finished_there {
            there.forget_game(Rules::CLASSIC);
        }
        there.save_games_again();
        here.save_games_again();
        assert_eq!(scratch.store().unfinished(), [record(kept)]);
    }
}
