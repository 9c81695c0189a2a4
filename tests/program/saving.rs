//! What one run leaves for the next.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::pty::Terminal;
use crate::{launch, piped_in};

fn run(home: &Path, arguments: &str) -> Terminal {
    let mut terminal = launch(arguments).home(home).spawn();
    terminal.wait_for("? help");
    terminal
}

fn state_folder(home: &Path) -> PathBuf {
    let state =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/state" };
    home.join(state).join("tictactoe")
}

fn stats(home: &Path) -> Value {
    serde_json::from_str(&piped_in(home, "stats --json", "").out).unwrap()
}

#[test]
fn continue_brings_a_killed_game_back_with_undo_and_redo() {
    let home = tempdir().unwrap();
    run(home.path(), "--two-player --board 4x4")
        .send("\rd\rs\ru")
        .wait_for("C3: empty")
        .signal(Signal::KILL)
        .exit();
    let mut terminal = run(home.path(), "");
    terminal.wait_for("> Continue").send("\r").wait_for("Last move: O at C2");
    terminal.send("r").wait_for("Last move: X at C3").send("uu").wait_for("Last move: X at B2");
}

#[test]
fn menu_settings_are_stored_and_flags_are_not() {
    let home = tempdir().unwrap();
    run(home.path(), "--board gomoku --play-as o").wait_for("< Gomoku >").send("wwwwwwwaq").exit();
    run(home.path(), "").wait_for("< Hard >").wait_for("< X >").wait_for("< Classic >");
    assert!(piped_in(home.path(), "", "quit\n").out.contains("Your turn (X)"));
}

#[test]
fn finished_games_reach_the_record_from_two_copies_at_once() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| run(home.path(), "--two-player"));
    first.send("14253");
    second.send("5u142596").wait_for("wins!");
    first.wait_for("wins!");
    let row = json!({"board": "classic", "opponent": "two-player", "games": 2, "wins": 1, "losses": 1, "draws": 0, "assisted": 1});
    assert_eq!(stats(home.path()), json!({"games": 2, "breakdown": [row]}));
    assert!(piped_in(home.path(), "stats", "").out.contains("2 games finished"));
}

#[test]
fn the_menu_shows_the_record_and_a_notice_uses_up_no_key() {
    let home = tempdir().unwrap();
    let folder = state_folder(home.path());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("record.txt"), include_str!("../fixtures/version-1/record.txt")).unwrap();
    fs::write(folder.join("game.txt"), "tictactoe game 99\n").unwrap();
    let mut terminal = run(home.path(), "");
    terminal
        .wait_for("Against Random: 1 won, 1 lost, 0 drawn")
        .wait_for("game.txt is from a newer version");
    assert!(!terminal.send("\r").wait_for("Your turn").text().contains("newer"));
    assert!(!run(home.path(), "").text().contains("newer"));
    let stats = |board| piped_in(home.path(), &format!("stats --board {board}"), "").out;
    assert!(stats("classic").contains("3 games finished") && !stats("classic").contains("misere"));
    assert_eq!(stats("gomoku"), "No finished games on gomoku yet.\n");

    fs::write(folder.join("record.txt"), "tictactoe record 2\n").unwrap();
    let result = piped_in(home.path(), "stats", "");
    assert!(result.status == Some(1) && result.err.contains("is from a newer version"));
}

#[test]
fn no_save_touches_nothing() {
    let home = tempdir().unwrap();
    run(home.path(), "--no-save").send("wwwwwwa    \r").send("\x03").exit();
    run(home.path(), "--no-save --two-player").send("14253").wait_for("wins!");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);

    run(home.path(), "--two-player").send("5").wait_for("B2: X");
    assert!(!run(home.path(), "--no-save").text().contains("Continue"));
}

#[test]
fn plain_mode_on_a_terminal_records_the_game_and_nothing_else() {
    let home = tempdir().unwrap();
    let mut terminal = launch("--plain --two-player").home(home.path()).spawn();
    assert!(terminal.send("a1\ra2\rb1\rb2\rc1\r").exit().success());
    assert_eq!(stats(home.path())["games"], 1);
    assert!(
        !["game.txt", "settings.txt"]
            .iter()
            .any(|name| state_folder(home.path()).join(name).exists())
    );
}

#[test]
fn with_no_writable_home_it_says_so_once_and_plays_on() {
    let mut terminal = run(Path::new("/dev/null"), "--two-player");
    terminal.send("1").wait_for("Cannot save").send("4253").wait_for("wins!");
    assert!(!terminal.text().contains("Cannot save"));
}

