//! Damaged files, and folders that cannot be used.

use super::*;

#[test]
fn a_damaged_or_newer_file_is_kept_aside_and_mentioned_once() {
    let game = |from, to| VERSION_1[1].1.replace(from, to).into_bytes();
    let mut faults = vec![
        ("game.txt", game("c3", "b2"), "(line 5: moves \"b2 a1 b2\": move 3, \"b2\": B2 is taken)"),
        (
            "game.txt",
            game("c1 b1", "c1 c1"),
            "(line 6: redo \"c1 c1\": move 5, \"c1\": C1 is taken)",
        ),
        ("game.txt", game("you o", "you o\nyou x"), "(line 5: \"you\" is given twice)"),
        ("game.txt", game("you o", "you o\nclock 5"), "(line 5: \"clock\" is not known here)"),
        ("game.txt", game("you o", ""), "(line 2: this game has no \"you\")"),
        ("game.txt", game("medium", "friend"), "(line 3: opponent \"friend\": a friend's game"),
        ("game.txt", game("counted false", "counted fa"), "(line 8: counted \"fa\""),
        (
            "settings.txt",
            "\nlevel hard".into(),
            "(line 2: it should read \"tictactoe settings 1\")",
        ),
    ];
    for (name, text) in VERSION_1 {
        faults.push((name, text.replacen(" 1", " 99", 1).into_bytes(), "is from a newer version"));
        faults.push((name, b"\xff\x00\x1b[2J".repeat(9000), "(line 1: it is over 4096 bytes)"));
    }
    for ((name, content, fault), is_read_first) in
        faults.iter().flat_map(|f| [(f, true), (f, false)])
    {
        let taken = format!("{name}.kept-1");
        let scratch = Scratch::with([(*name, content)]);
        fs::write(scratch.0.path().join(&taken), "earlier").unwrap();
        let mut store = scratch.store();
        if is_read_first {
            assert_eq!(store.settings(), Settings::default());
            assert!(store.unfinished().is_empty() && store.journal().is_none());
        }
        write_each_file(&mut store);
        let [notice] = &store.take_notices()[..] else { panic!("not one notice") };
        assert!(
            notice.contains(fault) && notice.contains(&format!("kept as {name}.kept-2")),
            "{notice}"
        );
        assert_eq!(&scratch.read(&format!("{name}.kept-2")), content);
        assert_eq!(scratch.read(&taken), b"earlier");

        let mut next_run = scratch.store();
        assert_eq!(
            (next_run.settings().level, next_run.unfinished()),
            (Level::Easy, vec![record("b2")])
        );
        assert_eq!((scratch.games(), next_run.take_notices()), ((1, 0), Vec::new()));
    }
}

#[test]
fn a_line_cut_anywhere_costs_only_that_line() {
    let whole = VERSION_1[2].1.trim_end();
    for cut in whole.rfind('\n').unwrap() + 2..whole.len() {
        let scratch = Scratch::with([("record.txt", &whole[..cut])]);
        scratch.store().add_to_record(&record("a1 a2 b1 b2 c1"));
        assert_eq!(scratch.games(), (5, 1), "{}", &whole[..cut]);
    }
}

#[test]
fn without_a_writable_home_it_says_so_once() {
    let scratch = Scratch::with([("file", "")]);
    for folder in [None, Some(Folder::at(scratch.0.path().join("file/state")))] {
        let mut store = Store::new(folder);
        assert_eq!(store.settings(), Settings::default());
        write_each_file(&mut store);
        assert!(matches!(&store.take_notices()[..], [only] if only.starts_with("Cannot save: ")));
    }
}

#[test]
fn a_failure_to_read_does_not_hide_a_failure_to_save() {
    let scratch = Scratch::empty();
    for name in ["settings.txt", "lock"] {
        fs::create_dir(scratch.0.path().join(name)).unwrap();
    }
    let mut store = scratch.store();
    store.settings();
    write_each_file(&mut store);
    let notices = store.take_notices();
    assert!(
        matches!(&notices[..], [_, second] if second.starts_with("Cannot save")),
        "{notices:?}"
    );
}

#[test]
fn one_damaged_game_leaves_the_other_boards_theirs() {
    let damaged = GAME_VERSION_2.replace("h8 i9", "h8 h8");
    let scratch = Scratch::with([("game.txt", &damaged)]);
    let classic = Scratch::with(VERSION_1).store().unfinished();
    assert_eq!([(); 2].map(|()| scratch.store().unfinished()), [classic.clone(), classic]);
    assert_eq!(scratch.read("game.txt.kept-1"), damaged.as_bytes());
}
