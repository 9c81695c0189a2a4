//! Files that people have edited, emptied or moved.

use super::*;
use crate::play::Settings;

#[test]
fn a_blank_file_is_an_empty_one() {
    for blank in ["", "\n", "\u{feff}", " \r\n\r\n", "# nothing yet"] {
        let scratch = Scratch::with(FIRST_RELEASE.map(|(name, _)| (name, blank)));
        let mut store = scratch.store();
        assert_eq!(store.settings(), Settings::default());
        assert_eq!(store.unfinished(), []);
        assert_eq!(scratch.count_record(), Count { games: 0, unreadable: 0 });

        write_each_file(&mut store);
        assert_eq!(scratch.count_record(), Count { games: 1, unreadable: 0 }, "{blank:?}");
        assert!(store.take_notices().is_empty(), "{blank:?}");
    }
}

#[test]
fn a_missing_optional_field_takes_its_default() {
    let scratch = Scratch::with([
        ("settings.txt", "tictactoe settings 1\nlevel easy"),
        ("game.txt", "tictactoe game 1\nboard classic\nopponent two-player\nyou x\nmoves b2"),
    ]);
    assert_holds_what_was_written(&mut scratch.store());
    assert_eq!(scratch.store().settings().rules, Rules::CLASSIC);
}

#[test]
fn comments_outlast_a_rewrite() {
    let text = "# mine\ntictactoe settings 1\nlevel hard # for now";
    let scratch = Scratch::with([("settings.txt", text)]);
    scratch.store().save_setting(Setting::Level(Level::Easy.into()));
    let rewritten = scratch.text_of("settings.txt");
    assert!(rewritten.starts_with("tictactoe settings 2\n# mine\n# for now\nlevel easy\n"));
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let scratch = Scratch::empty();
    let elsewhere = Scratch::with([("settings.txt", SETTINGS_1)]);
    for (name, _) in FIRST_RELEASE {
        std::os::unix::fs::symlink(elsewhere.path_of(name), scratch.path_of(name)).unwrap();
    }

    let mut store = scratch.store();
    write_each_file(&mut store);
    store.finish_syncing();
    assert_holds_what_was_written(&mut elsewhere.store());
    assert_eq!(elsewhere.count_record(), Count { games: 1, unreadable: 0 });

    let saved = store.saved_games();
    store.forget_game(saved[0].id);
    store.finish_syncing();
    assert_eq!(elsewhere.store().unfinished(), []);
    for (name, _) in FIRST_RELEASE {
        assert!(scratch.path_of(name).is_symlink(), "{name}");
    }
}
