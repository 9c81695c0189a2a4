//! Damaged files, and folders that cannot be used.

use super::*;
use crate::play::Settings;

/// Checks that a bad file is kept aside whole, with one notice that gives `cause`, and that saving
/// works afterwards. The store may meet the file first by reading or by writing.
fn assert_is_kept_aside(name: &'static str, content: &[u8], cause: &str) {
    for reads_first in [true, false] {
        let scratch = Scratch::with([(name, content)]);
        let earlier = format!("{name}.kept-1");
        let aside = format!("{name}.kept-2");
        fs::write(scratch.path_of(&earlier), "earlier").unwrap();

        let mut store = scratch.store();
        if reads_first {
            assert_eq!(store.settings(), Settings::default());
            assert_eq!(store.unfinished(), []);
            assert!(store.record_file().is_none());
        }
        write_each_file(&mut store);

        let notices = store.take_notices();
        assert_eq!(notices.len(), 1, "{notices:?}");
        assert!(notices[0].contains(cause), "{notices:?}");
        assert!(notices[0].contains(&format!("kept as {aside}")), "{notices:?}");
        assert_eq!(fs::read(scratch.path_of(&aside)).unwrap(), content);
        assert_eq!(scratch.text_of(&earlier), "earlier");

        let mut next_run = scratch.store();
        assert_holds_what_was_written(&mut next_run);
        assert_eq!(scratch.count_record(), Count { games: 1, unreadable: 0 });
        assert!(next_run.take_notices().is_empty());
    }
}

#[test]
fn a_damaged_game_is_kept_aside_with_its_line_and_its_cause() {
    for (sound, damaged, cause) in [
        ("c3", "b2", r#"(line 5: moves "b2 a1 b2": move 3, "b2": B2 is taken)"#),
        ("c1 b1", "c1 c1", r#"(line 6: redo "c1 c1": move 5, "c1": C1 is taken)"#),
        ("b2 a1 c3", X_WINS, r#"(line 5: moves "a1 a2 b1 b2 c1": the game is over)"#),
        ("you o", "you o\nyou x", r#"(line 5: "you" is given twice)"#),
        ("you o", "you o\nmood 5", r#"(line 5: "mood" is not known here)"#),
        ("you o", "you o\nclock 5", r#"(line 5: clock "5": a clock is minutes + seconds"#),
        ("you o", "you o\nclock 3+2\ntime-left 5", r#"(line 6: time-left "5": it is X's"#),
        ("you o", "you o\ntime-left 5 5", r#"(line 2: this board has no "clock")"#),
        ("you o", "", r#"(line 2: this board has no "you")"#),
        ("medium", "friend", r#"(line 3: opponent "friend": a friend's game"#),
        ("counted false", "counted fa", r#"(line 8: counted "fa""#),
    ] {
        assert_is_kept_aside("game.txt", GAME_1.replace(sound, damaged).as_bytes(), cause);
    }
}

#[test]
fn a_file_without_its_header_is_kept_aside() {
    let cause = r#"(line 2: it should read "tictactoe settings 2")"#;
    assert_is_kept_aside("settings.txt", b"\nlevel hard", cause);
}

#[test]
fn a_file_from_a_newer_version_is_kept_aside() {
    for (name, text) in FIRST_RELEASE {
        let newer = text.replacen(" 1", " 99", 1);
        assert_is_kept_aside(name, newer.as_bytes(), "is from a newer version");
    }
}

#[test]
fn a_file_that_is_not_text_is_kept_aside() {
    let binary = b"\xff\x00\x1b[2J".repeat(9000);
    for (name, _) in FIRST_RELEASE {
        assert_is_kept_aside(name, &binary, "(line 1: it is over 4096 bytes)");
    }
}

#[test]
fn one_damaged_game_leaves_the_other_boards_theirs() {
    let damaged = GAME_2.replace("h8 i9", "h8 h8");
    let scratch = Scratch::with([("game.txt", &damaged)]);
    let classic_alone = Scratch::with([("game.txt", GAME_1)]).store().unfinished();

    assert_eq!(scratch.store().unfinished(), classic_alone);
    assert_eq!(scratch.store().unfinished(), classic_alone, "in the next run too");
    assert_eq!(scratch.text_of("game.txt.kept-1"), damaged);
}

#[test]
fn having_no_folder_to_write_in_is_reported_once() {
    let scratch = Scratch::with([("file", "")]);
    let below_a_file = Folder::at(scratch.path_of("file/state"));
    for folder in [None, Some(below_a_file)] {
        let mut store = Store::new(folder);
        assert_eq!(store.settings(), Settings::default());
        write_each_file(&mut store);

        let notices = store.take_notices();
        assert_eq!(notices.len(), 1, "{notices:?}");
        assert!(notices[0].starts_with("Cannot save: "), "{notices:?}");
    }
}

#[test]
fn a_failure_to_read_does_not_hide_a_failure_to_save() {
    let scratch = Scratch::empty();
    for name in ["settings.txt", "lock"] {
        fs::create_dir(scratch.path_of(name)).unwrap();
    }
    let mut store = scratch.store();
    store.settings();
    write_each_file(&mut store);

    let notices = store.take_notices();
    assert_eq!(notices.len(), 2, "{notices:?}");
    assert!(notices[1].starts_with("Cannot save"), "{notices:?}");
}