#[test]
fn a_notice_that_had_no_turn_on_the_screen_is_printed_on_leaving() {
    let home = tempdir().unwrap();
    let folder = state_folder(home.path());
    fs::create_dir_all(&folder).unwrap();
    for name in ["settings.txt", "game.txt"] {
        fs::write(folder.join(name), "?").unwrap();
    }
    let mut terminal = run(home.path(), "");
    assert!(terminal.wait_for("settings.txt is damaged").send("q").exit().success());
    assert!(
        terminal
            .text()
            .trim()
            .starts_with("tictactoe: game.txt is damaged: kept as game.txt.kept-1")
    );
}

#[test]
fn a_game_that_was_restarted_is_not_offered_again() {
    let home = tempdir().unwrap();
    let mut terminal = run(home.path(), "--two-player");
    terminal.send("5e \r").wait_for("B2: empty").send("q").wait_for("Q quit");
    assert!(
        !terminal.text().contains("Continue") && !run(home.path(), "").text().contains("Continue")
    );
}

#[test]
fn each_board_keeps_its_game_and_continue_reaches_them_all() {
    let home = tempdir().unwrap();
    for (board, square) in [("gomoku", "H8"), ("4x4", "B2"), ("classic", "B2")] {
        let mut terminal = run(home.path(), &format!("--two-player --board {board}"));
        terminal.send("\r").wait_for(&format!("X at {square}")).signal(Signal::KILL).exit();
    }
    let mut terminal = run(home.path(), "");
    terminal.wait_for("> Continue    < Classic >").send("d").wait_for("> Continue    < 4x4 >");
    terminal.send("d\r").wait_for("X at H8").send("d\rq").wait_for("> Continue    < Gomoku >");
}

#[test]
fn finishing_in_one_copy_leaves_the_other_its_game() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| run(home.path(), "--two-player"));
    first.send("9").wait_for("X at C3");
    second.send("14253").wait_for("wins!");
    first.send("\x03").exit();
    run(home.path(), "").wait_for("> Continue").send("\r").wait_for("X at C3");
}

/// Plays a whole game, in which `told` is the only notice.
fn assert_told_once(mut terminal: Terminal, first_key: &str, told: &str) {
    terminal.wait_for("Esc menu").send(first_key).wait_for(told);
    terminal.send(if first_key.is_empty() { "14253" } else { "4253" }).wait_for("wins!");
    assert!(!terminal.text().contains("Cannot"), "{}", terminal.text());
    assert!(terminal.send("qq").exit().success() && terminal.text().trim().is_empty());
    terminal.assert_restored();
}

#[test]
fn a_fifo_in_place_of_a_file_is_told_once() {
    for name in ["settings.txt", "game.txt", "record.txt", "lock"] {
        let home = tempdir().unwrap();
        let folder = state_folder(home.path());
        fs::create_dir_all(&folder).unwrap();
        assert!(
            std::process::Command::new("mkfifo").arg(folder.join(name)).status().unwrap().success()
        );
        let first_key = if name == "lock" { "1" } else { "" };
        assert_told_once(run(home.path(), "--two-player"), first_key, "not a regular file");
    }
}

#[test]
fn a_limit_on_file_size_is_told_once_and_leaves_the_saved_game_whole() {
    let home = tempdir().unwrap();
    run(home.path(), "--two-player").send("9").wait_for("X at C3");
    let limited =
        crate::pty::Launch::new("sh").arg("-c").arg("ulimit -f 0; exec \"$0\" --two-player");
    assert_told_once(limited.arg(crate::program()).home(home.path()).spawn(), "1", "Cannot save");
    run(home.path(), "").send("\r").wait_for("X at C3");
}

#[test]
fn a_huge_record_with_no_newline_is_told_once() {
    for (start, told) in
        [("", "record.txt is damaged"), ("tictactoe record 1\n", "line 2: it is over")]
    {
        let home = tempdir().unwrap();
        let path = state_folder(home.path()).join("record.txt");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, start).unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_len(2 << 30).unwrap();
        assert_told_once(run(home.path(), "--two-player"), "", told);
        assert_eq!(stats(home.path())["games"], 1);
    }
}

#[test]
fn the_folder_is_private_and_swept() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempdir().unwrap();
    let folder = state_folder(home.path());
    let mode = || folder.metadata().unwrap().permissions().mode() & 0o777;
    run(home.path(), "--two-player").send("5").wait_for("B2: X");
    assert_eq!(mode(), 0o700);
    fs::set_permissions(&folder, PermissionsExt::from_mode(0o755)).unwrap();
    fs::write(folder.join("game.txt.123.new"), "").unwrap();
    run(home.path(), "").send("q").exit();
    assert_eq!((mode(), folder.join("game.txt.123.new").exists()), (0o700, false));
}
